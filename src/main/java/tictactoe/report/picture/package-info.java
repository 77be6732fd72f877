/** Boards, analyses and game trees as SVG. Internal. */
@NullMarked
package tictactoe.report.picture;

import org.jspecify.annotations.NullMarked;
