package tictactoe.game;

import java.util.ArrayList;
import java.util.List;
import tictactoe.rules.Cell;
import tictactoe.rules.Move;
import tictactoe.rules.Position;

/** The marks that one command played, and the state that they led to. */
public record Turn(List<Play> plays, GameState state) {
  /** One mark, and the state just after it. */
  public record Play(Move move, boolean byComputer, GameState state) {}

  public Turn {
    plays = List.copyOf(plays);
  }

  static Turn from(GameState state) {
    return new Turn(List.of(), state);
  }

  Turn then(Cell cell, boolean byComputer) {
    Move move = new Move(Position.of(state.board()).turn(), cell);
    GameState next = state.play(cell, byComputer);
    List<Play> longer = new ArrayList<>(plays);
    longer.add(new Play(move, byComputer, next));
    return new Turn(longer, next);
  }
}
