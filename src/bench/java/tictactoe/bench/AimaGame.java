package tictactoe.bench;

import aima.core.search.adversarial.Game;
import java.util.List;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;

/**
 * Any geometry as a game for aima-core, whose own tic-tac-toe is 3x3 only. It is kept lean, so that
 * the time measured is that of aima-core's search.
 */
final class AimaGame implements Game<AimaGame.State, Cell, Mark> {
  record State(Mark turn, long mover, long waiter, boolean lost) {}

  private final long allCells;
  private final long[] lines;

  AimaGame(Geometry geometry) {
    allCells = geometry.allCells();
    lines = geometry.lines();
  }

  @Override
  public State getInitialState() {
    return new State(Mark.X, 0, 0, false);
  }

  @Override
  public Mark[] getPlayers() {
    return Mark.values();
  }

  @Override
  public Mark getPlayer(State state) {
    return state.turn();
  }

  @Override
  public List<Cell> getActions(State state) {
    return Cell.allIn(free(state));
  }

  @Override
  public State getResult(State state, Cell cell) {
    long marks = state.mover() | cell.bit();
    boolean wins = false;
    for (long line : lines) {
      wins |= (line & ~marks) == 0;
    }
    return new State(state.turn().other(), state.waiter(), marks, wins);
  }

  @Override
  public boolean isTerminal(State state) {
    return state.lost() || free(state) == 0;
  }

  @Override
  public double getUtility(State state, Mark player) {
    if (!state.lost()) {
      return 0;
    }
    return player == state.turn() ? -1 : 1;
  }

  private long free(State state) {
    return allCells & ~(state.mover() | state.waiter());
  }
}
