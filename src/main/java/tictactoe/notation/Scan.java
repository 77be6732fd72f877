package tictactoe.notation;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The cells that can be made out in some text, whether or not they make a board.
 *
 * @param cells one of {@code x}, {@code o} and {@code .} for each cell
 * @param strays the characters that are neither cells nor separators
 */
public record Scan(String cells, String strays) {
  private static final String EMPTY_SIGNS = "._-b";
  private static final List<String> EMPTY_WORDS = List.of("na", "null", "none");
  private static final String ROW_SEPARATORS = ";|/";
  private static final String WRAPPING = "\"'`\u2018\u2019\u201c\u201d()[]{}";

  /** How R writes a list, and how it prints one. */
  private static final Pattern R_PREFIX = Pattern.compile("^[\\s\"']*(c\\s*\\(|\\[1] )");

  /** Most of a table's fields are one character. */
  private static final List<Scan> ASCII =
      IntStream.range(0, 128).mapToObj(c -> of(Character.toString(c), false)).toList();

  public static Scan of(String text) {
    return text.length() == 1 && text.charAt(0) < ASCII.size()
        ? ASCII.get(text.charAt(0))
        : of(text, false);
  }

  /**
   * @param rowsEndFields whether a row separator ends a comma field, so that {@code x,o,/} is three
   *     cells and not two
   */
  static Scan of(String typed, boolean rowsEndFields) {
    // Normalising undoes what word processors do to three dots and to spaces.
    String text = Normalizer.normalize(typed, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    text = R_PREFIX.matcher(text).replaceFirst("");
    StringBuilder cells = new StringBuilder();
    StringBuilder strays = new StringBuilder();
    int fieldStart = 0;
    boolean afterComma = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean separatesRows = ROW_SEPARATORS.indexOf(c) >= 0;
      int word = emptyWordLength(text, i);
      if (c == 'x' || c == 'o') {
        cells.append(c);
      } else if (EMPTY_SIGNS.indexOf(c) >= 0 || word > 0) {
        cells.append('.');
        i += Math.max(word - 1, 0);
      } else if (c == ',' || (separatesRows && rowsEndFields)) {
        if (cells.length() == fieldStart && (c == ',' || afterComma)) {
          cells.append('.');
        }
        fieldStart = cells.length();
        afterComma = c == ',';
      } else if (!separatesRows && !Character.isWhitespace(c) && WRAPPING.indexOf(c) < 0) {
        strays.append(c);
      }
    }
    if (afterComma && cells.length() == fieldStart) {
      cells.append('.');
    }
    return new Scan(cells.toString(), strays.toString());
  }

  /** Whether the text is this many cells and nothing else. */
  public boolean isExactly(int count) {
    return strays.isEmpty() && cells.length() == count;
  }

  public boolean hasMark() {
    return cells.contains("x") || cells.contains("o");
  }

  private static int emptyWordLength(String text, int start) {
    for (String word : EMPTY_WORDS) {
      if (text.startsWith(word, start)) {
        return word.length();
      }
    }
    return 0;
  }
}
