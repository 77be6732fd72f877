package tictactoe.files.games;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.files.records.Brackets;
import tictactoe.notation.BadText;
import tictactoe.notation.CellNotation;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Result;

/** Reads a cell or a result as a program may spell it: whole, or not at all. */
public final class Answers {
  /** A data frame may have written 5 as 5.0 or 5.0e+00. */
  static final String NUMBER = "-?\\d++(?:\\.\\d++)?(?:[eE][+-]\\d\\d?)?";

  private static final Pattern ANY_NUMBER = Pattern.compile(NUMBER);
  private static final Pattern CELL =
      Pattern.compile(
          "[\\s\"'(\\[]*+(?:[a-zA-Z]\\d++|%1$s(?:(?:[\\s,]++|-)%1$s)?)[\\s\"')\\]]*+"
              .formatted(NUMBER));
  private static final Pattern DASH = Pattern.compile("(?<=\\d)-");
  private static final Pattern ZERO = Pattern.compile("(?<![\\d.+])0(?!\\d)");

  /** The lines and the note that {@code winner} prints after its verdict, or a last stop. */
  private static final Pattern AFTER_RESULT =
      Pattern.compile("(?is)(:[xo\\d ,-]*+)?[.!]*+\\s*+(\n.*)?$|\\s*\n.*");

  private Answers() {}

  /** Whether it is written as a cell, on the board or off it. */
  public static boolean isCell(String text) {
    return CELL.matcher(text).matches() && Brackets.leftOpen(text) == 0;
  }

  /** A cell of the board, free or not. */
  public static Optional<Cell> cell(String text, Geometry geometry, boolean fromZero) {
    if (!isCell(text)) {
      return Optional.empty();
    }
    String counted =
        ANY_NUMBER
            .matcher(DASH.matcher(text).replaceAll(" "))
            .replaceAll(
                number ->
                    new BigDecimal(number.group())
                        .add(fromZero ? BigDecimal.ONE : BigDecimal.ZERO)
                        .stripTrailingZeros()
                        .toPlainString());
    try {
      return Optional.of(CellNotation.parse(counted, geometry));
    } catch (BadText offTheBoard) {
      return Optional.empty();
    }
  }

  /** Whether the answer has a 0 that would make sense to a program that counts from there. */
  public static boolean countsFromZero(String text, Geometry geometry) {
    return ZERO.matcher(text).find() && cell(text, geometry, true).isPresent();
  }

  /** The number of a cell, as such a program would give it. */
  public static int number(Cell cell, boolean fromZero) {
    return fromZero ? cell.number() - 1 : cell.number();
  }

  /** A result as a word, or as {@code winner} prints it. */
  public static Optional<Result> result(String text) {
    String words =
        AFTER_RESULT.matcher(text.strip()).replaceFirst("").strip().replaceAll("\\s+", " ");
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
