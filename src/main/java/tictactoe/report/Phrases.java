package tictactoe.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import tictactoe.engine.Outcome;
import tictactoe.engine.Value;
import tictactoe.notation.CellNotation;
import tictactoe.notation.Words;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Move;

/** Values and moves in a player's words. */
public final class Phrases {
  static final String MORE_TIME = "a longer --time may prove more";

  private Phrases() {}

  /** As in "X wins in 2", counting the winner's own moves. */
  public static String of(Value value) {
    String distance = value.plies().isPresent() ? " in " + winnersMoves(value) : "";
    return value
        .outcome()
        .winner()
        .map(winner -> winner + " wins" + distance)
        .orElse(Words.of(value.outcome()));
  }

  public static int winnersMoves(Value value) {
    return (value.plies().orElseThrow() + 1) / 2;
  }

  /** What the side to move has to lose, on a board of this value. */
  static String stake(Outcome value) {
    return value == Outcome.DRAW ? "draw" : "win";
  }

  /** As in "28 (d4)", or only the number where the board has no letters. */
  static String of(Cell cell, Geometry geometry, Style style) {
    return cell
        + (style.showsLettersOn(geometry)
            ? " (" + CellNotation.lettered(cell, geometry) + ")"
            : "");
  }

  /** As in "X 5, O 9". */
  static String of(List<Move> moves) {
    return moves.stream().map(move -> move.mark() + " " + move.cell()).collect(joining(", "));
  }
}
