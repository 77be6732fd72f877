/** Saved games, and what the prompt keeps between runs: the scores and the last game. */
@NullMarked
package tictactoe.saving;

import org.jspecify.annotations.NullMarked;
