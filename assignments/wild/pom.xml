<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.arbitro</groupId>
    <artifactId>arbitro</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>assignment-wild</artifactId>
  <description>The wild assignment: world, model, scenarios and rubric.</description>

  <dependencies>
    <dependency>
      <groupId>dev.arbitro</groupId>
      <artifactId>arbitro-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.arbitro</groupId>
      <artifactId>arbitro-spi</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.arbitro</groupId>
      <artifactId>solution-wild</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../../plugins/wild/examples</directory>
        <targetPath>examples</targetPath>
      </resource>
      <resource>
        <directory>../../plugins/wild/src/main/java</directory>
        <targetPath>examples/reference</targetPath>
      </resource>
      <resource>
        <directory>../../plugins/wild/target/classes</directory>
        <excludes>
          <exclude>**/*.java</exclude>
        </excludes>
        <targetPath>reference</targetPath>
      </resource>
      <resource>
        <directory>../../docs</directory>
        <includes>
          <include>wild.md</include>
          <include>wild.it.md</include>
          <include>wild-worlds.md</include>
          <include>wild.png</include>
        </includes>
        <targetPath>statement</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Plugin-Id>wild</Plugin-Id>
              <Plugin-Version>${project.version}</Plugin-Version>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
