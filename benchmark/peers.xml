<?xml version="1.0" encoding="UTF-8"?>
<!-- No module of the build, which must not fetch the peers, and no child of it, whose versions would replace theirs. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.arbitro</groupId>
  <artifactId>arbitro-peers</artifactId>
  <version>0</version>
  <packaging>pom</packaging>
  <description>What benchmark/peers fetches. Each profile is one class path.</description>

  <properties>
    <fray.version>0.9.2</fray.version>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>fray</id>
      <dependencies>
        <dependency>
          <groupId>org.pastalab.fray</groupId>
          <artifactId>fray-core</artifactId>
          <version>${fray.version}</version>
        </dependency>
        <dependency>
          <groupId>org.pastalab.fray</groupId>
          <artifactId>fray-jvmti-linux-x8664</artifactId>
          <version>${fray.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>fray-jlink</id>
      <dependencies>
        <dependency>
          <groupId>org.pastalab.fray.instrumentation</groupId>
          <artifactId>fray-instrumentation-jdk</artifactId>
          <version>${fray.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>lincheck</id>
      <dependencies>
        <dependency>
          <groupId>org.jetbrains.lincheck</groupId>
          <artifactId>lincheck</artifactId>
          <version>3.7</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
