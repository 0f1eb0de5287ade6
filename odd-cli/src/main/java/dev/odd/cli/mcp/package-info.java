/** The MCP server. */
@NullMarked
package dev.odd.cli.mcp;

import org.jspecify.annotations.NullMarked;
