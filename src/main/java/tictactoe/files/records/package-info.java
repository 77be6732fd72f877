/**
 * Text to rows of fields or to JSON tokens, with their line numbers. It knows no game. Internal.
 */
@NullMarked
package tictactoe.files.records;

import org.jspecify.annotations.NullMarked;
