package tictactoe.report;

import tictactoe.engine.Value;
import tictactoe.game.GameState;
import tictactoe.notation.Words;

/** Values in a player's words. */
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

  /** Since when a side has been lost, if no move of this game did it. */
  public static String sinceTheOutset(GameState game) {
    return game.start().isEmpty() ? "from the start" : "before move " + game.numberOf(0);
  }

  public static int winnersMoves(Value value) {
    return (value.plies().orElseThrow() + 1) / 2;
  }
}
