/** What a position is worth, and what to play. No Spring, no printing. */
@NullMarked
package tictactoe.engine;

import org.jspecify.annotations.NullMarked;
