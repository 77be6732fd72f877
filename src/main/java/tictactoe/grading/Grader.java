package tictactoe.grading;

import java.util.List;
import java.util.Optional;
import tictactoe.report.GradedRow;
import tictactoe.rules.Board;

/** Grades one kind of answer, for one run of {@code grade}. */
public interface Grader {
  /**
   * The answer's row, whether it passed or not, unless the board is set aside in the book.
   *
   * @param answer nothing if the program gave no line for the board
   */
  Optional<GradedRow> grade(long line, Board board, Optional<String> answer, GradeBook book);

  /** What else the summary should say. */
  default List<String> notes() {
    return List.of();
  }
}
