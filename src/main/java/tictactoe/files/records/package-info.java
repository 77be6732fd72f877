/**
 * Text to numbered records: the rows of a table, or the values of JSON. It knows no game. Internal.
 */
@NullMarked
package tictactoe.files.records;

import org.jspecify.annotations.NullMarked;
