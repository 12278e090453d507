<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.arbitro</groupId>
    <artifactId>arbitro</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>arbitro-benchmark</artifactId>
  <description>Measures the grader beside its peers and its limits. README.md has the method.</description>

  <dependencies>
    <dependency>
      <groupId>dev.arbitro</groupId>
      <artifactId>arbitro-grader</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.arbitro</groupId>
      <artifactId>assignment-wild</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.arbitro</groupId>
      <artifactId>solution-wild</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.arbitro</groupId>
      <artifactId>assignment-rules</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>benchmark</finalName>
  </build>
</project>
