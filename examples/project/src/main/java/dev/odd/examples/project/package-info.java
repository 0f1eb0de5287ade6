/** File and shell access for the framework examples. */
@NullMarked
package dev.odd.examples.project;

import org.jspecify.annotations.NullMarked;
