/** Boards, cells, lists of moves and other values, from and to text. */
@NullMarked
package tictactoe.notation;

import org.jspecify.annotations.NullMarked;
