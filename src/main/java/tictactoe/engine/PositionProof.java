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
  private final Goal goal;
  private final Search search;
  private final WinBounds mover;
  private final WinBounds waiter;
  private long untestedCells;
  private long bestCells;

  PositionProof(Position position, Goal goal, Search search) {
    this.position = position;
    this.goal = goal;
    this.search = search;
    mover = WinBounds.ofMover(position);
    waiter = WinBounds.ofWaiter(position);
    untestedCells = position.board().free();
  }

  static Solution solve(Position position, Goal goal, Search search, Budget budget) {
    PositionProof proof = new PositionProof(position, goal, search);
    pursue(List.of(proof), budget);
    return proof.solution();
  }

  /** Works on the proofs in turn, until each has reached its goal or the budget is spent. */
  static void pursue(Collection<PositionProof> proofs, Budget budget) {
    List<PositionProof> open = List.copyOf(proofs);
    for (long slice = FIRST_SLICE; !open.isEmpty() && !budget.isSpent(); slice *= 2) {
      for (PositionProof proof : open) {
        proof.advance(budget, slice);
      }
      open = open.stream().filter(proof -> !proof.isDone()).toList();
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
    return new Solution(value, Optional.of(cell), Cell.allIn(untestedCells == 0 ? bestCells : 0));
  }

  private boolean isDone() {
    return switch (goal) {
      case OUTCOME -> value().outcome() != Outcome.UNKNOWN;
      case DISTANCE -> value().isExact();
      case BEST_CELLS -> untestedCells == 0;
    };
  }

  private void advance(Budget budget, long slice) {
    deepen(mover, budget, slice);
    deepen(waiter, budget, slice);
    goToTheEnd(mover, budget, slice);
    goToTheEnd(waiter, budget, slice);
    if (goal == Goal.BEST_CELLS && value().isExact()) {
      for (Cell cell : Cell.allIn(untestedCells)) {
        Answer answer = achievesValue(cell, budget, slice);
        untestedCells &= answer == Answer.UNDECIDED ? -1L : ~cell.bit();
        bestCells |= answer == Answer.SUCCEEDS ? cell.bit() : 0;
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
