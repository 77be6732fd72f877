package tictactoe.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.engine.Analysis;
import tictactoe.notation.Words;
import tictactoe.rules.Cell;
import tictactoe.rules.Move;
import tictactoe.rules.Position;

/**
 * The board with each free cell's value drawn in it, then the moves with their reasons.
 *
 * @param all whether each move gets a line of its own, however many screens that takes
 */
public record AnalysisReport(Position position, Analysis analysis, boolean all) implements Report {
  /** As many as fit a line of the screen. */
  private static final int MAX_LINE_MOVES = 11;

  @Override
  public String text(Style style, int width) {
    List<String> lines = new ArrayList<>(new ValueGrid(position, analysis, style, width).lines());
    lines.add("");
    lines.add(SolutionReport.headline(position, analysis.value()));
    if (analysis.value().isWinFor(position.turn().other())) {
      lines.add(lastStand());
    }
    List<String> ending = ending(width);
    MoveList moves = new MoveList(analysis, position.turn(), style, width);
    lines.addAll(all ? moves.each() : moves.within(Screen.HEIGHT - lines.size() - ending.size()));
    lines.addAll(ending);
    return String.join("\n", lines);
  }

  @Override
  public Json json() {
    List<Json> moves = new ArrayList<>();
    for (Analysis.Option option : analysis.options()) {
      Json move = new Json().with("cell", option.cell()).with(option.value());
      moves.add(move.with("reason", ReasonText.of(option.reason())).with("traps", option.traps()));
    }
    return Json.of(position.board())
        .with(analysis.value())
        .with("best", analysis.best())
        .with("moves", moves)
        .with("guesses", Optional.of(analysis.guesses()).filter(cells -> !cells.isEmpty()));
  }

  private String lastStand() {
    List<Cell> best = analysis.best();
    if (best.isEmpty()) {
      return "Every move loses.";
    }
    if (best.size() == analysis.options().size()) {
      return "Every move loses, and none holds out longer than another.";
    }
    String cells =
        best.size() > MAX_LINE_MOVES
            ? best.size() + " cells ('analyze --all' says which)"
            : Words.and(best);
    return "Every move loses; " + cells + (best.size() == 1 ? " holds" : " hold") + " out longest.";
  }

  private List<String> ending(int width) {
    List<Cell> guesses = analysis.guesses();
    if (!guesses.isEmpty()) {
      String lead = guesses.size() == 1 ? "A guess" : "Guesses";
      return List.of(lead + ", not proven best: " + Words.or(guesses) + ".");
    }
    if (analysis.value().isWinFor(position.turn()) && !analysis.value().isExact()) {
      return List.of(
          "A proven win, though another may be quicker: " + analysis.options().get(0).cell() + ".");
    }
    List<Move> line = analysis.line();
    if (line.size() < 2) {
      return List.of();
    }
    List<Move> shown = all ? line : line.subList(0, Math.min(line.size(), MAX_LINE_MOVES));
    boolean whole = shown.size() == analysis.value().plies().orElse(position.board().freeCount());
    return Screen.lines("Best line: " + CellNames.NUMBERS.of(shown) + (whole ? "." : "..."), width);
  }
}
