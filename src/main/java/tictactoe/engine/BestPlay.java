package tictactoe.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.rules.Cell;
import tictactoe.rules.Move;
import tictactoe.rules.Position;
import tictactoe.search.Search;
import tictactoe.search.Search.Answer;

/**
 * Follows best play from positions whose values are proven. The moves are mostly read off the
 * table, so they get a few nodes of their own even when time has run out.
 */
final class BestPlay {
  private static final long NODES = 80_000;
  private static final long NODES_A_MOVE = 10_000;
  private static final long NODES_FOR_A_TRY = 1_000;

  private final Provers provers;
  private final Budget budget = Budget.ofNodes(NODES, SearchMonitor.NONE);

  BestPlay(Provers provers) {
    this.provers = provers;
  }

  /** A move that achieves a position's value, if that is known. */
  Optional<Cell> first(Position position, Solution solution) {
    Value value = solution.value();
    boolean lost = value.isExact() && value.isWinFor(position.turn().other());
    Optional<Cell> defence =
        lost ? towardsWin(position, value.plies().orElseThrow()) : Optional.empty();
    return defence.or(solution::cell);
  }

  /** The moves after one of this exact value: as many as are wanted and can be found. */
  List<Move> after(Position start, Cell cell, Value value, int wanted) {
    List<Move> line = new ArrayList<>();
    Optional<Position> next = start.after(cell);
    while (next.isPresent() && line.size() < wanted) {
      Position position = next.get();
      Optional<Cell> best =
          value.plies().isPresent()
              ? towardsWin(position, value.plies().getAsInt() - 1 - line.size())
              : provers.solve(position, Goal.OUTCOME, budget).cell();
      best.ifPresent(found -> line.add(new Move(position.turn(), found)));
      next = best.flatMap(position::after);
    }
    return line;
  }

  /** With a win this many plies away: the winner's move that keeps to it, or the loser's best. */
  private Optional<Cell> towardsWin(Position position, int plies) {
    if (Search.isAttacking(plies)) {
      return moveThatSucceeds(position, plies);
    }
    // Of defences that last equally long the search names any, even one that ignores the attack.
    Cell natural = new Tactics(position).naturalDefence();
    boolean lasts =
        plies == 2
            || position
                .after(natural)
                .filter(next -> ask(next, plies - 3, NODES_FOR_A_TRY) == Answer.FAILS)
                .isPresent();
    return lasts ? Optional.of(natural) : moveThatSucceeds(position, plies - 2);
  }

  private Optional<Cell> moveThatSucceeds(Position position, int plies) {
    return ask(position, plies, NODES_A_MOVE) == Answer.SUCCEEDS
        ? Optional.of(Cell.firstIn(provers.search().move()))
        : Optional.empty();
  }

  private Answer ask(Position position, int plies, long nodes) {
    return provers.search().ask(position, plies, budget.slice(nodes));
  }
}
