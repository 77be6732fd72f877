package tictactoe.game;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import tictactoe.rules.Refusal;

/** The states that undo and redo step through, and the present one among them. Immutable. */
final class Timeline {
  private static final int MAX_STEPS = 1_000;

  private final GameState[] states;
  private final int present;

  private Timeline(GameState[] states, int present) {
    this.states = states;
    this.present = present;
  }

  static Timeline startingAt(GameState state) {
    return new Timeline(new GameState[] {state}, 0);
  }

  GameState present() {
    return states[present];
  }

  /** One step on, which drops the steps that could have been redone. */
  Timeline then(GameState next) {
    GameState[] kept =
        Arrays.copyOfRange(states, Math.max(0, present + 1 - MAX_STEPS), present + 2);
    kept[kept.length - 1] = next;
    return new Timeline(kept, kept.length - 1);
  }

  Timeline map(UnaryOperator<GameState> change) {
    return new Timeline(Arrays.stream(states).map(change).toArray(GameState[]::new), present);
  }

  Timeline back() {
    if (present == 0) {
      throw new Refusal("There is nothing to undo; 'new' starts again.");
    }
    return new Timeline(states, present - 1);
  }

  Timeline forward() {
    if (present == states.length - 1) {
      throw new Refusal("There is nothing to redo; it only brings back what 'undo' took.");
    }
    return new Timeline(states, present + 1);
  }
}
