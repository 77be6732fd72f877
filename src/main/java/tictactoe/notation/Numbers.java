package tictactoe.notation;

import java.time.Duration;
import java.util.regex.Pattern;

/** The numbers that options take. */
public final class Numbers {
  private static final Pattern COUNT = Pattern.compile("\\s*\\d{1,9}\\s*");
  private static final Pattern SECONDS = Pattern.compile("\\d++(\\.\\d*)?|\\.\\d+");

  private Numbers() {}

  public static long parseWhole(String text) {
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException e) {
      throw BadText.isNot(text, "a whole number", "use up to 18 digits");
    }
  }

  public static int parseCount(String text) {
    int count = countOrZero(text);
    if (count == 0) {
      throw BadText.isNot(text, "a whole number in range", "give a small one, counting from 1");
    }
    return count;
  }

  static int countOrZero(String text) {
    return COUNT.matcher(text).matches() ? Integer.parseInt(text.strip()) : 0;
  }

  public static Duration parseSeconds(String text) {
    double seconds = SECONDS.matcher(text.strip()).matches() ? Double.parseDouble(text) : 0;
    if (seconds == 0) {
      throw BadText.isNot(text, "a time", "give seconds above zero, as in 30 or 0.5");
    }
    // The cast stops at about 292 years, which is as good as no limit.
    return Duration.ofNanos((long) (seconds * 1e9));
  }
}
