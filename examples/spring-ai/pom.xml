<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.odd</groupId>
    <artifactId>odd-examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>odd-example-spring-ai</artifactId>
  <name>ODD examples: Spring AI</name>
  <description>A Spring Boot coding agent with ODD.</description>

  <properties>
    <maven.compiler.parameters>true</maven.compiler.parameters>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.odd</groupId>
      <artifactId>odd-spring-ai</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.odd</groupId>
      <artifactId>odd-example-project</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.springframework.ai</groupId>
      <artifactId>spring-ai-starter-model-anthropic</artifactId>
      <version>${spring-ai.version}</version>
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
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <!-- Auto-configuration finds the adapter, and the starter brings Spring. -->
          <ignoredDependencies>
            <ignored>dev.odd:odd-spring-ai</ignored>
            <ignored>org.springframework*</ignored>
          </ignoredDependencies>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
