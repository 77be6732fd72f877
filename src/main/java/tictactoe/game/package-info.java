/** The game in progress: the only state that outlives a command. */
@NullMarked
package tictactoe.game;

import org.jspecify.annotations.NullMarked;
