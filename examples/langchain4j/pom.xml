<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.odd</groupId>
    <artifactId>odd-examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>odd-example-langchain4j</artifactId>
  <name>ODD examples: LangChain4j</name>
  <description>A LangChain4j coding agent with ODD.</description>

  <properties>
    <maven.compiler.parameters>true</maven.compiler.parameters>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.odd</groupId>
      <artifactId>odd-langchain4j</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.odd</groupId>
      <artifactId>odd-example-project</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.langchain4j</groupId>
      <artifactId>langchain4j-anthropic</artifactId>
      <version>${langchain4j.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.odd</groupId>
      <artifactId>odd-framework-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.odd</groupId>
      <artifactId>odd-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <!-- The one ODD dependency brings these. -->
          <ignoredDependencies>
            <ignored>dev.odd:odd-core</ignored>
            <ignored>dev.odd:odd-frameworks</ignored>
            <ignored>dev.odd:odd-git</ignored>
            <ignored>dev.langchain4j:langchain4j</ignored>
            <ignored>dev.langchain4j:langchain4j-core</ignored>
          </ignoredDependencies>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
