<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.odd</groupId>
    <artifactId>odd-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>odd-integration-tests</artifactId>
  <name>ODD integration tests</name>
  <description>Scenarios across modules, in real repositories. Not published.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <mdep.analyze.skip>true</mdep.analyze.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.odd</groupId>
      <artifactId>odd-git</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.odd</groupId>
      <artifactId>odd-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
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
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The real agent hosts. Needs Linux, npm, unshare and ip. -->
      <id>hosts</id>
      <dependencies>
        <dependency>
          <!-- The hosts run bin/odd, so its jar is built first. -->
          <groupId>dev.odd</groupId>
          <artifactId>odd-cli</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <id>install-hosts</id>
                <phase>pre-integration-test</phase>
                <goals><goal>exec</goal></goals>
                <configuration>
                  <executable>npm</executable>
                  <arguments>
                    <argument>install</argument>
                    <argument>--prefix=${project.build.directory}/hosts</argument>
                    <argument>--ignore-scripts</argument>
                    <argument>--no-audit</argument>
                    <argument>--no-fund</argument>
                    <argument>@anthropic-ai/claude-code@2.1.361</argument>
                    <argument>@openai/codex@0.183.0</argument>
                    <argument>@google/gemini-cli@0.74.1</argument>
                    <argument>@github/copilot@1.0.102</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <executions>
              <execution>
                <id>hosts</id>
                <goals><goal>integration-test</goal><goal>verify</goal></goals>
                <configuration>
                  <jvm>${project.basedir}/isolated/bin/java</jvm>
                  <environmentVariables>
                    <ISOLATED_JAVA_HOME>${java.home}</ISOLATED_JAVA_HOME>
                  </environmentVariables>
                  <includes>
                    <include>**/hosts/*IT.java</include>
                  </includes>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
