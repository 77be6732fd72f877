package tictactoe.reading.games;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tictactoe.reading.Column;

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

  int count() {
    return names.size();
  }

  /** Whether the row counts, as {@code 0,1,2,3}, {@code game,1,2,3} and {@code X1,O1,X2} do. */
  boolean countUp() {
    return eachStemCounts() && (count() > 2 || ZERO_AND_ONE.matcher(row).matches());
  }

  /** Whether the row is a header of nothing else, as {@code m1,m2} and {@code id0,m1,m2} are. */
  boolean areAlike() {
    return NOTHING_ELSE.matcher(row).matches() && eachStemCounts() && stems() < count();
  }

  /** Whether the stems take turns, as in {@code X1,O1,X2}. In {@code id0,m1,m2} one is left out. */
  boolean comeInSeries() {
    int stems = stems();
    return IntStream.range(stems, count()).allMatch(i -> stem(i).equals(stem(i - stems)));
  }

  /** From 0 or 1, and without a gap. */
  private boolean eachStemCounts() {
    Map<String, Integer> last = new HashMap<>();
    for (int i = 0; i < count(); i++) {
      int number = Integer.parseInt(names.get(i).group(2));
      Integer before = last.put(stem(i), number);
      if (before == null ? number > 1 : number != before + 1) {
        return false;
      }
    }
    return true;
  }

  private int stems() {
    return (int) IntStream.range(0, count()).mapToObj(this::stem).distinct().count();
  }

  private String stem(int index) {
    return Column.plain(names.get(index).group(1));
  }
}
