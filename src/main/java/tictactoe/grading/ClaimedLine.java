package tictactoe.grading;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Line;
import tictactoe.rules.Mark;

/**
 * A line that is said to win, as {@code 1-2-3} is in {@code X wins: 1-2-3}.
 *
 * @param cells their numbers, which need not be on the board
 */
public record ClaimedLine(String text, Optional<Mark> owner, List<String> cells) {
  /** The cells are joined by hyphens, or else by spaces, or else by commas. */
  private static final Pattern LINE =
      Pattern.compile(
          "(?i)(?:([xo]) *+)?(\\d++(?:(?: *+- *+\\d++)++|(?: ++\\d++)++|(?:, *+\\d++)*+))");

  /** Those that follow the result in a verdict, if any do. */
  public static List<ClaimedLine> allIn(String verdict) {
    return LINE.matcher(ResultWords.linesOf(verdict)).results().map(ClaimedLine::of).toList();
  }

  /** The cells may be in any order, and be a part of a longer run if they would win alone. */
  public boolean winsOn(Board board) {
    return cells.size() >= board.geometry().inARow()
        && board.verdict().lines().stream().anyMatch(this::isPartOf);
  }

  private boolean isPartOf(Line run) {
    List<String> its = run.cells().stream().map(Cell::toString).toList();
    return owner.orElse(run.mark()) == run.mark()
        && IntStream.rangeClosed(0, its.size() - cells.size())
            .anyMatch(start -> cells.containsAll(its.subList(start, start + cells.size())));
  }

  private static ClaimedLine of(MatchResult line) {
    Optional<Mark> owner = Optional.ofNullable(line.group(1)).flatMap(Words::mark);
    return new ClaimedLine(line.group(), owner, List.of(line.group(2).split("\\D++", 0)));
  }
}
