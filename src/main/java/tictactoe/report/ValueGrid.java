package tictactoe.report;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tictactoe.engine.Analysis;
import tictactoe.engine.Analysis.Option;
import tictactoe.engine.Outcome;
import tictactoe.engine.Value;
import tictactoe.notation.Words;
import tictactoe.report.Style.Ink;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** A board with each free cell's value drawn in it, as fully as the screen has room for. */
final class ValueGrid {
  /** A box takes three lines of the screen, and more rows would leave none for the reasons. */
  private static final int MAX_BOXED_ROWS = 4;

  /** As in "*28 X12|". */
  private static final int ONE_LINE_WIDTH = 8;

  private final Position position;
  private final Analysis analysis;
  private final Style style;
  private final int screenWidth;
  private final Grid grid;
  private final List<Cell> starred;
  private final Map<Cell, Value> values;

  ValueGrid(Position position, Analysis analysis, Style style, int screenWidth) {
    this.position = position;
    this.analysis = analysis;
    this.style = style;
    this.screenWidth = screenWidth;
    grid = new Grid(position.board(), Optional.empty(), style, screenWidth);
    starred = analysis.recommended(position.turn());
    values =
        analysis.options().stream()
            .filter(option -> !option.value().equals(Value.UNKNOWN))
            .collect(toMap(Option::cell, Option::value));
  }

  List<String> lines() {
    Geometry geometry = position.geometry();
    boolean tall = geometry.rows() > MAX_BOXED_ROWS;
    if (!tall && fits(longest(Phrases::of) + 3)) {
      return boxes(Phrases::of).lines().toList();
    }
    String brief = tall && fits(ONE_LINE_WIDTH) ? oneLineCells() : boxes(ValueGrid::brief);
    return Stream.concat(brief.lines(), key().stream()).toList();
  }

  /** The colour of a move's value. */
  static Ink ink(Value move, Value position, Mark mover) {
    if (move.outcome() == Outcome.UNKNOWN) {
      return Ink.FAINT;
    }
    if (move.isWinFor(mover.other())) {
      return Ink.BAD;
    }
    return move.equals(position) ? Ink.GOOD : Ink.MIDDLING;
  }

  private boolean fits(int cellWidth) {
    return position.geometry().columns() * cellWidth - 1 <= screenWidth;
  }

  /** Two lines to a cell: its number or mark, and its value. */
  private String boxes(Function<Value, String> label) {
    // An odd width puts a mark in the middle. The least is that of a starred number.
    int roomy = Math.max(longest(label) + 2, 5) | 1;
    int width = fits(roomy + 1) ? roomy : Math.max(longest(label), "*64*".length());
    Function<Cell, String> top = cell -> centre(name(cell, "*"), width);
    Function<Cell, String> bottom = cell -> centre(value(cell, label), width);
    return grid.boxes(width, values.isEmpty() ? List.of(top) : List.of(top, bottom));
  }

  private String oneLineCells() {
    int valueWidth = values.isEmpty() ? 0 : longest(ValueGrid::brief);
    int gap = fits(valueWidth + 6) && valueWidth > 0 ? 1 : 0;
    return grid.unruled(
        "*28 ".length() + valueWidth + gap,
        cell -> {
          String number = " ".repeat(3 - Style.width(name(cell, ""))) + name(cell, "");
          String value = value(cell, ValueGrid::brief);
          return number + " " + value + " ".repeat(valueWidth + gap - Style.width(value));
        });
  }

  private String name(Cell cell, String afterStarred) {
    return starred.contains(cell)
        ? style.paint(Ink.STRONG, "*" + cell + afterStarred)
        : grid.numberOrMark(cell);
  }

  private String value(Cell cell, Function<Value, String> label) {
    Value value = values.get(cell);
    return value == null
        ? ""
        : style.paint(ink(value, analysis.value(), position.turn()), label.apply(value));
  }

  private int longest(Function<Value, String> label) {
    return values.values().stream().map(label).mapToInt(String::length).max().orElse(0);
  }

  /** What the short labels mean, by examples from this board. */
  private Optional<String> key() {
    List<String> parts = new ArrayList<>();
    analysis.options().stream()
        .map(Option::value)
        .filter(value -> value.outcome().winner().isPresent())
        .findFirst()
        .ifPresent(win -> parts.add(brief(win) + " is '" + Phrases.of(win) + "'"));
    if (values.containsValue(Value.DRAW)) {
      parts.add("= is a draw");
    }
    if (!parts.isEmpty() && values.size() < analysis.options().size()) {
      parts.add("a bare number is unknown");
    }
    return Optional.of(parts).filter(not(List::isEmpty)).map(all -> "Here " + Words.and(all) + ".");
  }

  private static String brief(Value value) {
    return value
        .outcome()
        .winner()
        .map(winner -> winner.name() + (value.isExact() ? Phrases.winnersMoves(value) : ""))
        .orElse("=");
  }

  private static String centre(String text, int width) {
    int room = width - Style.width(text);
    return " ".repeat(room / 2) + text + " ".repeat(room - room / 2);
  }
}
