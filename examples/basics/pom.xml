<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.odd</groupId>
    <artifactId>odd-examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>odd-example-basics</artifactId>
  <name>ODD examples: the basics</name>
  <description>Whole features with a scripted model, and the code that the manual shows.</description>

  <dependencies>
    <dependency>
      <groupId>dev.odd</groupId>
      <artifactId>odd-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.odd</groupId>
      <artifactId>odd-markdown</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.odd</groupId>
      <artifactId>odd-git</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.odd</groupId>
      <artifactId>odd-engram</artifactId>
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
        <executions>
          <execution>
            <!-- For examples/run. -->
            <id>class-path</id>
            <phase>package</phase>
            <goals><goal>build-classpath</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/class-path</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
