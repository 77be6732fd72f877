package tictactoe.bench;

import java.time.Duration;
import java.util.Optional;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;

/** One version of the engine. It names no type of the engine's, as each version has its own. */
public interface Engine {
  /** Who wins, if a new solver proves that in time. */
  Optional<String> outcome(Position position, Duration time);

  Cell hardsMove(Position position, long seed);
}
