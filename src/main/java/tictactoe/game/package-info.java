/** The game in progress, and its steps to undo. */
@NullMarked
package tictactoe.game;

import org.jspecify.annotations.NullMarked;
