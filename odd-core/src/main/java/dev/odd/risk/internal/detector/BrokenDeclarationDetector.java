package dev.odd.risk.internal.detector;

import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.source.Declaration;
import dev.odd.risk.internal.source.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds declarations that are removed, or are no longer compatible with their users. */
final class BrokenDeclarationDetector implements RiskDetector {
    private static final SignalType SETTING = new SignalType(RiskItem.CONTRACTS, "setting-field");
    private static final SignalType MESSAGE_FIELD = new SignalType(RiskItem.CONTRACTS, "message-field");
    private static final SignalType DECLARATION = new SignalType(RiskItem.CONTRACTS, "broken-declaration");
    private static final int MAX_SIGNALS_PER_FILE = 20;
    private static final Pattern CONFIGURATION_DIRECTORY = Pattern.compile("(^|/)config(uration)?/");
    private static final Predicate<String> IS_SETTINGS_TYPE =
            Pattern.compile("(Properties|Settings)$").asPredicate();
    private static final Predicate<String> IS_MESSAGE_TYPE =
            Pattern.compile("(Dto|DTO|Request|Response|Payload)$").asPredicate();
    /** File-based routers, such as those of Next.js and SvelteKit, export one function for each HTTP method. */
    private static final Predicate<String> IS_ROUTE_HANDLER = Set.of("GET", "POST", "PUT", "PATCH", "DELETE")::contains;

    private static final Predicate<String> IS_ENDPOINT_TYPE =
            Pattern.compile("(Controller|Resource|Endpoint|Api|API)$").asPredicate();

    @Override
    public List<Signal> detect(FileDiff file, RepositoryIndex repository) {
        Map<String, Signal> signalsByName = new LinkedHashMap<>();
        for (Statement statement : file.getRemoved()) {
            String name = statement.getScopeName();
            if (statement.isDeclaration()
                    && signalsByName.size() < MAX_SIGNALS_PER_FILE
                    && !signalsByName.containsKey(name)) {
                assessDeclaration(file, statement, repository).ifPresent(signal -> signalsByName.put(name, signal));
            }
        }
        return List.copyOf(signalsByName.values());
    }

    /** A client of a message ignores the components that are added to it. */
    private static boolean keepsComponents(Declaration successor, Declaration previous) {
        return successor
                .signature()
                .parameters()
                .containsAll(previous.signature().parameters());
    }

    /** A setting is a field of a settings class, or a public constant in a configuration package. */
    private static boolean isSetting(FileDiff file, Declaration declaration) {
        if (declaration.isInstanceField()) {
            return IS_SETTINGS_TYPE.test(declaration.typeName());
        }
        return declaration.kind() == Declaration.Kind.FIELD
                && declaration.visibility() == Declaration.Visibility.PUBLIC
                && CONFIGURATION_DIRECTORY.matcher(file.getPath()).find();
    }

    private static Optional<Signal> assessDeclaration(FileDiff file, Statement statement, RepositoryIndex repository) {
        Declaration previous = statement.findOwner().orElseThrow();
        String name = "`" + previous.qualifiedName() + "`";
        if (isSetting(file, previous)) {
            return Optional.of(SETTING.createStrong(file, statement, "the setting " + name + " is changed or removed"));
        }
        List<Declaration> successors = repository.findDeclarations(previous.qualifiedName());
        if (successors.stream().anyMatch(successor -> successor.isCompatibleWith(previous))) {
            return Optional.empty();
        }
        if (previous.isInstanceField() && IS_MESSAGE_TYPE.test(previous.typeName())) {
            return Optional.of(MESSAGE_FIELD.createStrong(
                    file, statement, "the message field " + name + " is changed or removed"));
        }
        boolean isConstructorChange =
                previous.isConstructor() || (previous.kind().isType() && !successors.isEmpty());
        // A file that names a type need not call its constructor.
        List<String> userPaths = isConstructorChange ? List.of() : repository.findUsers(file, previous);
        boolean isPublic = PublicApiIndex.isPublic(file, previous);
        if (!isPublic && userPaths.isEmpty()) {
            return Optional.empty();
        }
        boolean hasRemoteClients = (IS_MESSAGE_TYPE.test(previous.name())
                        && successors.stream().noneMatch(successor -> keepsComponents(successor, previous)))
                || (IS_ENDPOINT_TYPE.test(previous.typeName()) && !previous.isConstructor() && successors.isEmpty())
                || IS_ROUTE_HANDLER.test(previous.qualifiedName());
        boolean isStrong = !userPaths.isEmpty()
                || hasRemoteClients
                || repository.getPublicApi().isPublished(file, previous);
        String change = successors.isEmpty() ? " is removed or renamed" : " has a new signature";
        return Optional.of(DECLARATION.create(
                isStrong,
                file,
                statement,
                (isPublic ? "public " : "") + name + change + ReasonFormatter.formatUsers(userPaths)));
    }
}
