package tictactoe.report;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tictactoe.engine.Outcome;
import tictactoe.engine.Solution;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Verdict;

/**
 * One board, as a row of CSV. No field can hold a comma, so none is quoted.
 *
 * @param line where a file had the board, if one did
 * @param cells the board as CSV is to spell it
 * @param solution what goes in the solver's columns; none for an unreachable board
 */
public record PositionRow(
    Optional<Long> line, Board board, String cells, Detail detail, Optional<Solution> solution)
    implements Report {
  /** Which columns follow the board. */
  public enum Detail {
    BARE(""),
    VERDICT(",result,reachable,turn"),
    SOLUTION(VERDICT.header + ",value,plies,best");

    public final String header;

    Detail(String header) {
      this.header = header;
    }
  }

  @Override
  public String text(Style style, int width) {
    String row = line.isPresent() ? Json.csv(line, cells) : cells;
    if (detail == Detail.BARE) {
      return row;
    }
    Verdict verdict = board.verdict();
    row = Json.csv(row, verdict.result(), verdict.isReachable(), verdict.turn());
    return detail == Detail.SOLUTION ? Json.csv(row, outcome(), plies(), best()) : row;
  }

  @Override
  public Json json() {
    Json json = Json.of(board);
    line.ifPresent(number -> json.with("line", number));
    return detail == Detail.SOLUTION
        ? json.with("value", outcome()).with("plies", plies()).with("best", best())
        : json;
  }

  private Optional<Outcome> outcome() {
    return solution.map(solved -> solved.value().outcome());
  }

  private OptionalInt plies() {
    return solution.map(solved -> solved.value().plies()).orElse(OptionalInt.empty());
  }

  private Optional<List<Cell>> best() {
    return solution.map(Solution::best).filter(found -> !found.isEmpty());
  }
}
