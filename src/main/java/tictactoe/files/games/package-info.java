/** What a game looks like in a file, or at the prompt: a list of moves. Internal. */
@NullMarked
package tictactoe.files.games;

import org.jspecify.annotations.NullMarked;
