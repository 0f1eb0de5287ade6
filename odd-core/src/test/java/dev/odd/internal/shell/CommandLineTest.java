package dev.odd.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.odd.evidence.Checks;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            echo hi > a.txt 2>&1 § a.txt
            cd api && echo hi >>"my file" § api/my file
            mvn test 2>/dev/null § ¶¶
            echo "a > b" 'c | rm d' \\> e # > f § ¶¶
            sed -i.bak -e s/a/b/ -e s/c/d/ A.java B.java § A.java,B.java
            sed -i '' s/a/b/ A.java § A.java
            sed -n 1,5p A.java § ¶¶
            perl -pi -e s/a/b/ A.java § A.java
            sudo rm -rf build /tmp/x § build,/tmp/x
            cp a b dir § dir
            mvn test | tee out.log § out.log
            git -C api commit -m 'rm x' § api/.
            git status && git diff && git apply --check p § ¶¶
            find src -name '*.bak' -delete § src
            ls | xargs rm § .
            echo $(rm x) `touch y` § x,y
            echo $((3 > 2)); [[ a > b ]]; truncate -s 0 /tmp/log; touch -d today x § /tmp/log,x
            (cd a && touch x) && (cd b; touch y); touch z § a/x,b/y,z
            cd a && cd - && pushd b && touch x && popd && touch y § b/x,y
            echo x > $TMPDIR/out § ¶¶
            bash -c 'cd a; echo > b' § a/b
            pushd a; pushd b; popd; popd; touch x § x
            popd; touch x § ¶¶
            cd a; cd b; cd -; touch x § a/x
            cp a C:/b § C:/b
            ruff format src/api b.py § src/api,b.py
            cd; touch x § ¶¶
            git -C api diff > out.patch § out.patch
            F=src/a.js; export D=out; rm $F ${D}/b $OTHER § src/a.js,out/b
            F=a; F="a b"; rm $F § ¶¶
            F=a echo; rm $F § ¶¶
            command rm a § a
            dd if=a of=b § b
            sort -o b a; uniq -f 1 c d § b,d
            mkdir -m 700 -p a § a
            chmod 755 a; chmod -x b § a,b
            cp -t out a b; rsync -a a/ b § out,b
            yq -i .a=1 a.yml; awk -i inplace 1 b § a.yml,b
            curl -o a https://example.com; wget -O b https://example.com § a,b
            tar -xzf a.tgz -C out; unzip a.zip § out,.
            find src -exec sed -i s/a/b/ {} \\; -print § src
            find -delete § .
            cat <(rm a) &> b § a,b
            case $1 in x) rm a;; esac § a
            clean() { rm a; } § a
            ((rm a); rm b) § a,b
            npx prettier --write src/a.js /tmp/b.js --config c.json § src/a.js,/tmp/b.js
            npm --prefix web install § web/.
            python -c "open('a', 'w').write('x')" § a
            python -c "p = Path('a'); p.write_text('x')" § a
            node -e "fs.writeFileSync('a', 'x')" § a
            Remove-Item -Recurse -Force .\\src § .\\src
            Set-Content -Value x -Path a.txt; add-content b.txt y § a.txt,b.txt
            Get-Content a | Out-File -Encoding utf8 b | Tee-Object c § b,c
            Copy-Item a b; Copy-Item -Destination d -Path c § b,d
            Set-Location src; Move-Item a b § src/a,src/b
            Get-ChildItem | ForEach-Object { Remove-Item a } § a
            powershell -NoProfile -Command "del /q C:/a" § C:/a
            iwr https://example.com -OutFile a § a
            """)
    void writtenPathsAreResolved(String line, String paths) {
        assertThat(String.join(",", CommandLine.parse(line).findWrittenPaths("")))
                .isEqualTo(paths);
    }

    @Test
    void hereDocumentIsData() {
        CommandLine line = CommandLine.parse("cat > A.java <<-'EOF'\nmvn test\nrm it's\n\tEOF\nls \\\n  -l");
        assertThat(line.commands()).extracting(Command::words).containsExactly(List.of("cat"), List.of("ls", "-l"));
        assertThat(line.findWrittenPaths("api")).containsExactly("api/A.java");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            ruff check --fix
            ruff format
            black .
            isort .
            gofmt -w .
            clang-format -i a.c
            rubocop -A
            ktlint -F
            jest -u
            cargo +nightly fmt
            pnpm biome check --write
            mvn spotless:apply
            ./gradlew :a:spotlessApply
            npm run format
            bun run lint:fix
            make fmt
            mise run fmt
            npm install left-pad
            pnpm --filter a add b
            npm audit fix
            yarn
            yarn add a
            uv add a
            uv pip install a
            python -m pip install a
            cargo add a
            go get a
            go mod tidy
            git checkout .
            git checkout -b a origin/a
            git switch main
            git stash
            git stash pop
            git pull
            git reset --hard
            git clean -fd
            git -c a=b apply a.patch
            git apply --stat --apply a.patch
            git am a.patch
            git bisect start
            git submodule update
            gh pr checkout 1
            patch -p1 < a.patch
            apply_patch
            curl -O https://example.com/a
            git log > a
            """)
    void plainWriteIsFound(String line) {
        assertThat(CommandLine.parse(line).findEditedPaths("")).isNotEmpty();
        assertThat(CommandLine.parse(line).isInert()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            git add -A
            git commit -m a
            git push
            git tag v1
            git branch -D a
            git stash drop
            git worktree remove a
            """)
    void gitBookkeepingIsWrittenButNotEdited(String line) {
        assertThat(CommandLine.parse(line).findWrittenPaths("")).containsExactly(".");
        assertThat(CommandLine.parse(line).findEditedPaths("")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            cargo fmt --check
            black --diff .
            black -
            isort -c .
            gofmt -l .
            clang-format a.c
            rubocop
            ktlint
            jest
            cargo test
            npx prettier --check .
            biome format .
            eslint --fix-dry-run
            mvn spotless:check
            npm run format:check
            make -n fmt
            npm audit
            npm ls
            yarn why a
            uv pip list
            go mod graph
            npm install -g a
            pip install --user a
            cargo install a
            npm install --dry-run
            git fetch
            git checkout -b a
            git branch -a
            git worktree add ../a
            git worktree prune
            git submodule status
            gh pr view 1
            gh status
            find . -exec
            patch --dry-run < a
            rsync -n a b
            rsync a host:b
            cp a
            tar -tf a.tar
            tar -xOf a.tar
            unzip -l a.zip
            curl -o /dev/null https://example.com
            wget -O - https://example.com
            yq .a a.yml
            find . -exec grep a {} +
            perl -ne print a
            Remove-Item a -WhatIf
            Tee-Object -Variable a
            python -c "open('a').read()"
            python -c "os.chdir(d); open('a', 'w')"
            python -c "open(path, 'w')"
            """)
    void harmlessCommandWritesNothing(String line) {
        assertThat(CommandLine.parse(line).findWrittenPaths("")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            git clean -nd
            git stash list
            git tag
            git tag -l v1
            git add -n .
            git push --dry-run
            git worktree list
            git bisect log
            git --version
            n=4; if (( (n + 1) > 2 )); then echo yes; fi
            dir=a; ls $dir > nul
            Get-Content a | Out-Null
            command -v rm
            /usr/bin/grep -e --fix a 2>&1 >/dev/null
            rg a | sort | uniq -c
            fd a
            find . -name a
            sed -n /a/p b
            awk '{print $1}' a
            odd status
            """)
    void knownReadOnlyLineIsInert(String line) {
        assertThat(CommandLine.parse(line).isInert()).isTrue();
        assertThat(CommandLine.parse(line).findWorkingDirectories("")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            . ./gen.sh
            source gen.sh
            command sh gen.sh
            sh cat
            ./ls
            sort -o a b
            find . -exec ./gen.sh {} +
            fd -x ./gen.sh
            rg --pre ./gen.sh a
            awk '{print > "a"}' b
            sed 's/a/b/w out' c
            git diff --output=a
            git frobnicate
            odd init git
            echo a > $FILE
            """)
    void commandThatMayWriteIsNotInert(String line) {
        assertThat(CommandLine.parse(line).isInert()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            ls § AGENT
            npm test § AGENT
            git apply a.patch § AGENT
            sed -i s/a/b/ c && git commit -am a § AGENT
            git commit -m a § GIT
            git worktree add ../a § GIT
            git fetch && git rebase main | tail § GIT
            git stash && npm test; git stash pop § GIT
            git pull && ./gen.sh § MIXED
            git pull && eslint --fix § MIXED
            git merge a > log.txt § MIXED
            """)
    void contentOriginIsClassified(String line, ContentOrigin origin) {
        assertThat(CommandLine.parse(line).getContentOrigin()).isEqualTo(origin);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            cd web && npm run dev § true
            jest --watch § true
            mvn spring-boot:run § true
            python -m http.server § true
            npx vite § true
            next dev § true
            tsc -w § true
            flask run § true
            tail -f a.log § true
            docker compose up § true
            docker compose up -d § false
            docker ps § false
            vite build § false
            tsc § false
            flask routes § false
            tail a.log § false
            jest --watchAll=false § false
            npm test § false
            npm start § true
            systemctl start nginx § false
            echo dev § false
            """)
    void serverOrWatcherIsLongRunning(String line, boolean expected) {
        assertThat(CommandLine.parse(line).isLongRunning()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            cd a; git log § true § false
            mv a b § false § true
            Copy-Item a b § false § true
            """)
    void readsAndMovesAreRecognized(String line, boolean readsFiles, boolean movesFiles) {
        assertThat(CommandLine.parse(line))
                .extracting(CommandLine::readsFiles, CommandLine::movesFiles)
                .containsExactly(readsFiles, movesFiles);
    }

    @Test
    void workingDirectoriesIncludeThoseOfOptions() {
        CommandLine line = CommandLine.parse("make; git -C ../b commit -C HEAD; cd c; ls; cd $X; make; cd /d; make");
        assertThat(line.findWorkingDirectories("a")).containsExactly("a", "a/../b", "/d");
    }

    @Test
    void scriptInHereDocumentIsRead() {
        CommandLine line = CommandLine.parse("""
                bash <<EOF
                rm a
                EOF
                python3 - <<'EOF'
                path = "b"
                open(path, "w").write("x")
                EOF
                """);
        assertThat(line.findWrittenPaths("")).containsExactly("a", "b");
    }

    @Property(seed = "1")
    void quotedWordStaysOneWord(@ForAll String word) {
        assertThat(CommandLine.parse("prog " + CommandLine.quote(word) + " end").commands())
                .singleElement()
                .extracting(Command::words)
                .isEqualTo(List.of("prog", word, "end"));
    }

    @Property(seed = "2")
    void anyLineIsAnalyzed(@ForAll("lines") String line) {
        assertThatNoException().isThrownBy(() -> {
            CommandLine commandLine = CommandLine.parse(line);
            commandLine.findEditedPaths("");
            commandLine.findWorkingDirectories("");
            commandLine.getContentOrigin();
            Checks.standard().observe(line, 0, "");
        });
    }

    @Provide
    Arbitrary<String> lines() {
        return Arbitraries.of(
                        "sh ",
                        "(",
                        "} ",
                        "find ",
                        "tail ",
                        "-c ",
                        "timeout ",
                        "mvn ",
                        "test ",
                        "$(",
                        ")",
                        "`",
                        "'",
                        "\"",
                        "\\",
                        "<<",
                        ">",
                        "&",
                        "|",
                        ";",
                        "\n",
                        "A=",
                        "if ",
                        "{ ",
                        "-o ",
                        "git ",
                        "-C ")
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }
}
