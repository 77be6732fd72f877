package tictactoe.report;

import tictactoe.engine.Solution;
import tictactoe.engine.Value;
import tictactoe.rules.Position;

/** Who wins with best play, how soon, and one move that achieves it. */
public record SolutionReport(Position position, Solution solution) implements Report {
  @Override
  public String text(Style style, int width) {
    String move = solution.value().isExact() ? "\nA best move: " : "\nA move that achieves it: ";
    return headline(position, solution.value())
        + solution.cell().map(cell -> move + cell + ".").orElse("");
  }

  @Override
  public Json json() {
    return Json.of(position.board()).with(solution.value()).with("cell", solution.cell());
  }

  /** As in "O to move. With best play: X wins in 2." */
  static String headline(Position position, Value value) {
    String more =
        value.outcome().winner().isPresent()
            ? "a longer --time may prove how soon"
            : Phrases.MORE_TIME;
    String caveat = value.isExact() ? "" : " (" + more + ")";
    return position.turn() + " to move. With best play: " + Phrases.of(value) + caveat + ".";
  }
}
