package tictactoe.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tictactoe.engine.Analysis;
import tictactoe.engine.Analysis.Option;
import tictactoe.engine.Outcome;
import tictactoe.engine.Value;
import tictactoe.report.Style.Ink;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;

/** The board with each free cell's value drawn in it, then the moves with their reasons. */
public record AnalysisReport(Position position, Analysis analysis) implements Report {
  private static final int SCREEN_WIDTH = 80;

  @Override
  public String text(Style style) {
    List<String> lines = new ArrayList<>();
    boolean brief = position.geometry().columns() * (boxWidth(Phrases::of) + 1) > SCREEN_WIDTH;
    lines.add(grid(brief ? AnalysisReport::brief : Phrases::of, style));
    lines.add("");
    lines.add(SolutionReport.headline(position, analysis.value()));
    if (brief) {
      lines.add("In the grid, X3 is 'X wins in 3', = is a draw and ? is unknown.");
    }
    lines.addAll(moves(style));
    if (!analysis.line().isEmpty()) {
      lines.add(
          "Best line: "
              + String.join(
                  ", ",
                  analysis.line().stream().map(move -> move.mark() + " " + move.cell()).toList())
              + ".");
    }
    return String.join("\n", lines);
  }

  @Override
  public Json json() {
    List<Json> moves =
        analysis.options().stream()
            .map(
                option ->
                    new Json()
                        .with("cell", option.cell())
                        .with(option.value())
                        .with("reason", Phrases.of(option.reason())))
            .toList();
    return Json.of(position.board())
        .with(analysis.value())
        .with("best", analysis.best())
        .with("moves", moves);
  }

  /** Two lines to a cell: its number or mark, and its value. Stars mark the best. */
  private String grid(Function<Value, String> label, Style style) {
    int width = boxWidth(label);
    List<Cell> best = analysis.best();
    Grid grid = new Grid(position.board(), Optional.empty(), style);
    Function<Cell, String> top =
        cell ->
            best.contains(cell)
                ? centre(style.paint(Ink.STRONG, "*" + cell + "*"), width)
                : centre(grid.numberOrMark(cell), width);
    Function<Cell, String> bottom =
        cell ->
            analysis.options().stream()
                .filter(option -> option.cell().equals(cell))
                .map(Option::value)
                .map(value -> centre(style.paint(ink(value), label.apply(value)), width))
                .findFirst()
                .orElse(" ".repeat(width));
    return grid.boxes(width, List.of(top, bottom));
  }

  private List<String> moves(Style style) {
    List<Cell> best = analysis.best();
    Columns columns = new Columns();
    for (Option option : analysis.options()) {
      columns.add(
          (best.contains(option.cell()) ? "* " : "  ") + option.cell(),
          style.paint(ink(option.value()), Phrases.of(option.value())),
          Phrases.of(option.reason()));
    }
    return columns.lines();
  }

  private int boxWidth(Function<Value, String> label) {
    int longest =
        analysis.options().stream()
            .mapToInt(option -> label.apply(option.value()).length())
            .max()
            .orElse(0);
    boolean crowded = position.geometry().columns() * 6 > SCREEN_WIDTH;
    // An odd width puts a mark in the middle. The least is that of a starred number.
    return crowded ? Math.max(longest, "*64*".length()) : Math.max(longest + 2, 5) | 1;
  }

  private Ink ink(Value value) {
    if (value.outcome() == Outcome.UNKNOWN) {
      return Ink.FAINT;
    }
    if (value.outcome() == Outcome.winFor(position.turn().other())) {
      return Ink.BAD;
    }
    return value.equals(analysis.value()) ? Ink.GOOD : Ink.MIDDLING;
  }

  private static String brief(Value value) {
    return switch (value.outcome()) {
      case DRAW -> "=";
      case UNKNOWN -> "?";
      case X, O -> value.outcome().name() + (value.isExact() ? Phrases.winnersMoves(value) : "");
    };
  }

  private static String centre(String text, int width) {
    int room = width - Style.width(text);
    return " ".repeat(room / 2) + text + " ".repeat(room - room / 2);
  }
}
