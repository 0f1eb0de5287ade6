package dev.odd.markdown.internal.writer;

import dev.odd.markdown.internal.parser.SpecLinks;
import dev.odd.text.Language;

/** What formatting an item needs to know about its document. */
record WriteContext(Language language, SpecLinks links) {}
