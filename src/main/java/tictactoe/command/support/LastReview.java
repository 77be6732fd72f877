package tictactoe.command.support;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.game.Practice;
import tictactoe.game.ReviewedGame;

/**
 * Which game a number belongs to: the practice that was reviewed last, if it has such a move, or
 * else the real game. Say that "retry 4" is played on to move 6 and reviewed. Then 4 to 6 are moves
 * of that practice, and 2 and 7 are still those of the real game.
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

  /** The numbers that {@code retry} can go to, in order. */
  public List<Integer> ownMoveNumbers() {
    return games().flatMap(it -> it.ownMoveNumbers().stream()).distinct().sorted().toList();
  }

  /** The game whose move has this number, if any has. */
  public Optional<GameState> gameWith(int number) {
    return games().filter(it -> it.moveNumbers().contains(number)).findFirst();
  }

  /** What is known of that game. The one on the board may not have been reviewed yet. */
  public Optional<ReviewedGame> of(GameState state) {
    return Stream.concat(game.state().practice().map(Practice::played).stream(), shown.stream())
        .filter(reviewed -> reviewed.state().equals(state))
        .findFirst();
  }

  /** Outside practice, the game on the board is the only one. */
  private Stream<GameState> games() {
    GameState real = game.state().outsidePractice();
    Optional<GameState> reviewed =
        game.state()
            .practice()
            .flatMap(any -> shown.map(ReviewedGame::state))
            .filter(last -> last.outsidePractice().equals(real));
    return Stream.concat(reviewed.stream(), Stream.of(real));
  }
}
