package tictactoe.command.support;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import tictactoe.notation.Size;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;

/** The options that set the rules, as commands and the program's flags take them. */
public record RuleOptions(@Nullable Size size, @Nullable Integer inARow, @Nullable Mark first) {
  /** With the default for whatever is not given. */
  public Geometry orDefaults() {
    Geometry usual = size == null ? Geometry.CLASSIC : Geometry.of(size.rows(), size.columns());
    return withLine(usual, usual.inARow());
  }

  /**
   * With the current size and line where none is given. Another size has its own line, as three in
   * a row on 8x8 would be over in three moves.
   */
  public Geometry orKept(Geometry current) {
    boolean sameSize = size == null || size.equals(new Size(current.rows(), current.columns()));
    return sameSize ? withLine(current, current.inARow()) : orDefaults();
  }

  private Geometry withLine(Geometry shape, int unlessGiven) {
    return Geometry.of(shape.rows(), shape.columns(), requireNonNullElse(inARow, unlessGiven))
        .withFirst(requireNonNullElse(first, Mark.X));
  }
}
