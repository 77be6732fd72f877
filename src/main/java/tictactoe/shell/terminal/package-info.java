/** The prompt, on JLine. */
@NullMarked
package tictactoe.shell.terminal;

import org.jspecify.annotations.NullMarked;
