/** One small reader for each format of a file of boards. Internal. */
@NullMarked
package tictactoe.files.boards;

import org.jspecify.annotations.NullMarked;
