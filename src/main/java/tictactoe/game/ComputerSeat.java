package tictactoe.game;

import tictactoe.engine.ComputerPlayer;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;

/** The computer's part in a game, at the level and with the seed of that game's settings. */
record ComputerSeat(ComputerPlayer computer) {
  /** The turn with the computer's reply, if its seat is next. */
  Turn reply(Turn turn) {
    return turn.state().isComputersTurn() ? move(turn) : turn;
  }

  /** The turn with one more move, for whichever side is next. */
  Turn move(Turn turn) {
    Settings settings = turn.state().settings();
    Position position = Position.of(turn.state().board());
    return turn.then(computer.choose(position, settings.level(), settings.seed().value()), true);
  }

  /** A saved game does not say who made the computer's moves, but the computer knows its own. */
  boolean wasHelped(GameState saved) {
    Settings settings = saved.settings();
    boolean helped = saved.origin().helped();
    for (GameState state = saved; !state.moves().isEmpty(); state = state.earlier()) {
      Cell cell = state.lastMove().orElseThrow();
      Position position = Position.of(state.earlier().board());
      helped |=
          state.earlier().isComputersTurn()
              && !computer.mayChoose(cell, position, settings.level(), settings.seed().value());
    }
    return helped;
  }
}
