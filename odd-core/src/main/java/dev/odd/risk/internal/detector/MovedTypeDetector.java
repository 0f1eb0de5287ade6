package dev.odd.risk.internal.detector;

import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.diff.SourceFile;
import dev.odd.risk.internal.source.Statement;
import java.util.List;
import java.util.Optional;

/** Finds a published JVM type that moves to another package, which breaks every import of it. */
final class MovedTypeDetector implements RiskDetector {
    private static final SignalType SIGNAL = new SignalType(RiskItem.CONTRACTS, "moved-type");

    @Override
    public List<Signal> detect(FileDiff file, RepositoryIndex repository) {
        if (!file.getSyntax().isJvm()) {
            return List.of();
        }
        Optional<String> oldPackage = findPackage(file.getBefore()).map(Statement::getKey);
        Optional<Statement> newPackage = findPackage(file.getAfter());
        if (oldPackage.isEmpty() || newPackage.isEmpty() || oldPackage.equals(newPackage.map(Statement::getKey))) {
            return List.of();
        }
        return file.getBefore()
                .streamDeclarations()
                .filter(declaration -> PublicApiIndex.isPublic(file, declaration)
                        && repository.getPublicApi().isPublished(file, declaration))
                .limit(1)
                .map(declaration -> SIGNAL.createStrong(
                        file,
                        newPackage.get(),
                        "public " + ReasonFormatter.formatName(declaration.name()) + " moves to another package"))
                .toList();
    }

    private static Optional<Statement> findPackage(SourceFile version) {
        return version.statements().stream()
                .filter(statement -> statement.getCode().startsWith("package "))
                .findFirst();
    }
}
