package tictactoe.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;
import tictactoe.search.Search;
import tictactoe.search.Search.Answer;

/**
 * What is proven so far about one position, and the questions that would prove more.
 *
 * <p>A win shows soonest when the depth grows step by step, and a draw when the search goes
 * straight to the end, so {@link #advance} gives each way its turn.
 */
final class PositionProof {

  /** Short wins are cheap to find, so until there is a win they get this fraction of a slice. */
  private static final int DEEPENING_SHARE = 8;

  private final Position position;
  private final Search search;
  private final WinBounds mover;
  private final WinBounds opponent;
  private long testedCells;
  private long bestCells;

  PositionProof(Position position, Search search) {
    this.position = position;
    this.search = search;
    mover = WinBounds.ofMover(position);
    opponent = WinBounds.ofOpponent(position);
  }

  Value value() {
    if (mover.wins()) {
      return mover.value();
    }
    if (opponent.wins()) {
      return opponent.value();
    }
    return mover.cannotWin() && opponent.cannotWin() ? Value.DRAW : Value.UNKNOWN;
  }

  Solution solution() {
    Value value = value();
    if (value.outcome() == Outcome.UNKNOWN) {
      return new Solution(value, Optional.empty(), List.of());
    }
    long move = mover.wins() ? mover.move() : opponent.move();
    // No move is on record when all are alike: the last cell, or a loss that nothing delays.
    Cell cell = Cell.firstIn(move != 0 ? move : new Tactics(position).allowed());
    return new Solution(
        value, Optional.of(cell), Cell.allIn(hasReached(Goal.BEST_CELLS) ? bestCells : 0));
  }

  boolean hasReached(Goal goal) {
    return switch (goal) {
      case OUTCOME -> value().outcome() != Outcome.UNKNOWN;
      case DISTANCE -> value().isExact();
      case BEST_CELLS -> testedCells == position.board().free();
    };
  }

  void advance(Goal goal, Budget budget, long slice) {
    deepen(mover, budget, slice);
    deepen(opponent, budget, slice);
    goToTheEnd(mover, budget, slice);
    goToTheEnd(opponent, budget, slice);
    for (MirrorMoves mirrors : untested(goal)) {
      learn(mirrors, achievesValue(mirrors.first(), budget, slice));
    }
  }

  /** On an empty board the second player has no win, as the first could use the same strategy. */
  void proveByStrategyStealing() {
    if (position.moverMarks() == 0 && position.opponentMarks() == 0 && isOpen(opponent)) {
      opponent.moverSucceeds(opponent.lastPly(), new Tactics(position).naturalDefence().bit());
    }
  }

  /** What is still open and has no limit on the plies, so that any prover may answer it. */
  List<Question> questions(Goal goal) {
    List<Question> questions = new ArrayList<>();
    for (WinBounds bounds : List.of(mover, opponent)) {
      if (isOpen(bounds) && !bounds.wins()) {
        LongConsumer succeeds = move -> bounds.moverSucceeds(bounds.lastPly(), move);
        Runnable fails = () -> bounds.moverFails(bounds.lastPly());
        questions.add(new Question(position, bounds.side(), succeeds, fails));
      }
    }
    if (value().equals(Value.DRAW)) {
      for (MirrorMoves mirrors : untested(goal)) {
        LongConsumer refuted = win -> learn(mirrors, Answer.FAILS);
        Runnable upheld = () -> learn(mirrors, Answer.SUCCEEDS);
        Optional<Position> next = position.after(mirrors.first());
        next.ifPresent(it -> questions.add(new Question(it, it.turn(), refuted, upheld)));
      }
    }
    return questions;
  }

  /** The moves that can now be compared with the best, and have yet to be. */
  private List<MirrorMoves> untested(Goal goal) {
    return goal == Goal.BEST_CELLS && value().isExact()
        ? MirrorMoves.in(position).stream()
            .filter(mirrors -> !mirrors.first().isIn(testedCells))
            .toList()
        : List.of();
  }

  private void learn(MirrorMoves mirrors, Answer achievesValue) {
    testedCells |= achievesValue == Answer.UNDECIDED ? 0 : mirrors.mask();
    bestCells |= achievesValue == Answer.SUCCEEDS ? mirrors.mask() : 0;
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
    return !bounds.isSettled() && (bounds.wins() || !(mover.wins() || opponent.wins()));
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
    int plies = mover.wins() ? mover.fewestPlies() : opponent.fewestPlies() - 2;
    Optional<Position> next = position.after(cell);
    if (next.isEmpty() || plies == 0) {
      return Answer.SUCCEEDS;
    }
    return plies == 1
        ? Answer.FAILS
        : search.ask(next.get(), plies - 1, budget.slice(slice)).opposite();
  }
}
