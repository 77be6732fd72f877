package tictactoe.reading.games;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The names in a row that end in a number, as {@code m1} and {@code Move 2} do. */
final class NumberedNames {
  /** A stem, which may be empty, and a number. */
  private static final Pattern NAME = Pattern.compile("(\\p{L}*+)[_ .]?(\\d{1,9})");

  private static final Pattern NOTHING_ELSE =
      Pattern.compile("[ \"|]*+(\\p{L}*+[_ .]?\\d++\\W*+)++");

  /** What pandas calls two columns that have no names. */
  private static final Pattern ZERO_AND_ONE = Pattern.compile("\\W*0\\W+1\\W*");

  private final String row;
  private final List<MatchResult> names;

  NumberedNames(String row) {
    this.row = row;
    names = NAME.matcher(row).results().toList();
  }

  /** Whether the row has no other names: {@code m1,m2} has none, and {@code id,m1} has one. */
  boolean fillTheRow() {
    return NOTHING_ELSE.matcher(row).matches();
  }

  /** Whether each stem counts from 0 or 1, as in {@code 0,1,2,3} and {@code X1,O1,X2,O2}. */
  boolean countUp() {
    Map<String, Integer> last = new HashMap<>();
    for (MatchResult name : names) {
      int number = Integer.parseInt(name.group(2));
      Integer before = last.put(name.group(1), number);
      if (before == null ? number > 1 : number != before + 1) {
        return false;
      }
    }
    return names.size() > 2 || ZERO_AND_ONE.matcher(row).matches();
  }
}
