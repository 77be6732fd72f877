package tictactoe.command;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.notation.BadText;
import tictactoe.notation.CellNotation;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Result;

/** Reads what another program has answered. What cannot be read is no answer, and no error. */
final class Answers {
  private static final Pattern NUMBER = Pattern.compile("-?\\d++(\\.\\d++)?([eE][+-]\\d\\d?)?");
  private static final Pattern ZERO = Pattern.compile("(?<![\\d.])0(?![\\d])");

  private Answers() {}

  /** A cell of the board, free or not. A data frame may have written 5 as 5.0 or 5.0e+00. */
  static Optional<Cell> cell(String text, Geometry geometry, boolean fromZero) {
    String counted =
        NUMBER
            .matcher(text)
            .replaceAll(
                number ->
                    new BigDecimal(number.group())
                        .add(fromZero ? BigDecimal.ONE : BigDecimal.ZERO)
                        .stripTrailingZeros()
                        .toPlainString());
    try {
      return Optional.of(CellNotation.parse(counted, geometry));
    } catch (BadText noCell) {
      return Optional.empty();
    }
  }

  /** Whether the answer has a 0 that would make sense to a program that counts from there. */
  static boolean countsFromZero(String text, Geometry geometry) {
    return ZERO.matcher(text).find() && cell(text, geometry, true).isPresent();
  }

  /** A result as a word, or as {@code winner} prints it, with or without the lines. */
  static Optional<Result> result(String text) {
    String words = text.split("[:\\n]", 2)[0].strip();
    if (words.matches("(?i)cat|tie")) {
      return Optional.of(Result.DRAW);
    }
    return Stream.of(Result.values())
        .filter(
            result ->
                words.equalsIgnoreCase(result.name()) || words.equalsIgnoreCase(result.phrase()))
        .findFirst();
  }
}
