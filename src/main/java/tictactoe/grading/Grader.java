package tictactoe.grading;

import java.util.List;
import java.util.Optional;
import tictactoe.report.GradedRow;
import tictactoe.rules.Board;

/** Grades one kind of answer, for one run of {@code grade}. */
public interface Grader {
  /**
   * Enters an answer in the book, and returns its row if it fails.
   *
   * @param answer nothing if the program gave no line for the board
   */
  Optional<GradedRow> grade(long line, Board board, Optional<String> answer, GradeBook book);

  /** What else the summary should say. */
  default List<String> notes() {
    return List.of();
  }
}
