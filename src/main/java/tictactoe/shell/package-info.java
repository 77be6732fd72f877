/** One run, from its arguments to its exit status. */
@NullMarked
package tictactoe.shell;

import org.jspecify.annotations.NullMarked;
