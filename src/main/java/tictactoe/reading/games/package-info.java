/** Where in the records a game is, and which options would read one. */
@NullMarked
package tictactoe.reading.games;

import org.jspecify.annotations.NullMarked;
