/** Saved games, and what the prompt keeps between runs: the scores and the games. */
@NullMarked
package tictactoe.saving;

import org.jspecify.annotations.NullMarked;
