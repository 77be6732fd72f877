package tictactoe.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Result;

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
    return String.join(
        ",",
        Long.toString(line),
        BoardNotation.format(board),
        answer.map(GradedRow::word).orElse(""),
        grade,
        expected.stream().map(GradedRow::word).collect(joining(" ")));
  }

  @Override
  public Json json() {
    return Json.of(board)
        .with("line", line)
        .with("answer", answer)
        .with("grade", grade)
        .with("expected", expected);
  }

  private static String word(Object value) {
    return value instanceof Result result ? Words.of(result) : value.toString();
  }
}
