package tictactoe.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;

/** Reads a list of moves, such as {@code 5 1 9}, {@code [[2,2],[1,1]]} or {@code X 5, O 1}. */
public record MoveNotation(Geometry geometry, boolean fromZero) {
  /** Fewer moves could be the row and column of one. */
  public static final int SHORTEST_CLEAR_LIST = 3;

  public static final int SHORTEST_WHOLE_GAME = 5;

  private static final int MOST_SINGLE_DIGITS = 9;
  private static final Pattern WRAPPING = Pattern.compile("[\"'()\\[\\]]");
  private static final Pattern MARK_AND_CELL =
      Pattern.compile("(?is)(?:([xo])[\\s,:]*+)?(.*?)(?:[\\s,]++([xo]))?[,;]?");
  private static final Pattern TWO_DIGITS = Pattern.compile("(\\d)(\\d)(?:\\.0++)?");

  /** An item, with its mark told from the rest. */
  private record Item(String text, Optional<Mark> mark, String cell, boolean isCell) {
    boolean isOnlyMark() {
      return mark.isPresent() && cell.isEmpty();
    }
  }

  /**
   * The moves of a text, whether or not they are legal, or even cells.
   *
   * @throws BadText if its brackets do not match
   */
  public List<WrittenMove> parse(String text) {
    return moves(split(text));
  }

  /** As {@link #parse(String)}, where each move has an item: {@code 2,2} is then one move. */
  public List<WrittenMove> parse(List<String> texts) {
    List<String> filled = MoveSplitter.withoutFinalPadding(texts);
    if (filled.stream().anyMatch(text -> Brackets.leftOpen(text) != 0)) {
      // The table's separator has cut "(2,2)" in two.
      return parse(Words.spaced(filled.stream().map(text -> text.isBlank() ? "?" : text).toList()));
    }
    List<Item> items = filled.stream().map(this::item).toList();
    return items.size() == 1 && !items.get(0).isCell() ? parse(filled.get(0)) : moves(items);
  }

  /** How many cells a text starts with, which shows whether it is a list of moves. */
  public int countCells(String text) {
    return countCells(List.of(text));
  }

  public int countCells(List<String> texts) {
    try {
      List<WrittenMove> moves = texts.size() == 1 ? parse(texts.get(0)) : parse(texts);
      return (int) moves.stream().takeWhile(WrittenMove::isCell).count();
    } catch (BadText noList) {
      return 0;
    }
  }

  /** Opens an item that is the whole list, as {@code (5, 1, 9)} is, or a round: {@code (X5 O1)}. */
  private List<Item> split(String text) {
    List<String> texts = MoveSplitter.split(text);
    List<Item> items = new ArrayList<>();
    for (String each : texts) {
      Item item = item(each);
      boolean opens = !item.isCell() && (texts.size() == 1 || each.matches("\\([^,]*\\)"));
      if (opens && WRAPPING.matcher(each).lookingAt()) {
        items.addAll(split(each.substring(1, each.length() - 1)));
      } else if (opens && each.contains(":")) {
        Stream.of(each.split(":", -1)).map(this::item).forEach(items::add);
      } else {
        items.add(item);
      }
    }
    return items;
  }

  private Item item(String text) {
    String bare = WRAPPING.matcher(text).replaceAll(" ").strip();
    Matcher parts = MARK_AND_CELL.matcher(bare);
    // On the widest boards o1 is a cell.
    if (!parts.matches()
        || (parts.group(1) != null && WrittenCells.cell(bare, geometry, fromZero).isPresent())) {
      return new Item(text, Optional.empty(), bare, true);
    }
    String mark = parts.group(parts.group(1) == null ? 3 : 1);
    return new Item(
        text,
        Optional.ofNullable(mark).map(letter -> letter.equalsIgnoreCase("x") ? Mark.X : Mark.O),
        parts.group(2),
        WrittenCells.isCell(parts.group(2)));
  }

  private List<WrittenMove> moves(List<Item> written) {
    List<Item> items = withMarksJoined(written);
    boolean small = geometry.cellCount() <= MOST_SINGLE_DIGITS;
    if (small
        && items.size() == 1
        && items.get(0).mark().isEmpty()
        && items.get(0).cell().matches("\\d{2,}")) {
      return moves(Stream.of(items.get(0).cell().split("", 0)).map(this::item).toList());
    }
    // 22 11 33 are rows and columns, but 01 04 02 are cells.
    boolean rowsAndColumns =
        small
            && items.stream()
                .allMatch(item -> !item.isCell() || TWO_DIGITS.matcher(item.cell()).matches())
            && items.stream().anyMatch(item -> item.isCell() && !item.cell().startsWith("0"));
    return items.stream().map(item -> move(item, rowsAndColumns)).toList();
  }

  private WrittenMove move(Item item, boolean rowAndColumn) {
    String text =
        rowAndColumn ? TWO_DIGITS.matcher(item.cell()).replaceFirst("$1 $2") : item.cell();
    Optional<Cell> cell =
        item.isCell() ? WrittenCells.cell(text, geometry, fromZero) : Optional.empty();
    boolean wantsFromZero =
        cell.isEmpty() && !fromZero && WrittenCells.countsFromZero(text, geometry);
    return new WrittenMove(item.text(), item.mark(), item.isCell(), cell, wantsFromZero);
  }

  /** A mark that stands alone, as in {@code X 5}, belongs to the cell after it. */
  private static List<Item> withMarksJoined(List<Item> items) {
    List<Item> joined = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      Item item = items.get(i);
      if (item.isOnlyMark() && i + 1 < items.size() && items.get(i + 1).mark().isEmpty()) {
        Item next = items.get(++i);
        item = new Item(item.text() + " " + next.text(), item.mark(), next.cell(), next.isCell());
      }
      joined.add(item);
    }
    return joined;
  }
}
