name: Build
on: [push, pull_request]
permissions:
  contents: read
jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: |
            25
            17
          cache: maven
      - run: sudo --preserve-env env "PATH=$PATH" .ci/run
        env:
          GRADER_JAVA_HOME: ${{ env.JAVA_HOME_25_X64 }}

  # What a student does, with the release archive and each system's own launcher.
  student:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        java: ["17", "25"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: pwsh
    env:
      GRADER: release/arbitro/bin/${{ matrix.os == 'windows-latest' && 'grader.cmd' || 'grader' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - run: mvn --batch-mode --no-transfer-progress -DskipTests package
      - run: unzip -q grader/target/arbitro-*.zip -d release && mv release/arbitro-* release/arbitro
        shell: bash
      - run: '& $env:GRADER grade robots samples/robots'
      - run: '& $env:GRADER new robots "my lab"'
      - run: Copy-Item samples/robots/monitor/Soluzione.java "my lab/src/main/java"
      - run: mvn --batch-mode --no-transfer-progress --file "my lab" package
      - run: '& $env:GRADER grade robots "my lab/target/robots.jar" --fail-under 100'
      - uses: ./
        with:
          assignment: robots
          path: samples/robots/monitor
