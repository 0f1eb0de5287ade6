package dev.odd.examples;

import dev.odd.spi.Mirror;
import dev.odd.spi.MirrorCopy;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** The smallest port, as the manual shows it. */
record MapMirror(Map<String, MirrorCopy> copies) implements Mirror {
    @Override
    public Optional<MirrorCopy> load(String feature, Duration timeout) {
        return Optional.ofNullable(copies.get(feature));
    }

    @Override
    public void save(String feature, String path, String text, Duration timeout) {
        copies.put(feature, new MirrorCopy(path, text, MirrorCopy.Integrity.PROVEN));
    }
}
