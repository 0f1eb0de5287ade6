package dev.odd.risk;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import dev.odd.change.SourceSearch;
import java.util.List;
import java.util.Map;

/** Creates small diffs, and evaluates them with the standard rules. */
public final class Diffs {
    private Diffs() {}

    /** Returns a change that adds {@code code} to an existing, empty file. */
    public static FileChange insertion(String path, String code) {
        return FileChange.modified(path, "", code);
    }

    /** Returns a change that removes {@code code} and leaves the file empty. */
    public static FileChange removal(String path, String code) {
        return FileChange.modified(path, code, "");
    }

    public static RiskAssessment evaluate(FileChange... files) {
        return evaluate(Map.of(), files);
    }

    /** Evaluates {@code files} in a repository with the texts {@code repository}, by path. */
    public static RiskAssessment evaluate(Map<String, String> repository, FileChange... files) {
        return RiskEvaluator.standard()
                .evaluate(new Changes(List.of(files), SourceSearch.in(repository)), RiskLine.NONE);
    }
}
