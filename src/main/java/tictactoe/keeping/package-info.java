/** What the prompt keeps between runs: the scores and the last game. Internal. */
@NullMarked
package tictactoe.keeping;

import org.jspecify.annotations.NullMarked;
