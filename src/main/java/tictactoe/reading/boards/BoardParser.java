package tictactoe.reading.boards;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Optional;
import tictactoe.notation.BadText;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Brackets;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Scan;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** A board among the fields of a row, or as a JSON value. */
public record BoardParser(Geometry geometry, Signs signs) {
  /** Whether a field is one cell, so that a board which starts there takes a field for each. */
  boolean isCell(String field) {
    boolean whole =
        field.length() >= geometry.cellCount() && signs.scan(field).isExactly(geometry.cellCount());
    return !whole && signs.cell(field).isPresent();
  }

  Optional<Board> ofFields(List<String> fields) {
    if (fields.size() == 1) {
      return hasCellBesideList(fields.get(0)) ? Optional.empty() : packed(fields.get(0));
    }
    StringBuilder cells = new StringBuilder();
    int openBrackets = 0;
    for (int i = 0; i < fields.size() && cells.length() == i; i++) {
      String field = fields.get(i);
      boolean plain = field.length() == 1 || !hasCellBesideList(field);
      cells.append(plain ? signs.cell(field).orElse("") : "");
      openBrackets += Brackets.leftOpen(field);
    }
    // With half a pair of brackets these are only a part of a list, and a neighbour of it.
    return openBrackets == 0 && cells.length() == fields.size()
        ? grids().board(cells.toString())
        : Optional.empty();
  }

  /** A string, a list of cells, or a list of rows. */
  Optional<Board> ofItems(List<String> items) {
    GridParser grids = grids();
    if (items.size() != 1) {
      return grids
          .cells(items, 1, geometry.cellCount())
          .flatMap(grids::board)
          .or(() -> grids.ofRows(items));
    }
    String text = items.get(0);
    if (text.length() < geometry.cellCount() - 1) {
      return Optional.empty();
    }
    if (signs.scan(text).isExactly(geometry.cellCount())) {
      return packed(text);
    }
    return grids
        .ofRows(List.of(text.split("\r?\n|/", 0)))
        .or(() -> grids.row(text, 1, geometry.cellCount()).flatMap(grids::board));
  }

  /** With {@code --marks #,o,.} a leading # is a cell, and so starts no comment. */
  boolean startsWithCell(String line) {
    return isCell(line.strip().substring(0, 1));
  }

  /** Such fields read as the empty board, but so would any padding, so they prove nothing. */
  boolean hasOnlyBlanks(List<String> fields) {
    String place = String.join(",", fields);
    return place.contains(",") && place.replace(",", "").isBlank();
  }

  /**
   * Whether a row that does not read was meant as a board, and is no title or header. It was if it
   * is mostly cells, or repeats its fields as {@code 1,1,0,2,2} does.
   */
  boolean looksLikeBoard(List<String> fields) {
    List<String> filled = fields.stream().map(String::strip).filter(not(String::isEmpty)).toList();
    long cells = filled.stream().filter(field -> signs.cell(field).isPresent()).count();
    long alike = Math.max(cells, filled.size() - filled.stream().distinct().count());
    int blanks = fields.size() - filled.size();
    return (alike > 0
            && (alike + blanks > geometry.cellCount() / 2 || cells + blanks == fields.size()))
        || fields.stream().anyMatch(field -> looksLikeBoard(field, fields.size() == 1));
  }

  String problem(String text) {
    String marks = signs.own().isEmpty() ? "x, o or '.'" : "the --marks";
    return "%s is not a %s board, which is %s cells of %s."
        .formatted(Excerpt.of(text), geometry.size(), geometry.cellCount(), marks);
  }

  /**
   * In {@code ['x', 'o', ''] x} the label would fill the blank cell. R's {@code [1]} is no list.
   */
  private boolean hasCellBesideList(String field) {
    int open = field.indexOf('[');
    int close = field.lastIndexOf(']');
    return (open > 0 && isSign(field.substring(0, open)))
        || (close >= 0 && !field.contains("[1]") && isSign(field.substring(close + 1)));
  }

  private boolean isSign(String text) {
    return !signs.scan(text.strip()).cells().isEmpty();
  }

  private boolean looksLikeBoard(String field, boolean alone) {
    int count = geometry.cellCount();
    String bare = field.strip();
    Scan scan = signs.scan(bare);
    boolean mostlyCells = scan.cells().length() > Math.max(scan.strays().length(), count / 2);
    if (scan.hasMark()
        && (mostlyCells || (scan.strays().isEmpty() && (alone || field.length() >= count)))) {
      return true;
    }
    // Dashes or stars alone underline a title, unless there are about as many as a board has cells.
    return (mostlyCells && Math.abs(scan.cells().length() - count) <= 1)
        || (bare.length() == count
            && bare.chars().distinct().count() <= 3
            && bare.chars().anyMatch(Character::isLetterOrDigit));
  }

  private Optional<Board> packed(String text) {
    Scan scan = signs.scan(text);
    try {
      return scan.isExactly(geometry.cellCount())
          ? Optional.of(BoardNotation.parse(signs.own().isEmpty() ? text : scan.cells(), geometry))
          : Optional.empty();
    } catch (BadText rowsOfTheWrongLength) {
      return Optional.empty();
    }
  }

  private GridParser grids() {
    return new GridParser(geometry, signs);
  }
}
