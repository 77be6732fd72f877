package tictactoe.report;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** The terminal that text is laid out for. */
final class Screen {
  static final int WIDTH = 80;

  /** One line of a terminal's 24 is the prompt's. */
  static final int HEIGHT = 23;

  private static final int NARROWEST_COLUMN = 20;
  private static final Pattern GAP = Pattern.compile(" {2,}");

  /** A move such as "X 5" is one word, and so is a cell such as "28 (d4)". */
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile(" (?!(?<=\\b[XO] )\\d|\\([a-p]\\d+\\))");

  private Screen() {}

  /** Ends text with a full stop, unless it trails off in some already. */
  static String sentence(String text) {
    return text.endsWith(".") ? text : text + ".";
  }

  /** Breaks text between words, into lines that fit. */
  static String wrap(String text, int width) {
    return String.join("\n", lines(text, width));
  }

  static List<String> lines(String text, int width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.split("\n", -1)) {
      StringJoiner line = new StringJoiner(" ");
      int used = -1;
      for (String word : BETWEEN_WORDS.split(paragraph, -1)) {
        if (used > 0 && !word.isEmpty() && used + 1 + Style.width(word) > width) {
          lines.add(line.toString().stripTrailing());
          int indent = hangingIndent(paragraph, width);
          line = new StringJoiner(" ", " ".repeat(indent), "");
          used = indent - 1;
        }
        line.add(word);
        used += 1 + Style.width(word);
      }
      lines.add(line.toString());
    }
    return lines;
  }

  /**
   * A broken line goes on after its last gap of two spaces, which is under the description in a row
   * of help. If that leaves little room, it goes on after an earlier gap.
   */
  private static int hangingIndent(String line, int width) {
    return GAP.matcher(line)
        .results()
        .mapToInt(gap -> Style.width(line.substring(0, gap.end())))
        .filter(indent -> indent <= width - NARROWEST_COLUMN)
        .max()
        .orElse(0);
  }
}
