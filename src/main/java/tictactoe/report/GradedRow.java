package tictactoe.report;

import java.util.List;
import java.util.Optional;
import tictactoe.notation.BoardNotation;
import tictactoe.rules.Board;

/**
 * An answer that failed, as a row of CSV. It holds none of the file's own text.
 *
 * @param answer the number or result as it was understood, if it was
 * @param expected the numbers or the result that would have passed
 */
public record GradedRow(long line, Board board, Optional<?> answer, String grade, List<?> expected)
    implements Report {
  public static final String HEADER = "line,board,answer,grade,expected";

  @Override
  public String text(Style style, int width) {
    return Json.csv(line, BoardNotation.format(board), answer, grade, expected);
  }

  @Override
  public Json json() {
    return Json.of(board)
        .with("line", line)
        .with("answer", answer)
        .with("grade", grade)
        .with("expected", expected);
  }
}
