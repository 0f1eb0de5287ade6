package dev.odd.validation;

import dev.odd.change.FeaturePaths;
import dev.odd.change.Glob;
import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks feature documents. Immutable and safe to share; each {@code with} method returns a new one. */
public final class Validator {
    private static final Validator STANDARD = new Validator(
            List.of(
                    new IdRule(),
                    new SpecLinkRule(),
                    new HeaderRule(),
                    new DependencyRule(),
                    new TaskRule(),
                    new EvidenceRule()),
            Map.of(),
            List.of());

    private final List<Rule> rules;
    private final Map<String, Optional<Finding.Severity>> severities;
    private final List<Glob> exclusions;

    private Validator(List<Rule> rules, Map<String, Optional<Finding.Severity>> severities, List<Glob> exclusions) {
        this.rules = rules;
        this.severities = severities;
        this.exclusions = exclusions;
    }

    /** Returns the validator with every standard finding. It excludes only {@code README.md}. */
    public static Validator standard() {
        return STANDARD;
    }

    /** Returns this validator with one more rule. */
    public Validator with(Rule rule) {
        return new Validator(Stream.concat(rules.stream(), Stream.of(rule)).toList(), severities, exclusions);
    }

    /** Returns this validator with another severity for the findings that have this code. */
    public Validator withSeverity(String code, Finding.Severity severity) {
        return overrideSeverity(code, Optional.of(severity));
    }

    /** Returns this validator without the findings that have this code. */
    public Validator ignoring(String code) {
        return overrideSeverity(code, Optional.empty());
    }

    /** Returns this validator without the files that a {@link Glob} matches, such as {@code archive/}. */
    public Validator excluding(String glob) {
        return new Validator(
                rules,
                severities,
                Stream.concat(exclusions.stream(), Stream.of(new Glob(glob))).toList());
    }

    /** Whether a file is excluded. Its path is relative to the directory being checked, with forward slashes. */
    public boolean excludes(String path) {
        return FeaturePaths.isReadme(path) || Glob.anyMatches(exclusions, path);
    }

    /** Returns every finding, by line. A document that can't be read has only the finding that says so. */
    public List<Finding> validate(DocumentText file) {
        List<Finding> findings = new ArrayList<>(file.findings());
        if (findings.isEmpty() || !findings.getFirst().is(FindingCode.UNREADABLE)) {
            for (Rule rule : rules) {
                findings.addAll(rule.check(file));
            }
        }
        List<Finding> reported = new ArrayList<>();
        for (Finding finding : findings) {
            Optional<Finding.Severity> severity =
                    severities.getOrDefault(finding.code(), Optional.of(finding.severity()));
            if (severity.isPresent()) {
                reported.add(finding.withSeverity(severity.get()));
            }
        }
        // Comparator.comparingInt returns a serializable lambda, which the launcher's class cache cannot hold.
        reported.sort((first, second) -> Integer.compare(first.line(), second.line()));
        return List.copyOf(reported);
    }

    /**
     * Returns the findings of {@code file} that {@code base} did not have, and those about the change itself: a
     * rewritten log entry, a spec changed with no new entry, and a missing commit.
     *
     * @param base the earlier version, or empty for a new document
     * @param missingCommits the newly cited hashes that the repository lacks
     */
    public List<Finding> validateChange(Optional<DocumentText> base, DocumentText file, Set<String> missingCommits) {
        Map<FindingKey, Integer> baseCounts = new HashMap<>();
        base.map(this::validate)
                .orElse(List.of())
                .forEach(finding -> baseCounts.merge(FindingKey.of(finding), 1, Integer::sum));
        FeatureDocument baseDocument = base.map(DocumentText::document)
                .orElse(FeatureDocument.of(file.document().header()));
        return with(new HistoryRule(baseDocument, missingCommits)).validate(file).stream()
                .filter(finding -> finding.isFatal() || baseCounts.merge(FindingKey.of(finding), -1, Integer::sum) < 0)
                .toList();
    }

    private Validator overrideSeverity(String code, Optional<Finding.Severity> severity) {
        Map<String, Optional<Finding.Severity>> changed = new HashMap<>(severities);
        changed.put(code, severity);
        return new Validator(rules, changed, exclusions);
    }

    /** Identifies a finding independently of line numbers. */
    private record FindingKey(String code, String message) {
        static FindingKey of(Finding finding) {
            return new FindingKey(finding.code(), finding.message().replaceAll("line \\d+", "line"));
        }
    }
}
