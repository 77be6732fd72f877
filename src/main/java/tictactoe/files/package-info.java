/** Saved games, files of boards, and bounded reading of lines. */
@NullMarked
package tictactoe.files;

import org.jspecify.annotations.NullMarked;
