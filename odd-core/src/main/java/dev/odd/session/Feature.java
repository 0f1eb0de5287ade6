package dev.odd.session;

import dev.odd.document.DocumentText;
import dev.odd.document.Result;
import dev.odd.spi.MirrorStatus;
import java.util.Optional;

/**
 * One feature of a project.
 *
 * @param name the name by which the tool knows it
 * @param path the path of its document
 * @param file its document, or why that cannot be read
 * @param mirror the last known state of its copy; empty if there is no mirror
 */
public record Feature(String name, String path, Result<DocumentText> file, Optional<MirrorStatus> mirror) {}
