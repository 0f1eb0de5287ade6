package dev.odd.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odd.evidence.SummaryLine.Meaning;
import dev.odd.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChecksTest {
    private final Checks checks = Checks.standard();

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            cd api && ./mvnw -q clean test -Dtest=Secret § mvnw test
            CI=1 timeout -k 5 60 npx --yes vitest run § vitest
            uv run --with x python3 -m pytest -k slow § pytest
            env A=1 time bash -lc "npm run test:ci" § npm run test:ci
            ./gradlew :app:test --tests X § gradlew :app:test
            python -B -W error -m pytest § pytest
            python manage.py test shop § manage.py test
            uv --directory api run pytest § pytest
            pnpm --filter api exec c8 -r text mocha § mocha
            pnpm --filter build test § pnpm test
            cargo +nightly test § cargo test
            node --test § node --test
            node --run test § node --run test
            corepack pnpm test § pnpm test
            mise run test § mise run test
            mise exec node@26 -- npm test § npm test
            command mvn test § mvn test
            make test-e2e § make test-e2e
            php vendor/bin/phpunit § phpunit
            (cd a && go test ./...) && npm run lint § go test
            bash ./run-tests.sh fast § run-tests.sh
            scripts/test § test
            & .\\mvnw.cmd test § mvnw test
            pwsh -Command "dotnet test" § dotnet test
            eval npm test § npm test
            """)
    void testCommandIsFoundBehindLaunchers(String line, String label) {
        assertThat(checks.recognize(line, ""))
                .extracting(Invocation::kind, Invocation::label, Invocation::mayWriteReports)
                .containsExactly(Run.Kind.TEST, label, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mvn package -DskipTests",
                "gradle build -x test",
                "gradle test -m",
                "pytest --collect-only",
                "pytest --markers",
                "go test -c",
                "go test -list .",
                "vitest list",
                "pnpm vitest list",
                "cargo nextest list",
                "cargo test --no-run",
                "ctest -N",
                "make -n test",
                "dotnet test -t",
                "tox -l",
                "mvn compile",
                "npx tsc --noEmit",
                "bun run tsc:check"
            })
    void buildOrListingIsCheckButNoTest(String line) {
        assertThat(checks.recognize(line, ""))
                .extracting(Invocation::kind, Invocation::mayWriteReports)
                .containsExactly(Run.Kind.CHECK, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            python tool.py -m pytest § tool.py
            npm run dev test § npm run
            npm run test:setup § npm run
            npm view jest § npm view
            go run . test § go run
            lychee docs § lychee
            bash -n test.sh § bash
            git diff --check § git diff
            """)
    void unknownCommandIsOther(String line, String label) {
        assertThat(checks.recognize(line, ""))
                .extracting(Invocation::kind, Invocation::label)
                .containsExactly(Run.Kind.OTHER, label);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "echo mvn test",
                "cat pytest.ini",
                "pytest --version",
                "git commit -m 'mvn test'",
                "sed -i s/a/b/ x",
                "npm install jest",
                "mkdir test",
                "command -v pytest",
                "for f in a b; do\n cat $f\ndone",
                "if true; then\n ls\nelse\n pwd\nfi",
                "source .venv/bin/activate"
            })
    void commandThatChecksNothingIsInert(String line) {
        assertThat(checks.recognize(line, "").kind()).isEqualTo(Run.Kind.INERT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            uv --directory api run pytest § api
            cd web && pnpm --filter shop exec vitest § web
            env -C api make lint; mvn test § ''
            mvn -f api/pom.xml test § api
            mvn -f pom.xml test § ''
            gradle -p api test § api
            npm --prefix=web test § web
            DIR=api; cd $DIR && mvn test § api
            cd ~/project && mvn test § ~/project
            pushd /tmp; pushd /var; popd; popd; mvn test § ''
            pushd /tmp; pushd /var; popd; mvn test § /tmp
            """)
    void directoryFollowsShellAndOptions(String line, String directory) {
        assertThat(checks.recognize(line, "").directory()).isEqualTo(directory);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            npm test § SUCCEEDED § FAILED
            cd api && npm test && echo ok § SUCCEEDED § FAILED
            sed -i s/a/b/ x && npm test § SUCCEEDED § FAILED
            npm test > out.log 2>&1 § SUCCEEDED § FAILED
            set -o pipefail; npm test | tee out.log § SUCCEEDED § FAILED
            set -e; npm test; echo ok § SUCCEEDED § FAILED
            bash -euo pipefail -c 'npm test | tail; echo ok' § SUCCEEDED § FAILED
            npm ci; npm test § SUCCEEDED § FAILED
            source venv/bin/activate && npm test § SUCCEEDED § UNKNOWN
            npm ci && npm test § SUCCEEDED § UNKNOWN
            npm test && git commit -m x § SUCCEEDED § UNKNOWN
            npm test && grep -q x out § SUCCEEDED § UNKNOWN
            npm test && echo $(date) § SUCCEEDED § FAILED
            npm test --if-present § UNKNOWN § FAILED
            npm test | tail -5 § UNKNOWN § UNKNOWN
            npm test; echo $? § UNKNOWN § UNKNOWN
            npm test || true § UNKNOWN § UNKNOWN
            true || npm test § UNKNOWN § UNKNOWN
            true || echo | npm test § UNKNOWN § UNKNOWN
            set -e; set +e; npm test; echo ok § UNKNOWN § UNKNOWN
            (set -e; true); npm test; echo ok § UNKNOWN § UNKNOWN
            set -e; npm test && echo a; echo b § UNKNOWN § UNKNOWN
            { npm test; } | cat § UNKNOWN § UNKNOWN
            if npm test; then echo ok; fi § UNKNOWN § UNKNOWN
            for d in a b; do npm test; done § UNKNOWN § UNKNOWN
            ! npm test § UNKNOWN § UNKNOWN
            echo $(npm test) § UNKNOWN § UNKNOWN
            npm test & wait § UNKNOWN § UNKNOWN
            nohup npm test & § RUNNING § RUNNING
            npm test; sleep 9 & § UNKNOWN § UNKNOWN
            npm test && ! grep -q x out § SUCCEEDED § UNKNOWN
            npm test && ! grep -q x out; echo ok § UNKNOWN § UNKNOWN
            ! echo y | npm test § UNKNOWN § UNKNOWN
            ! grep -q x a; if true; then ls; fi; npm test && echo ok § SUCCEEDED § FAILED
            set -e; { npm test; echo ok; } || true § UNKNOWN § UNKNOWN
            set -e; cd api && npm test; echo ok § UNKNOWN § UNKNOWN
            if [ -f a ]; then npm test; fi § UNKNOWN § UNKNOWN
            { npm test; echo ok; } & § RUNNING § RUNNING
            npm ci || exit 1; npm test § SUCCEEDED § UNKNOWN
            (npm ci) && npm test § SUCCEEDED § UNKNOWN
            set -e; ! grep -q x a; for d in a; do ls; done; npm test; echo ok § SUCCEEDED § FAILED
            set -e; if cd api && npm test; then echo ok; fi § UNKNOWN § UNKNOWN
            set -e; until cd api && npm test; do sleep 1; done § UNKNOWN § UNKNOWN
            if ($a) { echo a }; npm test § SUCCEEDED § FAILED
            set -e; (cd api; npm test; echo a); echo b § SUCCEEDED § FAILED
            set -e; set -x; npm test; echo ok § SUCCEEDED § FAILED
            set -x; npm test; echo ok § UNKNOWN § UNKNOWN
            set -e; npm ci; npm test § SUCCEEDED § UNKNOWN
            (set -e; npm test); echo ok § UNKNOWN § UNKNOWN
            (set -e; npm test; echo a); echo b § UNKNOWN § UNKNOWN
            (set -e; npm test; echo a) && echo b § UNKNOWN § UNKNOWN
            bash -ec 'npm test; echo ok' || true § UNKNOWN § UNKNOWN
            bash -o pipefail -c 'npm test' | tail § UNKNOWN § UNKNOWN
            npm test; echo ok; set -e § UNKNOWN § UNKNOWN
            """)
    void exitStatusCountsOnlyWhereItIsTheChecksOwn(String line, Outcome onSuccess, Outcome onFailure) {
        assertThat(checks.observe(line, 0, "").outcome()).isEqualTo(onSuccess);
        assertThat(checks.observe(line, 1, "").outcome()).isEqualTo(onFailure);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            npm run lint && npm test | tee out.log § false § false § false
            git add . && npm test && git commit -m x § false § false § false
            ./generate.sh && npm test § true § false § false
            npm run lint:fix && npm test § true § false § false
            echo x > a.js; npm test § true § false § false
            npm test && rm a.js § false § true § false
            ./a.sh; npm test; rm a.js § true § true § false
            rm a.js; npm test; ./a.sh § true § true § false
            mkdir out; npm test; rm -r out § true § true § false
            git stash && npm test; git stash pop § true § true § true
            """)
    void changesAroundCheckAreReported(
            String line, boolean modifiesBefore, boolean modifiesAfter, boolean modifiesAroundCheck) {
        assertThat(checks.recognize(line, ""))
                .extracting(
                        Invocation::modifiesBeforeCheck,
                        Invocation::modifiesAfterCheck,
                        Invocation::modifiesAroundCheck)
                .containsExactly(modifiesBefore, modifiesAfter, modifiesAroundCheck);
    }

    @ParameterizedTest
    @CsvSource({"ruby app.rb, OTHER", "perl --spec, OTHER", "ruby --spec a.rb, TEST"})
    void documentRunnerMatchesWithItsOptions(String line, Run.Kind kind) {
        assertThat(checks.recognize(line, "cd app && ruby --spec -v | tail").kind())
                .isEqualTo(kind);
    }

    @Test
    void hostExtendsBothTables() {
        Checks extended = checks.with(KnownCheck.test("acme", "prove"))
                .with(SummaryLine.of("(?<passed>\\d+) proven, (?<failed>\\d+) not", Meaning.COUNTS))
                .with(SummaryLine.of("refuted: (?<test>.+)", Meaning.TEST_FAILED));
        Observation observation = extended.observe("acme prove | cat", 0, "refuted: sum\n3 proven, 1 not");
        assertThat(observation.isRed()).isTrue();
        assertThat(observation.counts()).isEqualTo(new Counts(3, 1, 0));
        assertThat(observation.failedTestIds()).containsExactly("sum");
    }

    @Test
    void hostRowsWithoutCountsShowPass() {
        Checks extended = checks.with(KnownCheck.test("acme", ""))
                .with(SummaryLine.of("proving", Meaning.RAN))
                .with(SummaryLine.of("QED", Meaning.OK));
        assertThat(extended.observe("acme | cat", 0, "proving\nQED").isGreen()).isTrue();
        assertThat(extended.observe("acme | cat", 0, "QED").isGreen()).isFalse();
    }

    @Test
    void hostAddsCheckThatRunsNoTests() {
        assertThat(checks.with(KnownCheck.check("acme", "vet"))
                        .recognize("acme vet", "")
                        .kind())
                .isEqualTo(Run.Kind.CHECK);
    }

    @Test
    void programNameWithSpaceIsRefused() {
        assertThatThrownBy(() -> KnownCheck.test("acme acmew", "prove"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("acme acmew");
    }

    @Test
    void filterOfPipelineInConditionHidesResult() {
        assertThat(checks.observe("if go test ./... | grep ^ok; then echo yes; fi", 0, "ok shop/web 0.1s")
                        .outcome())
                .isEqualTo(Outcome.UNKNOWN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{ go test ./...; echo; } > log; grep ^ok log",
                "(go test ./...; echo) > log; grep ^ok log",
                "bash -c 'go test ./...; echo' > log; grep ^ok log",
                "if true; then go test ./...; fi | grep ^ok",
                "{ go test ./...; } 2> /dev/null | grep ^ok",
                "case a in a) go test ./...;; esac | grep ^ok"
            })
    void filterOfEnclosingBlockHidesResult(String line) {
        assertThat(checks.observe(line, 0, "ok shop/web 0.1s").outcome()).isEqualTo(Outcome.UNKNOWN);
    }

    @Test
    void tailOfSubshellThatEndsWithTestShowsResult() {
        assertThat(checks.observe("(cd api && go test ./...) | tail -1", 0, "ok shop/web 0.1s")
                        .isGreen())
                .isTrue();
    }

    @Test
    void reportedCheckIsJudgedByItsOutcome() {
        Invocation invocation = checks.reported("unit tests", true);
        assertThat(invocation
                        .observe(CommandResult.of(Outcome.SUCCEEDED, ""), "")
                        .isGreen())
                .isTrue();
        assertThat(invocation.observe(CommandResult.of(Outcome.FAILED, ""), "").isRed())
                .isTrue();
        assertThat(checks.reported("lint", false).kind()).isEqualTo(Run.Kind.CHECK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            pytest § 0 § 9 passed in 1s § 9/9
            pytest § 1 § 3 failed, 6 passed in 1s § 3/9 failed
            pytest § 5 § no tests ran in 1s § no test ran
            pytest | tail § 0 § '' § its result was not seen
            go test § 0 § ok a 0.1s § passed
            go test § 1 § FAIL a 0.1s § failed
            npm test § 0 § '' § passed, by exit status only
            npm test § 1 § '' § failed, by exit status only
            npm test | tail § 0 § '' § its result was not seen
            npm run lint § 0 § '' § passed
            """)
    void resultIsDescribed(String line, int exitStatus, String output, String description) {
        assertThat(checks.observe(line, exitStatus, output).describe(Language.ENGLISH))
                .isEqualTo(description);
    }

    @Test
    void commandKeyIgnoresLaunchersPipesAndVerbosity() {
        assertThat(getKey("CI=1 timeout 9 mvn -q test 2>&1 | tail")).isEqualTo(getKey("mvn test"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cd api && jest", "jest a", "pnpm --filter api exec jest"})
    void commandKeyDependsOnProjectAndArguments(String line) {
        assertThat(getKey(line)).isNotEqualTo(getKey("jest"));
    }

    private String getKey(String line) {
        return checks.observe(line, 0, "").commandKey();
    }
}
