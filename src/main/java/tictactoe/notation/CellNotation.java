package tictactoe.notation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;

/** Cells as text: a number, a row and a column, or a letter and a row, from the top left. */
public final class CellNotation {
  private static final Pattern CELL =
      Pattern.compile("[\\s\"'(\\[]*+(-?\\d++)(?:[\\s,]++(-?\\d++))?[\\s\"')\\]]*+");

  private static final Pattern LETTERED =
      Pattern.compile("[\\s\"'(\\[]*+([a-zA-Z])(\\d++)[\\s\"')\\]]*+");

  /** In a list, only brackets make two numbers one cell. */
  private static final Pattern LIST_ITEM = Pattern.compile("\\([^()]*,[^()]*\\)|[^\\s,\\[\\]\"']+");

  /** One cell with a mark before it or after it: "x 5", "O:a1", "5 x". */
  private static final Pattern MARKED =
      Pattern.compile("(?i)[xo][\\s:]*+([a-z]?\\d{1,2}(?:, ?\\d)?)|([a-z]?\\d{1,2})\\s*+[xo]");

  private CellNotation() {}

  /** Reads {@code 5}, {@code 2 2}, {@code 2,2}, {@code (2,2)} or {@code b2}. */
  public static Cell parse(String text, Geometry geometry) {
    Matcher lettered = LETTERED.matcher(text);
    if (lettered.matches()) {
      return parseLettered(lettered, geometry);
    }
    Matcher matcher = CELL.matcher(text);
    if (!matcher.matches()) {
      String forms = "give a number from 1 to %s, or one such as b2 or 2,1";
      throw BadText.isNot(
          text, "a cell", adviceIfMarked(text).orElse(forms.formatted(geometry.cellCount())));
    }
    int first = small(matcher.group(1));
    if (matcher.group(2) == null) {
      if (first < 1 || first > geometry.cellCount()) {
        throw BadText.isNot(text, "on the board", "cells go from 1 to " + geometry.cellCount());
      }
      return new Cell(first);
    }
    int column = small(matcher.group(2));
    if (!geometry.contains(first, column)) {
      String range = "rows go from 1 to %s and columns from 1 to %s";
      throw BadText.isNot(
          text, "on the board", range.formatted(geometry.rows(), geometry.columns()));
    }
    return geometry.cellAt(first, column);
  }

  /** Reads {@code 2 4 6}, {@code 2,4,6} or {@code (1,2) (2,1)} as a set, in order. */
  public static List<Cell> parseAll(String text, Geometry geometry) {
    Stream<Cell> named = LIST_ITEM.matcher(text).results().map(it -> parse(it.group(), geometry));
    List<Cell> cells = named.sorted(Comparator.comparingInt(Cell::number)).toList();
    if (Set.copyOf(cells).size() < cells.size()) {
      throw BadText.isNot(
          text, "a list of different cells", "put a row and column in brackets, as in (2,2)");
    }
    return cells;
  }

  /** What to type instead, if the text says whose move it is, as {@code x 5} does. */
  public static Optional<String> adviceIfMarked(String text) {
    Matcher marked = MARKED.matcher(text.strip());
    if (!marked.matches()) {
      return Optional.empty();
    }
    String cell = marked.group(1) != null ? marked.group(1) : marked.group(2);
    return Optional.of("type '" + cell + "' alone, as the game knows whose turn it is");
  }

  /** As in "d4". */
  public static String lettered(Cell cell, Geometry geometry) {
    int index = cell.number() - 1;
    return letterOf(index % geometry.columns() + 1) + (index / geometry.columns() + 1);
  }

  /** The letter of a column, counting from 1. */
  public static String letterOf(int column) {
    return Character.toString('a' + column - 1);
  }

  private static Cell parseLettered(Matcher cell, Geometry geometry) {
    int column = Character.toLowerCase(cell.group(1).charAt(0)) - 'a' + 1;
    int row = small(cell.group(2));
    if (!geometry.contains(row, column)) {
      String last = letterOf(geometry.columns());
      String range = "columns go from a to " + last + " and rows from 1 to " + geometry.rows();
      throw BadText.isNot(cell.group(), "on the board", adviceIfMarked(cell.group()).orElse(range));
    }
    return geometry.cellAt(row, column);
  }

  /** The number, or 0, which is as far off the board, if it has too many digits. */
  private static int small(String digits) {
    return digits.length() > 9 ? 0 : Integer.parseInt(digits);
  }
}
