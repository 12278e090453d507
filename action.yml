name: Arbitro
description: Grades concurrency coursework, and explains each failure in the job's summary and at its line.
inputs:
  assignment:
    description: The assignment's id.
    required: true
  path:
    description: The submission, or a folder of them.
    default: .
  course:
    description: The course file.
  assignments:
    description: A folder with the jars of your own assignments.
  fail-under:
    description: The step fails if a score is below this percentage.
    default: "100"
outputs:
  results:
    description: The path of the results as JSON.
    value: ${{ steps.grade.outputs.results }}
runs:
  using: composite
  steps:
    - uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: "25"
    - id: grade
      shell: bash
      # Inputs arrive as variables, so that none is read as a command.
      env:
        ASSIGNMENT: ${{ inputs.assignment }}
        SUBMISSION: ${{ inputs.path }}
        COURSE: ${{ inputs.course }}
        GRADER_ASSIGNMENTS: ${{ inputs.assignments }}
        FAIL_UNDER: ${{ inputs.fail-under }}
      run: |
        results=$RUNNER_TEMP/arbitro-results.json
        echo "results=$results" >> "$GITHUB_OUTPUT"
        sh "$GITHUB_ACTION_PATH/grader/bin/grader" grade ${COURSE:+--course "$COURSE"} --fail-under "$FAIL_UNDER" \
          --json "$results" --export "github=$GITHUB_STEP_SUMMARY" -- "$ASSIGNMENT" "$SUBMISSION"
