package tictactoe.bench;

import java.time.Duration;
import java.util.Optional;
import tictactoe.engine.Budget;
import tictactoe.engine.ComputerPlayer;
import tictactoe.engine.Goal;
import tictactoe.engine.Level;
import tictactoe.engine.Outcome;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solver;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;

/** The version of the engine that this class is loaded with. */
public final class LinkedEngine implements Engine {
  @Override
  public Optional<String> outcome(Position position, Duration time) {
    Budget budget = Budget.ofTime(time, SearchMonitor.NONE);
    Outcome outcome =
        new Solver(position.geometry()).solve(position, Goal.OUTCOME, budget).value().outcome();
    return outcome == Outcome.UNKNOWN ? Optional.empty() : Optional.of(outcome.name());
  }

  @Override
  public Cell hardsMove(Position position, long seed) {
    return new ComputerPlayer(SearchMonitor.NONE).choose(position, Level.HARD, seed);
  }
}
