package tictactoe.engine;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import tictactoe.rules.Mark;

/**
 * What a position or a move is worth. Nothing in it is a guess.
 *
 * @param plies the marks placed from here up to and including the winning one, if somebody wins and
 *     the exact number is proven
 */
public record Value(Outcome outcome, OptionalInt plies) {
  public static final Value DRAW = of(Outcome.DRAW);
  public static final Value UNKNOWN = of(Outcome.UNKNOWN);

  public static Value win(Mark winner, int plies) {
    return new Value(Outcome.winFor(winner), OptionalInt.of(plies));
  }

  /** An outcome, with no distance. */
  public static Value of(Outcome outcome) {
    return new Value(outcome, OptionalInt.empty());
  }

  /** Quick wins, slow wins, draws, unknowns, slow losses, quick losses. */
  static Comparator<Value> bestFirstFor(Mark mark) {
    return Comparator.comparingInt(value -> -value.rankFor(mark));
  }

  public boolean isWinFor(Mark mark) {
    return outcome == Outcome.winFor(mark);
  }

  /** Whether nothing is left to prove. */
  public boolean isExact() {
    return outcome == Outcome.DRAW || plies.isPresent();
  }

  /** This value of a position, unless the values of all its moves have proven more. */
  Value orBetter(List<Value> moves, Mark mover) {
    Value top = Collections.min(moves, bestFirstFor(mover));
    if (moves.stream().allMatch(Value::isExact)) {
      return top;
    }
    return top.isWinFor(mover) && !isExact() ? of(top.outcome) : this;
  }

  /** The value of the move that leads to a position of this value. */
  Value oneMoveEarlier() {
    return plies.isPresent() ? new Value(outcome, OptionalInt.of(plies.getAsInt() + 1)) : this;
  }

  private int rankFor(Mark mark) {
    int speed = 100 - plies.orElse(99);
    return outcome
        .winner()
        .map(winner -> winner == mark ? speed : -1 - speed)
        .orElse(outcome == Outcome.DRAW ? 0 : -1);
  }
}
