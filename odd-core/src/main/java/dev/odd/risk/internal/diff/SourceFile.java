package dev.odd.risk.internal.diff;

import dev.odd.risk.internal.source.Declaration;
import dev.odd.risk.internal.source.Statement;
import dev.odd.risk.internal.source.StatementReader;
import dev.odd.risk.internal.source.Syntax;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One version of a file.
 *
 * @param scopeNames the {@linkplain Statement#getScopeName scope name} of each statement
 */
public record SourceFile(List<Statement> statements, Set<String> scopeNames) {
    static SourceFile parse(Syntax syntax, String text) {
        List<Statement> statements = StatementReader.read(syntax, text);
        return new SourceFile(
                statements, statements.stream().map(Statement::getScopeName).collect(Collectors.toSet()));
    }

    public Stream<Declaration> streamDeclarations() {
        return statements.stream()
                .filter(Statement::isDeclaration)
                .map(statement -> statement.findOwner().orElseThrow());
    }
}
