/** ODD for LangChain4j AI services. Start at {@link dev.odd.langchain4j.OddAiServices}. */
@NullMarked
package dev.odd.langchain4j;

import org.jspecify.annotations.NullMarked;
