/** ODD in LangChain4j. Start at {@link dev.odd.examples.langchain4j.CodingAgent}. */
@NullMarked
package dev.odd.examples.langchain4j;

import org.jspecify.annotations.NullMarked;
