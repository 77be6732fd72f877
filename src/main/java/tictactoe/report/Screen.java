package tictactoe.report;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The terminal that text is laid out for. */
final class Screen {
  static final int WIDTH = 80;

  /** One line of a terminal's 24 is the prompt's. */
  static final int HEIGHT = 23;

  private Screen() {}

  /** Ends text with a full stop, unless it trails off in some already. */
  static String sentence(String text) {
    return text.endsWith(".") ? text : text + ".";
  }

  /** Breaks text between words, into lines that fit. */
  static String wrap(String text) {
    return String.join("\n", wrap(text, WIDTH));
  }

  static List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.split("\n", -1)) {
      StringJoiner line = new StringJoiner(" ");
      int used = -1;
      for (String word : paragraph.split(" ", -1)) {
        if (used > 0 && used + 1 + Style.width(word) > width) {
          lines.add(line.toString());
          line = new StringJoiner(" ");
          used = -1;
        }
        line.add(word);
        used += 1 + Style.width(word);
      }
      lines.add(line.toString());
    }
    return lines;
  }
}
