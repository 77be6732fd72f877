package tictactoe.notation;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;

/** Reads a cell as a program may write it, and never a part: {@code (2} is not cell 2. */
public final class WrittenCells {
  /** A data frame may have written 5 as 5.0 or 5.0e+00. */
  static final String NUMBER = "-?\\d++(?:\\.\\d++)?(?:[eE][+-]\\d\\d?)?";

  private static final Pattern ANY_NUMBER = Pattern.compile(NUMBER);
  private static final Pattern CELL =
      Pattern.compile(
          "[\\s\"'(\\[]*+(?:[a-zA-Z]\\d++|%1$s(?:(?:[\\s,]++|-)%1$s)?)[\\s\"')\\]]*+"
              .formatted(NUMBER));
  private static final Pattern DASH = Pattern.compile("(?<=\\d)-");
  private static final Pattern ZERO = Pattern.compile("(?<![\\d.+])0(?!\\d)");

  private WrittenCells() {}

  /** Whether it is written as a cell, on the board or off it. */
  public static boolean isCell(String text) {
    return CELL.matcher(text).matches() && Brackets.leftOpen(text) == 0;
  }

  /** A cell of the board, free or not. */
  public static Optional<Cell> cell(String text, Geometry geometry, boolean fromZero) {

    if (!isCell(text)) {
      return Optional.empty();
    }
    BigDecimal shift = fromZero ? BigDecimal.ONE : BigDecimal.ZERO;
    Matcher numbers = ANY_NUMBER.matcher(DASH.matcher(text).replaceAll(" "));
    String counted =
        numbers.replaceAll(
            it -> new BigDecimal(it.group()).add(shift).stripTrailingZeros().toPlainString());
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
}
