package dev.odd.git.internal.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.document.internal.DocumentBytes;
import dev.odd.git.internal.storage.EditableText;
import dev.odd.git.internal.storage.TextFile;
import dev.odd.spi.PortException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;

/**
 * A text file in a sandbox.
 *
 * @param file its absolute path
 * @param boundary the real directory that it must stay in when symbolic links are resolved
 */
public record SandboxTextFile(Sandbox sandbox, Path file, Path boundary) implements EditableText {
    private static final int MAX_ATTEMPT_COUNT = 500;

    /** Prints one byte before the content, so that an empty file differs from a missing one. */
    private static final String READ_SCRIPT = "if [ -f \"$1\" ]; then printf +; head -c \"$2\" \"$1\"; fi";

    /** Standard input is the expected content, of $2 bytes or "absent", then the new content. Prints "written" on success. */
    private static final String COMPARE_AND_REPLACE_SCRIPT = """
            set -e
            file=$1 length=$2 directory=${1%/*}
            mkdir -p "$directory"
            temporary=$(mktemp -d "$directory/.odd-XXXXXX")
            trap 'rm -rf "$temporary"' EXIT
            cat > "$temporary/input"
            exec 9< "$directory"
            if command -v flock > /dev/null; then flock 9; fi
            if [ "$length" = absent ]; then
              [ ! -e "$file" ] || exit 0
              length=0
            else
              [ -f "$file" ] && [ "$(wc -c < "$file")" -eq "$length" ] || exit 0
              cp -p "$file" "$temporary/next"
              [ "$length" = 0 ] || head -c "$length" "$temporary/input" | cmp -s - "$temporary/next" || exit 0
            fi
            tail -c "+$((length + 1))" "$temporary/input" > "$temporary/next"
            mv -f "$temporary/next" "$file"
            printf written
            """;

    @Override
    public Optional<String> read() {
        return read(requireConfinedPath());
    }

    @Override
    public void update(Function<Optional<String>, String> change) {
        String path = requireConfinedPath();
        for (int attempt = 0; attempt < MAX_ATTEMPT_COUNT; attempt++) {
            Optional<String> old = read(path);
            String text = change.apply(old);
            String oldLength = old.map(content -> Integer.toString(content.getBytes(UTF_8).length))
                    .orElse("absent");
            if (old.equals(Optional.of(text))
                    || sandbox.run(COMPARE_AND_REPLACE_SCRIPT, old.orElse("") + text, path, oldLength).length > 0) {
                return;
            }
        }
        throw new PortException("Another program keeps changing " + file + ". Try again when it has finished");
    }

    private Optional<String> read(String path) {
        byte[] output = sandbox.run(READ_SCRIPT, "", path, Integer.toString(DocumentBytes.READ_LIMIT_BYTES));
        return output.length == 0
                ? Optional.empty()
                : Optional.of(TextFile.decode(Arrays.copyOfRange(output, 1, output.length), file::toString));
    }

    private String requireConfinedPath() {
        return sandbox.findRealPath(file.toString())
                .filter(real -> real.startsWith(boundary))
                .map(Path::toString)
                .orElseThrow(() -> new PortException(file + " leads outside " + boundary
                        + ", by its name or through a link. Use a plain file in that directory"));
    }
}
