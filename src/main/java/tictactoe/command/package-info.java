/** The commands, and nothing else: each parses, calls, and hands on a report. */
@NullMarked
package tictactoe.command;

import org.jspecify.annotations.NullMarked;
