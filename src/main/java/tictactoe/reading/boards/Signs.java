package tictactoe.reading.boards;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.notation.BadText;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Scan;
import tictactoe.rules.Board;

/**
 * How a file spells X, O and the empty cell.
 *
 * @param own the three signs that {@code --marks} gives, or none for those of the board notation
 */
public record Signs(List<String> own) {
  public static final Signs USUAL = new Signs(List.of());

  private static final String CELLS = "xo.";
  private static final String SPACE = " ";
  private static final String BETWEEN_CELLS = " \t\n\r,;|/\"'`()[]{}";
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d++(\\.\\d*+)?([eE][-+]?\\d++)?");

  /** Reads {@code 1,-1,0} or {@code x,o,space}. */
  public static Signs parse(String text) {
    List<String> signs =
        Stream.of(text.split(",", -1))
            .map(String::strip)
            .map(sign -> sign.isEmpty() || sign.equalsIgnoreCase("space") ? SPACE : sign)
            .toList();
    if (signs.size() != CELLS.length()
        || signs.subList(0, 2).contains(SPACE)
        || signs.stream().map(Signs::plain).distinct().count() < signs.size()) {
      throw BadText.isNot(
          text, "three different signs", "give those of X, O and empty, as in 1,-1,0 or x,o,space");
    }
    return new Signs(signs);
  }

  /** The cell that this text is, as x, o or a dot. */
  public Optional<String> cell(String text) {
    String bare = text.strip();
    int sign = own.indexOf(bare);
    Scan scan = sign < 0 ? scan(bare) : new Scan(CELLS.substring(sign, sign + 1), "");
    if (scan.isExactly(0) && (own.isEmpty() || own.contains(SPACE))) {
      return Optional.of(".");
    }
    return scan.isExactly(1) ? Optional.of(scan.cells()) : Optional.empty();
  }

  /** The sign of each cell of a board. */
  public List<String> spell(Board board) {
    return BoardNotation.format(board)
        .chars()
        .mapToObj(cell -> own.get(CELLS.indexOf(cell)))
        .toList();
  }

  Scan scan(String text) {
    if (own.isEmpty()) {
      return Scan.of(text);
    }
    Scan scan =
        scanPacked(own.contains(SPACE) && text.contains(",") ? withBlankItemsAsSpaces(text) : text);
    boolean numbers =
        !scan.strays().isEmpty()
            && scan.strays().chars().allMatch(c -> "0123456789.+-eE".indexOf(c) >= 0);
    return numbers
        ? scanPacked(NUMBER.matcher(text).replaceAll(number -> signOfValue(number.group())))
        : scan;
  }

  /** In a list, the space after a comma is no cell, but a blank item is one. */
  private String withBlankItemsAsSpaces(String list) {
    List<String> items = Arrays.asList(list.replace(SPACE, "").split(",", -1));
    items.replaceAll(item -> scanPacked(item).isExactly(0) ? SPACE : item);
    return String.join(",", items);
  }

  private String signOfValue(String number) {
    return own.stream()
        .filter(sign -> plain(sign).equals(plain(number)))
        .findFirst()
        .orElse(number);
  }

  private Scan scanPacked(String text) {
    StringBuilder cells = new StringBuilder();
    StringBuilder strays = new StringBuilder();
    for (int at = 0, length; at < text.length(); at += Math.max(length, 1)) {
      length = 0;
      int longest = -1;
      for (int i = 0; i < own.size(); i++) {
        if (own.get(i).length() > length
            && text.regionMatches(true, at, own.get(i), 0, own.get(i).length())) {
          length = own.get(i).length();
          longest = i;
        }
      }
      if (longest >= 0) {
        cells.append(CELLS.charAt(longest));
      } else if (BETWEEN_CELLS.indexOf(text.charAt(at)) < 0) {
        strays.append(text.charAt(at));
      }
    }
    return new Scan(cells.toString(), strays.toString());
  }

  /** One spelling for all letter cases, and for all ways to write a number. Adding 0 mends -0. */
  private static String plain(String sign) {
    return NUMBER.matcher(sign).matches()
        ? Double.toString(Double.parseDouble(sign) + 0.0)
        : sign.toLowerCase(Locale.ROOT);
  }
}
