package dev.odd.engram;

import dev.odd.spi.MirrorCopy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the copies of one repository among the rows of one project. */
final class CopyFinder {
    private static final Pattern FEATURE_KEY = Pattern.compile("odd/(.+)/tasks");

    private final EngramApi api;
    private final RepositoryTag repository;

    /** The key under which a feature's copy belongs, and the row that is there. */
    record Slot(String key, Optional<Observation> row) {}

    CopyFinder(EngramApi api, RepositoryTag repository) {
        this.api = api;
        this.repository = repository;
    }

    Slot findSlot(String feature) {
        Slot slot = readSlot(EngramNames.toTopicKey(feature));
        return slot.row().filter(this::isForeign).isPresent()
                ? readSlot(EngramNames.toAlternativeKey(feature, repository))
                : slot;
    }

    Optional<MirrorCopy> find(String feature) {
        Optional<MirrorCopy> copy = findSlot(feature).row().map(row -> readCopy(feature, row));
        String agentKey = EngramNames.toAgentTopicKey(feature);
        if (copy.isPresent() || agentKey.equals(EngramNames.toTopicKey(feature))) {
            return copy;
        }
        // Features with similar names share an agent's key, so only the path identifies the copy.
        return api.findLatest(agentKey)
                .map(row -> AgentCopyParser.parse(feature, row.content()))
                .filter(found -> !found.path().isEmpty());
    }

    /** Returns the latest copy of each feature. */
    Map<String, MirrorCopy> findAll() {
        Map<String, MirrorCopy> copies = new HashMap<>();
        for (Observation row :
                api.listRows().stream().sorted(Observation.SAVE_ORDER).toList()) {
            Matcher key = FEATURE_KEY.matcher(row.topicKey());
            if (key.matches() && !isForeign(row)) {
                MirrorCopy copy = readCopy(key.group(1), row);
                listPossibleFeatures(key.group(1), copy.path()).stream()
                        .filter(feature -> isKeyOf(feature, row.topicKey()))
                        .findFirst()
                        .ifPresent(feature -> copies.put(feature, copy));
            }
        }
        return copies;
    }

    /** A key that holds a hash does not name its feature. The name is then one of the suffixes of {@code path}. */
    private static List<String> listPossibleFeatures(String nameInKey, String path) {
        List<String> segments = List.of(path.replaceFirst("(?i)\\.md\\z", "").split("/", -1));
        List<String> features = new ArrayList<>(List.of(nameInKey));
        for (int index = 0; index < segments.size(); index++) {
            features.add(String.join("/", segments.subList(index, segments.size())));
        }
        return features;
    }

    private boolean isKeyOf(String feature, String key) {
        return key.equals(EngramNames.toTopicKey(feature))
                || (!repository.hashes().isEmpty() && key.equals(EngramNames.toAlternativeKey(feature, repository)));
    }

    private Slot readSlot(String key) {
        return new Slot(key, api.findLatest(key));
    }

    private boolean isForeign(Observation row) {
        return repository.excludes(RepositoryTag.parse(row.content()));
    }

    private MirrorCopy readCopy(String feature, Observation row) {
        String content = new MultipartStore(api).read(row);
        return CopyEnvelope.unwrap(content).orElseGet(() -> AgentCopyParser.parse(feature, content));
    }
}
