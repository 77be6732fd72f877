package tictactoe.command.support;

import java.util.Optional;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.game.Practice;
import tictactoe.game.ReviewedGame;

/**
 * The review whose numbers the person has before them. After "moves 1 2 9", "retry 2" and "5", move
 * 3 is still X 9, though the practice on the board has only one move.
 */
@Component
public final class LastReview {
  private final Game game;
  private Optional<ReviewedGame> shown = Optional.empty();

  LastReview(Game game) {
    this.game = game;
  }

  /** From now on its numbers hold, unless it has none. */
  public void set(ReviewedGame reviewed) {
    if (!game.isTryingOut() && !reviewed.state().moves().isEmpty()) {
      shown = Optional.of(reviewed);
    }
  }

  /** Ends the numbers of a practice. */
  public void backToTheRealGame() {
    if (!game.isTryingOut()) {
      shown = shown.filter(last -> last.state().practice().isEmpty());
    }
  }

  /** The game that {@code retry N} counts in. None is the one on the board, not yet reviewed. */
  public Optional<ReviewedGame> numbered() {
    Optional<Practice> practice = game.state().practice();
    if (practice.isEmpty()) {
      return shown.filter(last -> last.state().equals(game.state()));
    }
    ReviewedGame played = practice.get().played();
    return shown.filter(last -> isPracticeOf(played.state(), last)).or(() -> Optional.of(played));
  }

  private static boolean isPracticeOf(GameState real, ReviewedGame last) {
    return last.state().practice().filter(it -> it.played().state().equals(real)).isPresent();
  }
}
