package tictactoe.game;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import tictactoe.rules.Refusal;

/**
 * The states that undo and redo step through, and the index of the present one among them.
 *
 * @param byMove whether a move has led to it, and no undo, redo, edit, load or resume
 */
record Timeline(List<GameState> states, int index, boolean byMove) {
  private static final int MAX_STEPS = 1_000;

  static Timeline startingAt(GameState state) {
    return new Timeline(List.of(state), 0, false);
  }

  GameState present() {
    return states.get(index);
  }

  /** Some steps on, which drops those that could have been redone. */
  Timeline then(Collection<GameState> steps) {
    List<GameState> kept =
        new ArrayList<>(states.subList(Math.max(0, index + steps.size() - MAX_STEPS), index + 1));
    kept.addAll(steps);
    return new Timeline(kept, kept.size() - 1, false);
  }

  Timeline thenMove(GameState next) {
    Timeline longer = then(List.of(next));
    return new Timeline(longer.states, longer.index, true);
  }

  /** Whether the first step of that game is one to redo. */
  boolean startsAhead(GameId game) {
    return states.stream().map(state -> state.origin().id()).toList().indexOf(game) > index;
  }

  Timeline map(UnaryOperator<GameState> change) {
    return new Timeline(states.stream().map(change).toList(), index, byMove);
  }

  Timeline back() {
    if (index == 0) {
      throw new Refusal("There is nothing to undo; 'new' starts again.");
    }
    return new Timeline(states, index - 1, false);
  }

  Timeline forward() {
    if (index == states.size() - 1) {
      throw new Refusal("There is nothing to redo; it only brings back what 'undo' took.");
    }
    return new Timeline(states, index + 1, false);
  }
}
