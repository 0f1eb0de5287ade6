package dev.odd.internal.tool.operation;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import dev.odd.document.LogEntry;
import dev.odd.document.RefusalCode;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.internal.FeatureNames;
import dev.odd.evidence.Run;
import dev.odd.internal.edit.DraftConverter;
import dev.odd.internal.edit.Preconditions;
import dev.odd.internal.edit.QuoteResolver;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.source.CheckoutResolver;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.OpenQuestion;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.Transcript;
import dev.odd.internal.state.TranscriptEntry;
import dev.odd.internal.state.TurnState;
import dev.odd.operation.Operation;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.spi.Event;
import dev.odd.text.Language;
import dev.odd.text.Redactor;
import dev.odd.text.internal.Message;
import dev.odd.text.internal.PrivateSpans;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Creates a feature document, with the user's request in its Log. */
public final class CreateHandler {
    private static final String DEFAULT_DELIVERY = "ask-on-risk";

    private final FeatureRepository features;
    private final SessionRepository sessions;
    private final CheckoutResolver checkouts;
    private final Redactor redactor;

    public CreateHandler(
            FeatureRepository features, SessionRepository sessions, CheckoutResolver checkouts, Redactor redactor) {
        this.features = features;
        this.sessions = sessions;
        this.checkouts = checkouts;
        this.redactor = redactor;
    }

    OperationResult<FeatureDocument> handle(Operation.Create operation, OperationContext context) {
        FeatureId id = new FeatureId(
                context.checkout(), RefusalException.requireAccepted(FeatureNames.check(operation.feature())));
        features.requireAbsent(id);
        Transcript transcript = sessions.loadTranscript(context.sessionId());
        Optional<String> relayedRequest = findRelayedRequest(operation, transcript);
        DraftConverter converter = new DraftConverter(
                new QuoteResolver(relayedRequest.map(List::of).orElseGet(transcript::getUserMessages), redactor),
                Language.ENGLISH);
        List<Spec> specs = numberDrafts(operation.specs(), "specs", "S", SpecDraft::id, converter::toSpec);
        List<Task> tasks = numberDrafts(
                operation.tasks(),
                "tasks",
                "T",
                TaskDraft::id,
                (taskId, draft) -> DraftConverter.applyDraft(Task.open(taskId, "", List.of()), draft));
        FeatureDocument document = new FeatureDocument(
                completeHeader(operation.header(), id, context),
                specs.stream().map(converter::addContext).toList(),
                tasks,
                List.of());
        if (relayedRequest.isPresent()) {
            document = document.append(context.date(), LogEntry.Kind.RELAYED, relayedRequest.get());
        }
        document = transcript.appendRequest(
                document,
                specs.stream()
                        .flatMap(spec -> DraftConverter.findQuotes(spec).stream())
                        .toList());
        Optional<String> reasoning = context.state().turn().largeWork().flatMap(TurnState.LargeWork::reasoning);
        if (reasoning.isPresent()) {
            document = document.append(
                    context.date(),
                    LogEntry.Kind.AGENT,
                    Message.TRACKED_BECAUSE.format(Language.ENGLISH, Texts.toSentence(reasoning.get())));
        }
        FeatureFile file = features.create(id, context.getWriteAccess(), document);
        return OperationResult.of(
                        file.document(),
                        "Created " + file.path() + ". Specs: " + specs.size() + ". Tasks: " + tasks.size() + ".")
                .withFile(file)
                .with(new Effect.DocumentWritten(Optional.empty()))
                .with(new Effect.AdoptFeature())
                .with(new Effect.ResetAttempts())
                .with(new Effect.AppendTranscript(TranscriptEntry.Kind.BOUNDARY, ""))
                .withTransition(state -> linkQuestion(state.continueWork(), file))
                .withEvent(Event.Type.DOCUMENT_CREATED);
    }

    private Optional<String> findRelayedRequest(Operation.Create operation, Transcript transcript) {
        if (!transcript.getUserMessages().isEmpty()) {
            return Optional.empty();
        }
        String request = operation
                .request()
                .filter(text -> !text.isBlank())
                .orElseThrow(
                        () -> new RefusalException(
                                RefusalCode.MISSING_REQUEST,
                                "This host has not reported the user's message. Call create again with their exact words in `request`."));
        return Optional.of(PrivateSpans.closeSpans(redactor.redact(Texts.normalize(request))));
    }

    private static <D, T> List<T> numberDrafts(
            List<D> drafts,
            String parameterName,
            String idPrefix,
            Function<D, Optional<String>> getId,
            BiFunction<String, D, T> converter) {
        if (drafts.isEmpty()) {
            throw new RefusalException(
                    RefusalCode.BAD_ARGUMENTS, "`" + parameterName + "` is empty; give at least one.");
        }
        List<T> items = new ArrayList<>();
        for (D draft : drafts) {
            String id = idPrefix + (items.size() + 1);
            if (!getId.apply(draft).orElse(id).equalsIgnoreCase(id)) {
                throw new RefusalException(
                        RefusalCode.BAD_ARGUMENTS,
                        "create numbers `" + parameterName + "` itself, from " + idPrefix + "1. Omit `id`.");
            }
            items.add(converter.apply(id, draft));
        }
        return items;
    }

    private Header completeHeader(Header header, FeatureId id, OperationContext context) {
        String nameWords = id.name().replace('-', ' ').replace('_', ' ');
        return new Header(
                header.title().isEmpty()
                        ? Character.toUpperCase(nameWords.charAt(0)) + nameWords.substring(1)
                        : header.title(),
                Preconditions.requireText("objective", header.objective()),
                header.branch().isEmpty()
                        ? checkouts.getWorkspace(id.checkout()).branch()
                        : header.branch(),
                header.delivery().isEmpty() ? DEFAULT_DELIVERY : header.delivery(),
                header.runner().isEmpty() ? findLastTestCommand(context) : header.runner());
    }

    private String findLastTestCommand(OperationContext context) {
        return sessions.loadRuns(context.sessionId()).reversed().stream()
                .filter(run -> run.kind() == Run.Kind.TEST)
                .map(run -> run.observation().label())
                .findFirst()
                .orElse("");
    }

    /** Points a question that was asked before the document existed at its new log entry. */
    private static SessionState linkQuestion(SessionState state, FeatureFile file) {
        Optional<OpenQuestion.Entry> entry = file.document().openDecisions().reversed().stream()
                .findFirst()
                .map(question -> new OpenQuestion.Entry(file.id(), question.id()));
        return state.withQuestion(state.question()
                .map(open -> new OpenQuestion(open.entry().or(() -> entry), open.hasReply())));
    }
}
