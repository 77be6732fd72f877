package tictactoe.report;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tictactoe.engine.Outcome;
import tictactoe.engine.Solution;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Verdict;

/**
 * One board, as a row of CSV. No field can hold a comma, so none is quoted.
 *
 * @param solving whether the row has the solver's columns
 * @param solution what goes in them; none for an unreachable board
 */
public record PositionRow(Board board, boolean solving, Optional<Solution> solution)
    implements Report {
  public static String header(boolean solving) {
    return "board,result,reachable,turn" + (solving ? ",value,plies,best" : "");
  }

  @Override
  public String text(Style style) {
    Verdict verdict = board.verdict();
    String row =
        String.join(
            ",",
            BoardNotation.format(board),
            Words.of(verdict.result()),
            Boolean.toString(verdict.isReachable()),
            verdict.turn().map(Words::of).orElse(""));
    return solving
        ? String.join(
            ",",
            row,
            outcome().map(Words::of).orElse(""),
            plies().isPresent() ? Integer.toString(plies().getAsInt()) : "",
            best().map(Words::spaced).orElse(""))
        : row;
  }

  @Override
  public Json json() {
    return withSolution(Json.of(board));
  }

  Json withSolution(Json json) {
    return solving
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
    return solution.map(Solution::best).filter(cells -> !cells.isEmpty());
  }
}
