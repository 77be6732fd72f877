/** What a board looks like in a file, and which options would read one. Internal. */
@NullMarked
package tictactoe.files.boards;

import org.jspecify.annotations.NullMarked;
