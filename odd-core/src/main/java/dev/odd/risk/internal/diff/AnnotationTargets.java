package dev.odd.risk.internal.diff;

import dev.odd.risk.internal.source.Declaration;
import dev.odd.risk.internal.source.Statement;
import java.util.HashMap;
import java.util.Map;

/** The name of the declaration that each annotation applies to. On another declaration it is another statement. */
final class AnnotationTargets {
    private final Map<Statement, String> namesByAnnotation = new HashMap<>();

    void addAll(SourceFile version) {
        String targetName = "";
        for (Statement statement : version.statements().reversed()) {
            if (statement.isDeclaration() || !statement.getKey().startsWith("@")) {
                targetName = statement.findDeclaration().map(Declaration::name).orElse("");
            } else {
                namesByAnnotation.put(statement, targetName);
            }
        }
    }

    boolean isAnnotation(Statement statement) {
        return namesByAnnotation.containsKey(statement);
    }

    /** Returns the empty name unless {@code statement} annotates a declaration. */
    String getTargetName(Statement statement) {
        return namesByAnnotation.getOrDefault(statement, "");
    }
}
