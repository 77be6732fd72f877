/** The application's entry point. */
@NullMarked
package tictactoe;

import org.jspecify.annotations.NullMarked;
