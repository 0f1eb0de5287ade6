package dev.odd.git.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.odd.change.Checkout;
import dev.odd.evidence.Checks;
import dev.odd.evidence.CommandResult;
import dev.odd.evidence.Coverage;
import dev.odd.evidence.Observation;
import dev.odd.git.TestRepository;
import dev.odd.git.internal.storage.RepositoryPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds a project of two modules with the real tools. Each test is one sequence, since each build takes seconds. */
class RealBuildsIT {
    /** The version that this build has put in the local repository, which names the directory of its jar. */
    private static final String JUNIT_VERSION = Path.of(Test.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .getPath())
            .getParent()
            .getFileName()
            .toString();

    private static final String PARENT_POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>shop</groupId><artifactId>shop</artifactId><version>1</version><packaging>pom</packaging>
              <modules><module>api</module><module>web</module></modules>
              <properties><maven.compiler.release>25</maven.compiler.release></properties>
              <dependencies>
                <dependency>
                  <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>%s</version>
                </dependency>
              </dependencies>
              <build><plugins>
                <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
                <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.7.0</version></plugin>
              </plugins></build>
            </project>
            """.formatted(JUNIT_VERSION);
    private static final String MODULE_POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <parent><groupId>shop</groupId><artifactId>shop</artifactId><version>1</version></parent>
              <artifactId>%s</artifactId>
            </project>
            """;
    private static final String GRADLE_BUILD = """
            subprojects {
                apply plugin: 'java'
                repositories { mavenLocal() }
                dependencies {
                    testImplementation 'org.junit.jupiter:junit-jupiter:%1$s'
                    testRuntimeOnly 'org.junit.platform:junit-platform-launcher:%1$s'
                }
                test { useJUnitPlatform() }
            }
            """.formatted(JUNIT_VERSION);

    private TestRepository repository;

    @BeforeEach
    void createProject(@TempDir Path directory) throws IOException {
        repository = TestRepository.init(directory)
                .write("pom.xml", PARENT_POM)
                .write("api/pom.xml", MODULE_POM.formatted("api"))
                .write("web/pom.xml", MODULE_POM.formatted("web"))
                .write("settings.gradle", "include 'api', 'web'")
                .write("build.gradle", GRADLE_BUILD)
                .write(
                        "web/src/test/java/PageTest.java",
                        "class PageTest { @org.junit.jupiter.api.Test void renders() {} }");
    }

    @Test
    void quietMavenRunsPairByTheirReports() throws IOException {
        assertOnlyFixCoversFailures("mvn -q -B test -pl api -Dtest=CartTest#adds", "mvn -q -B test", "CartTest.adds");
        assertThat(runCommand("mvn -q -B test -Dtest=Missing -Dsurefire.failIfNoSpecifiedTests=false")
                        .isGreen())
                .as("a run that leaves only stale reports is GREEN")
                .isFalse();
    }

    @Test
    void quietGradleRunsPairByTheirReports() throws IOException {
        assumeTrue(!repository.runShell("command -v gradle || true").isBlank(), "gradle is not installed");
        String gradle = "gradle -q --offline --no-daemon ";
        assertOnlyFixCoversFailures(gradle + ":api:test --tests CartTest.adds", gradle + "test", "CartTest.adds()");
        assertThat(runCommand(gradle + "test").problem().orElseThrow()).contains("--rerun");
    }

    private void assertOnlyFixCoversFailures(String oneTest, String suite, String testId) throws IOException {
        writeTest("@Test void adds() { missing(); }");
        Observation compileError = runCommand(oneTest);
        writeTest("@Test void adds() { Assertions.fail(); }");
        Observation failure = runCommand(oneTest + " 2>&1 | tail -3");
        writeTest("@Disabled @Test void adds() { Assertions.fail(); }");
        Observation disabled = runCommand(suite);
        writeTest("@Test void adds() {}");
        Observation fixed = runCommand(suite + " 2>&1 | tail -20");

        assertThat(Coverage.of(failure, disabled))
                .isEqualTo(new Coverage.Uncovered("the passing run skipped `" + testId + "`"));
        assertThat(Coverage.of(failure, fixed)).isEqualTo(new Coverage.Covered(Set.of(testId)));
        assertThat(Coverage.of(compileError, fixed)).isEqualTo(new Coverage.Covered(Set.of()));
    }

    private void writeTest(String method) throws IOException {
        repository.write(
                "api/src/test/java/CartTest.java", "import org.junit.jupiter.api.*; class CartTest { " + method + " }");
    }

    private Observation runCommand(String command) throws IOException {
        Instant start = Instant.now();
        Process process = new ProcessBuilder("sh", "-c", command)
                .directory(repository.root().toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        CommandResult result = CommandResult.of(process.onExit().join().exitValue(), output);
        JUnitReportSource reports = new JUnitReportSource(RepositoryPaths.of(repository.root()));
        return Checks.standard()
                .recognize(command, "")
                .observe(result.withReports(reports.findReports(Checkout.OWN, "", start, List.of())), "");
    }
}
