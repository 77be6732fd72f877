/** Can this side force a line? Bitboards only. */
@NullMarked
package tictactoe.search;

import org.jspecify.annotations.NullMarked;
