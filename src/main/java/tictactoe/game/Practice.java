package tictactoe.game;

import java.util.List;
import java.util.Optional;

/**
 * What {@code retry} has set up.
 *
 * @param played the game as it was really played
 * @param reached the number of the move at which practice left that game
 * @param move the one that is tried again: that move, or one made in practice since
 */
public record Practice(ReviewedGame played, int reached, ReviewedMove move) {
  /** For a move of that game, which may be practice itself. */
  public static Practice of(ReviewedGame game, ReviewedMove move) {
    return game.state()
        .practice()
        .map(outer -> new Practice(outer.played, outer.reached, move))
        .orElse(new Practice(game, move.number(), move));
  }

  /** For the following mistake of the real game, if one is proven. */
  public Optional<Practice> next() {
    return laterMoves().stream()
        .filter(later -> later.step().isMistake())
        .findFirst()
        .map(mistake -> new Practice(played, mistake.number(), mistake));
  }

  /** A person's moves in the real game, from here on. */
  public List<ReviewedMove> laterMoves() {
    return played.ownMoves().stream().filter(own -> own.number() > reached).toList();
  }

  public List<Integer> laterHastyDefences() {
    return played.hastyDefences().stream().filter(number -> number > reached).toList();
  }

  /** With another review of the real game, as one that had more time. */
  public Practice with(ReviewedGame anew) {
    return new Practice(anew, reached, move);
  }
}
