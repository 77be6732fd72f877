package tictactoe.reading.games;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.notation.MoveNotation;
import tictactoe.notation.WrittenMove;
import tictactoe.reading.Row;
import tictactoe.reading.RowSplitter;

/** The signs by which a header or a title differs from a game. */
final class Headers {
  private static final Pattern RULE = Pattern.compile("[\\s|:+]*+[-=_]{2}[-=_+|:\\s]*+");
  private static final Pattern NUMBER_OR_CELL =
      Pattern.compile("(?i)\\b(?!(19|20)\\d\\d\\b)[a-hxo]?\\d++\\b");
  private static final Pattern NUMBERED_NAME = Pattern.compile("(\\p{L}[\\p{L}_ .]*+)(\\d{1,3})");

  /** Starts as {@code X 5}, {@code 5}, {@code 5q} or {@code b2 } do, or has {@code 5 1} in it. */
  private static final Pattern GAME =
      Pattern.compile(
          "(?i)^[\\s\"'(\\[]*+([xo][\\s:(\\[]*+\\d|\\d\\d?(?!\\d)|\\d++\\p{L}|[a-c]\\d[\\s,])"
              + "|(?<!\\w)\\d\\d?[\\s,]++\\d\\d?(?!\\w)");

  private Headers() {}

  static boolean hasContent(Row row) {
    return !row.isComment()
        && !row.isBlank()
        && !row.isRule()
        && !RULE.matcher(row.text()).matches()
        && !RowSplitter.DECLARATION.matcher(row.text()).lookingAt();
  }

  /** Whether it has no number and no cell. A year does not count, as in "Games of 2024". */
  static boolean hasOnlyWords(Row row) {
    return !NUMBER_OR_CELL.matcher(row.text()).find();
  }

  /** Whether it starts with a move or holds two, as {@code ann: 5 1} does, and so is no title. */
  static boolean looksLikeGame(String text) {
    return GAME.matcher(text).find();
  }

  /** As {@code Games, March} is, above rows that have not two fields. */
  static boolean isProse(Row row, int size, int widthOfTable) {
    return row.text().contains(", ") && size != widthOfTable;
  }

  /** A header's names, one for each field. R and pandas give their row numbers no name. */
  static List<String> names(Row header, List<Row> rows) {
    int size = header.fields().size();
    long longer =
        rows.stream()
            .filter(row -> row.fields().size() == size + 1 && !row.field(size).isEmpty())
            .count();
    boolean rowNumbers =
        header.text().matches("[\\s\"].*")
            || countUp(rows.stream().map(row -> row.field(0)).toList());
    return 2 * longer > rows.size() && rowNumbers
        ? Stream.concat(Stream.of(""), header.fields().stream()).toList()
        : header.fields();
  }

  /** Whether there are several, and they go 0, 1, 2 or 1, 2, 3. */
  static boolean countUp(List<String> fields) {
    int first = !fields.isEmpty() && fields.get(0).strip().equals("0") ? 0 : 1;
    return fields.size() > 1
        && IntStream.range(0, fields.size())
            .allMatch(i -> fields.get(i).strip().equals(Integer.toString(first + i)));
  }

  /** As in {@code m1,m2} or {@code X1,O1,X2}; but {@code a1,a2,a3} could be played, and so is. */
  static boolean areNumberedNames(List<String> fields, MoveNotation notation) {
    List<String> names =
        fields.stream().map(String::strip).takeWhile(NUMBERED_NAME.asMatchPredicate()).toList();
    Map<String, Integer> last = new HashMap<>();
    for (String name : names) {
      Matcher parts = NUMBERED_NAME.matcher(name);
      int number = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
      Integer before = last.put(parts.group(1), number);
      if (before == null ? number > 1 : number != before + 1) {
        return false;
      }
    }
    List<WrittenMove> moves = notation.parse(names);
    long cells = moves.stream().flatMap(move -> move.cell().stream()).distinct().count();
    boolean oneMark = last.size() == 1 && moves.get(0).mark().isPresent();
    return names.size() > (cells == 0 ? 1 : 2) && (cells < names.size() || oneMark);
  }

  /** Splits a line that is read whole, to see whether it is a header. */
  static List<String> fieldsOf(Row line) {
    String text = line.text().replaceFirst("^\\s*[#%]", "").strip();
    return Stream.of(text.split(hasSeparator(text) ? "[\\t;|,]" : " +", 0))
        .map(field -> field.replace("\"", "").strip())
        .toList();
  }

  /** As {@code game moves} is, where the title "List of moves" is not. */
  static boolean isSpacedHeader(Row row) {
    return row.text().matches("[a-z_ \"]*\\bmoves\\b[a-z_ \"]*");
  }

  /** Whether a line above whole lines names their columns, as {@code id,m1,m2} does. */
  static boolean namesColumns(Row line, Row game) {
    List<String> names = fieldsOf(line);
    boolean punctuated = hasSeparator(line.text()) && hasSeparator(game.text());
    boolean prose = isProse(line, names.size(), fieldsOf(game).size());
    return names.size() > 1
        && (names.get(0).equalsIgnoreCase("id")
            || names.stream().filter(NUMBERED_NAME.asMatchPredicate()).count() > (prose ? 2 : 1)
            || isSpacedHeader(line)
            || (punctuated && names.stream().anyMatch("moves"::equalsIgnoreCase))
            || (punctuated && !prose && !line.isComment()));
  }

  private static boolean hasSeparator(String text) {
    return text.chars().anyMatch(c -> "\t;|,".indexOf(c) >= 0);
  }
}
