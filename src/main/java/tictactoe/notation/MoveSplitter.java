package tictactoe.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts the text of a list of moves into items. What quotes or inner brackets hold is one item. */
public final class MoveSplitter {
  private static final String ITEM =
      "[(\\[][^()\\[\\]]*+[)\\]]|\"[^\"]*+\"|'[^']*+'|[^\\s\\h,;\"'()\\[\\]]++";
  private static final Pattern ITEMS = Pattern.compile(ITEM);

  /** Takes {@code 2,2} as one item, but not as a part of {@code 2,2,1} or {@code 5,2,resign}. */
  private static final Pattern PAIRED_ITEMS =
      Pattern.compile("(?i:[xo]:?)?(?<![\\d.,])-?\\d++,-?\\d++(?!\\.|,\\S)|" + ITEM);

  private static final Pattern PADDING =
      Pattern.compile("(?i)[\\s\"']*+(\\?*+|-++|na|nan|null|none)[\\s\"']*+");
  private static final Pattern BLANK_ITEM = Pattern.compile("(?<=^|[,;\\[])[\\s\"']*+(?=[,;])");
  private static final Pattern ARROW = Pattern.compile("[-=]*+>|[\u2192\u21d2]");
  private static final Pattern QUOTED = Pattern.compile("([\"'])((?:(?!\\1).)*+)\\1");
  private static final Pattern FINAL_STOP = Pattern.compile("(?<!\\.)\\.++$");

  /** Square brackets around the whole are the list's own, so {@code [5, 1]} is two moves. */
  private static final Pattern FLAT_LIST = Pattern.compile("\\[([^\\[\\]]*+)]");

  /** {@code 1.}, {@code 1)} or {@code 1:} before a move; not {@code 1.0}, nor {@code 1:4:2}. */
  private static final Pattern MOVE_NUMBER =
      Pattern.compile("(?<![^\\s,;])(\\d{1,9})(?:\\.(?!\\d)|\\)|:(?!\\d++:))(?=\\s*+\\S)");

  /** Most lists are short items with one kind of gap, and need none of the patterns above. */
  private static final Pattern PLAIN_LIST =
      Pattern.compile(
          "\\w++(?: \\w++)*+|%1$s|\\[(?:%1$s)]".formatted("\\d++(?:(?:,\\d++)++|(?:, \\d++)++)"));

  private MoveSplitter() {}

  /** The numbers before its moves, as {@code 3. b1 b3 4. a3} has 3 and 4. */
  public static List<Integer> moveNumbers(String list) {
    return PLAIN_LIST.matcher(list).matches()
        ? List.of()
        : findMoveNumbers(list).stream().map(MoveSplitter::valueOf).toList();
  }

  /** Whether an item only fills a place, as a blank, {@code ?} or {@code NA} does. */
  static boolean isPadding(String item) {
    return item.isEmpty() || PADDING.matcher(item).matches();
  }

  static List<String> withoutFinalPadding(List<String> items) {
    int size = items.size();
    while (size > 0 && isPadding(items.get(size - 1))) {
      size--;
    }
    return items.subList(0, size);
  }

  /**
   * The items, without move numbers, arrows and the padding at the end.
   *
   * @throws BadText if brackets are left open, as in a list that was cut short
   */
  static List<String> split(String text) {
    if (PLAIN_LIST.matcher(text).matches()) {
      String bare = text.replace("[", "").replace("]", "").replace(", ", " ").replace(',', ' ');
      return withoutFinalPadding(List.of(bare.split(" ", 0)));
    }
    Matcher quoted = QUOTED.matcher(text.strip());
    String whole = (quoted.matches() ? quoted.group(2) : text).strip();
    Matcher flat = FLAT_LIST.matcher(whole);
    String list = flat.matches() ? flat.group(1) : withoutMoveNumbers(whole);
    if (Brackets.leftOpen(list) != 0) {
      throw BadText.isNot(text, "a whole list of moves", "its brackets do not match");
    }
    list = ARROW.matcher(FINAL_STOP.matcher(list).replaceFirst("")).replaceAll(" ");
    list = BLANK_ITEM.matcher(list).replaceAll("?");
    if (list.contains(",")) {
      // Commas join rows and columns only where they leave no number alone: not in "5,1 9".
      List<String> pairs = find(PAIRED_ITEMS, list.contains(";") ? list.replace(", ", ",") : list);
      if (pairs.size() > 1 && pairs.stream().noneMatch(item -> item.matches("[-\\d.]*\\d"))) {
        return pairs;
      }
    }
    return find(ITEMS, list);
  }

  private static List<String> find(Pattern items, String list) {
    return withoutFinalPadding(items.matcher(list).results().map(MatchResult::group).toList());
  }

  /**
   * Move numbers open the list and go up, so {@code 5. 1. 9.} has none. In {@code 1:5 2:1} they
   * must count from 1, or {@code 2:2 3:3} would lose its rows.
   */
  private static String withoutMoveNumbers(String list) {
    StringBuilder moves = new StringBuilder();
    int last = -1;
    int end = 0;
    for (MatchResult number : findMoveNumbers(list)) {
      int value = valueOf(number);
      String before = list.substring(end, number.start());
      boolean joined = number.group().endsWith(":") && Character.isDigit(list.charAt(number.end()));
      boolean inPlace = last < 0 ? before.isBlank() : !before.isBlank();
      if (value <= last || !inPlace || (joined && value != Math.max(last, 0) + 1)) {
        return list;
      }
      moves.append(before).append(' ');
      last = value;
      end = number.end();
    }
    return moves + list.substring(end);
  }

  /** Not within brackets: the {@code 2)} of {@code (1, 2) (3, 1)} is a column. */
  private static List<MatchResult> findMoveNumbers(String list) {
    List<MatchResult> numbers = new ArrayList<>();
    int open = 0;
    int counted = 0;
    for (MatchResult number : MOVE_NUMBER.matcher(list).results().toList()) {
      open += Brackets.leftOpen(list.substring(counted, number.start()));
      if (open > 0) {
        counted = number.start();
      } else {
        numbers.add(number);
        counted = number.end();
      }
    }
    return numbers;
  }

  private static int valueOf(MatchResult moveNumber) {
    return Integer.parseInt(moveNumber.group(1));
  }
}
