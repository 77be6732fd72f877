/** Can this side force a line? Bitboards only. Internal. */
@NullMarked
package tictactoe.search;

import org.jspecify.annotations.NullMarked;
