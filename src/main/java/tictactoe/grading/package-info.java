/** Judges another program's answers and games, and keeps the counts. */
@NullMarked
package tictactoe.grading;

import org.jspecify.annotations.NullMarked;
