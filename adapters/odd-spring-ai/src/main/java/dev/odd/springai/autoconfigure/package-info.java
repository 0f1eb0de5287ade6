/** Spring Boot auto-configuration, under the properties {@code odd.*}. */
@NullMarked
package dev.odd.springai.autoconfigure;

import org.jspecify.annotations.NullMarked;
