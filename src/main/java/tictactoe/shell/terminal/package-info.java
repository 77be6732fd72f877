/** The prompt, on JLine. Internal. */
@NullMarked
package tictactoe.shell.terminal;

import org.jspecify.annotations.NullMarked;
