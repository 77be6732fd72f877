/** Where lines come from, how they become commands, and the commands about commands. */
@NullMarked
package tictactoe.shell;

import org.jspecify.annotations.NullMarked;
