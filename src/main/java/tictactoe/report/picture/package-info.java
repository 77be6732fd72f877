/** Boards, analyses and game trees as SVG. */
@NullMarked
package tictactoe.report.picture;

import org.jspecify.annotations.NullMarked;
