package tictactoe.engine;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;
import tictactoe.search.Search;
import tictactoe.search.Search.Answer;

/**
 * What is proven so far about one position, and the questions that would prove more.
 *
 * <p>Nobody knows beforehand which question is the easy one: a win shows soonest when the depth
 * grows step by step, and a draw when the search goes straight to the end. So all take turns, with
 * ever larger slices of nodes. The table keeps what an interrupted turn had finished.
 */
final class PositionProof {
  private static final long FIRST_SLICE = 256;

  /** Short wins are cheap to find, so until there is a win they get this fraction of a slice. */
  private static final int DEEPENING_SHARE = 8;

  private final Position position;

  private final Search search;
  private final WinBounds mover;
  private final WinBounds waiter;
  private long testedCells;
  private long bestCells;

  PositionProof(Position position, Search search) {
    this.position = position;

    this.search = search;
    mover = WinBounds.ofMover(position);
    waiter = WinBounds.ofWaiter(position);
  }

  static Solution solve(Position position, Goal goal, Search search, Budget budget) {
    PositionProof proof = new PositionProof(position, search);
    pursue(List.of(proof), goal, budget);
    return proof.solution();
  }

  /** Works on the proofs in turn, until each has reached the goal or the budget is spent. */
  static void pursue(Collection<PositionProof> proofs, Goal goal, Budget budget) {
    List<PositionProof> open = List.copyOf(proofs);
    for (long slice = FIRST_SLICE; !open.isEmpty() && !budget.isSpent(); slice *= 2) {
      for (PositionProof proof : open) {
        proof.advance(goal, budget, slice);
      }
      open = open.stream().filter(proof -> !proof.hasReached(goal)).toList();
    }
  }

  Value value() {
    if (mover.wins()) {
      return mover.value();
    }
    if (waiter.wins()) {
      return waiter.value();
    }
    return mover.cannotWin() && waiter.cannotWin() ? Value.DRAW : Value.UNKNOWN;
  }

  Solution solution() {
    Value value = value();
    if (value.outcome() == Outcome.UNKNOWN) {
      return new Solution(value, Optional.empty(), List.of());
    }
    long move = mover.wins() ? mover.move() : waiter.move();
    // No move is on record when all are alike: the last cell, or a loss that nothing delays.
    Cell cell = Cell.firstIn(move != 0 ? move : new Tactics(position).allowed());
    return new Solution(
        value, Optional.of(cell), Cell.allIn(hasReached(Goal.BEST_CELLS) ? bestCells : 0));
  }

  private boolean hasReached(Goal goal) {
    return switch (goal) {
      case OUTCOME -> value().outcome() != Outcome.UNKNOWN;
      case DISTANCE -> value().isExact();
      case BEST_CELLS -> testedCells == position.board().free();
    };
  }

  private void advance(Goal goal, Budget budget, long slice) {
    deepen(mover, budget, slice);
    deepen(waiter, budget, slice);
    goToTheEnd(mover, budget, slice);
    goToTheEnd(waiter, budget, slice);
    if (goal == Goal.BEST_CELLS && value().isExact()) {
      for (Twins twins : Twins.in(position)) {
        if (!twins.first().isIn(testedCells)) {
          Answer answer = achievesValue(twins.first(), budget, slice);
          testedCells |= answer == Answer.UNDECIDED ? 0 : twins.mask();
          bestCells |= answer == Answer.SUCCEEDS ? twins.mask() : 0;
        }
      }
    }
  }

  private void deepen(WinBounds bounds, Budget budget, long slice) {
    long lastNode = budget.nodes() + (bounds.wins() ? slice : slice / DEEPENING_SHARE);
    boolean answered = true;
    while (answered && isOpen(bounds)) {
      answered = ask(bounds, bounds.fewestPlies(), budget, lastNode - budget.nodes());
    }
  }

  private void goToTheEnd(WinBounds bounds, Budget budget, long slice) {
    if (isOpen(bounds) && !bounds.wins()) {
      ask(bounds, bounds.lastPly(), budget, slice);
    }
  }

  private boolean isOpen(WinBounds bounds) {
    return !bounds.isSettled() && (bounds.wins() || !(mover.wins() || waiter.wins()));
  }

  private boolean ask(WinBounds bounds, int plies, Budget budget, long slice) {
    Answer answer = search.ask(position, plies, budget.slice(slice));
    if (answer == Answer.SUCCEEDS) {
      bounds.moverSucceeds(plies, search.move());
    } else if (answer == Answer.FAILS) {
      bounds.moverFails(plies);
    }
    return answer != Answer.UNDECIDED;
  }

  /** Whether this move wins as soon, holds the draw, or loses as late as the best one does. */
  private Answer achievesValue(Cell cell, Budget budget, long slice) {
    int plies = mover.wins() ? mover.fewestPlies() : waiter.fewestPlies() - 2;
    Optional<Position> next = position.after(cell);
    if (next.isEmpty() || plies == 0) {
      return Answer.SUCCEEDS;
    }
    return plies == 1
        ? Answer.FAILS
        : search.ask(next.get(), plies - 1, budget.slice(slice)).opposite();
  }
}
