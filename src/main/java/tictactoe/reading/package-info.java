/** A data file as records: rows of a table, or values in JSON. It knows no game. */
@NullMarked
package tictactoe.reading;

import org.jspecify.annotations.NullMarked;
