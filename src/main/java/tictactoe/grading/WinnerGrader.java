package tictactoe.grading;

import java.util.List;
import java.util.Optional;
import tictactoe.grading.Grading.Grade;
import tictactoe.reading.boards.Signs;
import tictactoe.report.GradedRow;
import tictactoe.rules.Board;
import tictactoe.rules.Result;

/** Grades the results that a program names, in words or in the file's own signs. */
public record WinnerGrader(Signs signs) implements Grader {
  @Override
  public Optional<GradedRow> grade(
      long line, Board board, Optional<String> answer, GradeBook book) {
    Result result = board.verdict().result();
    Optional<Result> named =
        answer.flatMap(text -> bySign(text, result).or(() -> ResultWords.parse(text)));
    if (named.isEmpty()) {
      answer.ifPresent(text -> book.notUnderstood(text, line));
    }
    Grade grade = named.equals(Optional.of(result)) ? Grade.PASSED : Grade.WRONG;
    return book.enter(
        answer.isPresent() ? grade : Grade.UNANSWERED, line, board, named, List.of(result));
  }

  /** The empty sign says that nobody has won, which is true of a draw too. */
  private Optional<Result> bySign(String text, Result result) {
    Result nobody = result == Result.DRAW ? Result.DRAW : Result.NONE;
    Optional<String> cell =
        signs.cell(text).or(() -> signs.cell(text.replaceFirst("(?<=[^.!])[.!]++$", "")));
    return cell.filter(any -> !signs.equals(Signs.USUAL))
        .map(sign -> ResultWords.parse(sign).orElse(nobody));
  }
}
