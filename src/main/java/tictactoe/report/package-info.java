/** A command's result, as text or JSON. */
@NullMarked
package tictactoe.report;

import org.jspecify.annotations.NullMarked;
