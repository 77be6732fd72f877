package tictactoe.engine;

import java.util.Optional;
import tictactoe.rules.Mark;
import tictactoe.rules.Result;

/** How a game ends with best play, as far as that is proven. */
public enum Outcome {
  X,
  O,
  DRAW,
  UNKNOWN;

  public static Outcome winFor(Mark mark) {
    return mark == Mark.X ? X : O;
  }

  /** The outcome that a board shows as it stands. */
  public static Outcome of(Result result) {
    return switch (result) {
      case X -> X;
      case O -> O;
      case DRAW -> DRAW;
      case BOTH, NONE -> UNKNOWN;
    };
  }

  /** Whether they differ, if both are proven. A move that changes the outcome is a mistake. */
  public Optional<Boolean> differsFrom(Outcome other) {
    return this == UNKNOWN || other == UNKNOWN ? Optional.empty() : Optional.of(this != other);
  }

  public Optional<Mark> winner() {
    return switch (this) {
      case X -> Optional.of(Mark.X);
      case O -> Optional.of(Mark.O);
      case DRAW, UNKNOWN -> Optional.empty();
    };
  }
}
