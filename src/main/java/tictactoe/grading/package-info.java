/** Judges another program's answers and games, and keeps the counts. Internal. */
@NullMarked
package tictactoe.grading;

import org.jspecify.annotations.NullMarked;
