/** Where in the records a board is, and which options would read one. */
@NullMarked
package tictactoe.reading.boards;

import org.jspecify.annotations.NullMarked;
