package tictactoe.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;
import tictactoe.search.Memory;

/** Chooses the computer's moves. A move depends only on the position, the level and the seed. */
public record ComputerPlayer(SearchMonitor monitor) {
  /** About a second. A count and not a time, so that a seed replays on any machine. */
  private static final long NODES_A_MOVE = 500_000;

  private static final long MIXER = 0x9E3779B97F4A7C15L;

  /** Whether this could be its move. Where choosing may take a second, any win or block could. */
  public boolean mayChoose(Cell cell, Position position, Level level, long seed) {
    boolean slow =
        level == Level.HARD && position.geometry().cellCount() > Geometry.CLASSIC.cellCount();
    return slow
        ? cell.isIn(new Tactics(position).allowed())
        : cell.equals(choose(position, level, seed));
  }

  public Cell choose(Position position, Level level, long seed) {
    Tactics tactics = new Tactics(position);
    List<Cell> cells = new ArrayList<>(Cell.allIn(tactics.allowed()));
    Collections.shuffle(cells, dice(position, seed));
    if (cells.size() == 1 || tactics.wins() != 0) {
      return cells.get(0);
    }
    return switch (level) {
      case EASY -> cells.get(0);
      case MEDIUM ->
          first(cells, cell -> cell.isIn(tactics.forks()))
              .or(() -> first(cells, cell -> !tactics.allowsFork(cell)))
              .orElse(cells.get(0));
      case HARD -> strongest(position, cells);
    };
  }

  private Cell strongest(Position position, List<Cell> cells) {
    Solver solver = new Solver(position.geometry(), Memory.FIXED);
    Solution solution =
        solver.solve(position, Goal.BEST_CELLS, Budget.ofNodes(NODES_A_MOVE, monitor));
    return first(cells, solution.best()::contains)
        .or(solution::cell)
        .orElseGet(() -> solver.guess(position, cells));
  }

  private static Optional<Cell> first(List<Cell> cells, Predicate<Cell> test) {
    return cells.stream().filter(test).findFirst();
  }

  /** Hashes the seed, as {@link Random} gives much the same first number for seeds 1, 2 and 3. */
  private static Random dice(Position position, long seed) {
    long hash = 0;
    for (long part : new long[] {seed, position.moverMarks(), position.opponentMarks()}) {
      hash = (hash + part) * MIXER;
      hash ^= hash >>> 29;
    }
    return new Random(hash);
  }
}
