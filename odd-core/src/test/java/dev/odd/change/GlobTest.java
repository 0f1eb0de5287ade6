package dev.odd.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            *.sql, db/V1.SQL, true
            *.sql, db/v1.sqlite, false
            db/*.sql, db/old/v1.sql, false
            db/*.sql, app/db/v1.sql, false
            db/**/*.sql, db/v1.sql, true
            db/**/*.sql, db/a/b/v1.sql, true
            db/**, db/a/b, true
            db/**, db, false
            db/a**c, db/a/c, false
            db/a**c, db/abc, true
            db/*, db/a, true
            **/db/a, app/db/a, true
            db, app/db/a, true
            /db, app/db/a, false
            /db, db, true
            db/, dbx/a, false
            db/, app/db/a, true
            db/, db, false
            v?.sql, v1.sql, true
            a?b, a/b, false
            a*b*c, aXbXbXc, true
            a*, a, true
            *.[ch], a.c, true
            *.[ch], a.H, true
            *.[ch], a.o, false
            v[1-3], v1, true
            v[1-3], v3, true
            v[1-3], v0, false
            v[1-3], v4, false
            v[!1-3], v4, true
            v[^1-3], v2, false
            v[!a], vA, false
            v[]a], v], true
            v[a-], v-, true
            v[a\\-c], vb, false
            v[[:digit:]], v7, true
            v[[:digit:]], vx, false
            v[a, v[a, false
            v[a-, va, false
            app/\\[id\\]/*, app/[id]/page.tsx, true
            a\\*, ab, false
            a\\*, a*, true
            a\\, a, false
            \\!a, !a, true
            !a, a, false
            '#a', '#a', false
            \\#a, '#a', true
            'a  ', a, true
            'a\\ ', 'a ', true
            '', a, false
            """)
    void matchesAsInGitignore(String pattern, String path, boolean expected) {
        assertThat(new Glob(pattern).matches(path)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            *.md, !AGENTS.md, docs/a.md, true
            *.md, !AGENTS.md, docs/AGENTS.md, false
            !AGENTS.md, *.md, AGENTS.md, true
            docs/*, !docs/prompts/, docs/prompts/a.md, false
            docs/, !docs/a.md, docs/a.md, true
            """)
    void lastMatchDecidesUnlessAParentDirectoryMatches(String first, String second, String path, boolean expected) {
        assertThat(Glob.anyMatches(List.of(new Glob(first), new Glob(second)), path))
                .isEqualTo(expected);
    }

    @Test
    void globsWithTheSamePatternAreEqual() {
        assertThat(new Glob("a"))
                .isEqualTo(new Glob("a"))
                .hasSameHashCodeAs(new Glob("a"))
                .isNotEqualTo(new Glob("b"));
    }
}
