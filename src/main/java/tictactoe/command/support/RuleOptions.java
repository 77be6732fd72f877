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

  /** With the current size and line where none is given, if that line fits the board. */
  public Geometry orKept(Geometry current) {
    Geometry usual = size == null ? current : Geometry.of(size.rows(), size.columns());
    boolean fits = current.inARow() <= Math.max(usual.rows(), usual.columns());
    return withLine(usual, fits ? current.inARow() : usual.inARow());
  }

  private Geometry withLine(Geometry shape, int unlessGiven) {
    return Geometry.of(shape.rows(), shape.columns(), requireNonNullElse(inARow, unlessGiven))
        .withFirst(requireNonNullElse(first, Mark.X));
  }
}
