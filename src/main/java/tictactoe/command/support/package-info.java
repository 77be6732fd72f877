/** What the commands share, with each other and with the shell that runs them. */
@NullMarked
package tictactoe.command.support;

import org.jspecify.annotations.NullMarked;
