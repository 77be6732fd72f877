package tictactoe.notation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;

/** Reads a list of moves, such as {@code 5 1 9}, {@code [[2,2],[1,1]]} or {@code X 5, O 1}. */
public final class MoveNotation {
  /** Fewer moves could be the row and column of one. */
  public static final int SHORTEST_CLEAR_LIST = 3;

  private static final int MOST_SINGLE_DIGITS = 9;
  private static final int MOST_KNOWN = 500;
  private static final Set<String> RESULTS = Set.of("1-0", "0-1", "1/2-1/2", "*");
  private static final Pattern WRAPPING = Pattern.compile("[\"'()\\[\\]]");
  private static final Pattern MARK_AND_CELL =
      Pattern.compile("(?is)(?:([xo])[\\s,:]*+)?(.*?)(?:[\\s,]++([xo]))?[,;]?");
  private static final Pattern SEVERAL_DIGITS = Pattern.compile("\\d{2,}");
  private static final Pattern TWO_DIGITS = Pattern.compile("(\\d)(\\d)(?:\\.0++)?");

  private final Geometry geometry;
  private final boolean fromZero;

  /** A log repeats the same few items, so each is parsed only once. */
  private final Map<String, WrittenMove> known = new HashMap<>();

  public MoveNotation(Geometry geometry, boolean fromZero) {
    this.geometry = geometry;
    this.fromZero = fromZero;
  }

  /**
   * The moves of a text, whether or not they are legal, or even cells.
   *
   * @throws BadText if its brackets do not match
   */
  public List<WrittenMove> parse(String text) {
    List<WrittenMove> items = withoutResult(withMarksJoined(split(text)));
    boolean runTogether =
        items.size() == 1
            && items.get(0).mark().isEmpty()
            && SEVERAL_DIGITS.matcher(items.get(0).place()).matches()
            && geometry.cellCount() <= MOST_SINGLE_DIGITS;
    return runTogether
        ? parseEach(items.get(0).place().chars().mapToObj(Character::toString).toList())
        : inPairs(items);
  }

  /** As {@link #parse(String)}, where each move has an item: {@code 2,2} is then one move. */
  public List<WrittenMove> parse(List<String> texts) {
    List<String> filled = MoveSplitter.withoutFinalPadding(texts);
    if (filled.stream().anyMatch(text -> Brackets.leftOpen(text) != 0)) {
      // The table's separator has cut "(2,2)" in two.
      return parse(Words.spaced(filled.stream().map(text -> text.isBlank() ? "?" : text).toList()));
    }
    boolean isList =
        filled.size() == 1
            && (!item(filled.get(0)).isCell() || filled.get(0).matches("\\s*\\d+\\s*"));
    return isList ? parse(filled.get(0)) : parseEach(filled);
  }

  /** As {@link #parse(List)}, but no text is ever taken for a list, or for a part of a move. */
  public List<WrittenMove> parseEach(List<String> texts) {
    List<WrittenMove> items =
        MoveSplitter.withoutFinalPadding(texts).stream().map(this::item).toList();
    return inPairs(withoutResult(withMarksJoined(items)));
  }

  /** Whether a text starts with too many cells to be one. */
  public boolean isList(String text) {
    try {
      return parse(text).stream().takeWhile(WrittenMove::isCell).count() >= SHORTEST_CLEAR_LIST;
    } catch (BadText noList) {
      return false;
    }
  }

  /** Opens an item that is the whole list, as {@code (5, 1, 9)} is, or a round: {@code (X5 O1)}. */
  private List<WrittenMove> split(String text) {
    List<String> texts = MoveSplitter.split(text);
    List<WrittenMove> items = new ArrayList<>();
    for (String each : texts) {
      WrittenMove item = item(each);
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

  private WrittenMove item(String text) {
    if (known.size() > MOST_KNOWN) {
      known.clear();
    }
    return known.computeIfAbsent(text, this::parseItem);
  }

  private WrittenMove parseItem(String text) {
    String bare = WRAPPING.matcher(text).replaceAll(" ").strip();
    Matcher parts = MARK_AND_CELL.matcher(bare);
    // On the widest boards o1 is a cell.
    if (!parts.matches() || WrittenCells.cell(bare, geometry, fromZero).isPresent()) {
      return move(text, Optional.empty(), bare);
    }
    String mark = parts.group(parts.group(1) == null ? 3 : 1);
    return move(text, Optional.ofNullable(mark).flatMap(Words::mark), parts.group(2));
  }

  private WrittenMove move(String text, Optional<Mark> mark, String place) {
    Optional<Cell> cell = WrittenCells.cell(place, geometry, fromZero);
    boolean wantsZero = cell.isEmpty() && !fromZero && WrittenCells.countsFromZero(place, geometry);
    return new WrittenMove(text, mark, place, WrittenCells.isCell(place), cell, wantsZero);
  }

  /** On a small board 22 11 33 are rows and columns, but 01 04 02 are cells. */
  private List<WrittenMove> inPairs(List<WrittenMove> items) {
    boolean rowsAndColumns =
        geometry.cellCount() <= MOST_SINGLE_DIGITS
            && items.stream()
                .allMatch(it -> !it.isCell() || TWO_DIGITS.matcher(it.place()).matches())
            && items.stream().anyMatch(it -> it.isCell() && !it.place().startsWith("0"));
    return rowsAndColumns ? items.stream().map(this::asRowAndColumn).toList() : items;
  }

  private WrittenMove asRowAndColumn(WrittenMove move) {
    return move.isCell() ? item(TWO_DIGITS.matcher(move.text()).replaceFirst("$1-$2")) : move;
  }

  /** The last {@code 1-0} is a result in {@code b2 a1 1-0}, and a move in {@code 1-1 0-0 1-0}. */
  private static List<WrittenMove> withoutResult(List<WrittenMove> items) {
    int last = items.size() - 1;
    if (last < 0
        || !RESULTS.contains(items.get(last).place())
        || (items.get(last).isCell() && items.get(0).place().matches("\\d+-\\d+"))) {
      return items;
    }
    List<String> rest = items.stream().limit(last).map(WrittenMove::text).toList();
    return items.subList(0, MoveSplitter.withoutFinalPadding(rest).size());
  }

  /** A mark that stands alone, as in {@code X 5}, belongs to the cell after it. */
  private List<WrittenMove> withMarksJoined(List<WrittenMove> items) {
    List<WrittenMove> joined = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      WrittenMove item = items.get(i);
      boolean alone = item.mark().isPresent() && item.place().isEmpty();
      boolean joins = alone && i + 1 < items.size() && items.get(i + 1).mark().isEmpty();
      joined.add(joins ? item(item.text() + " " + items.get(++i).text()) : item);
    }
    return joined;
  }
}
