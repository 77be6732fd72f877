package tictactoe.command.support;

import java.util.List;
import java.util.Optional;
import tictactoe.game.Practice;
import tictactoe.game.ReviewedGame;
import tictactoe.game.ReviewedMove;
import tictactoe.notation.Words;

/** The forms of {@code retry} that are worth typing next, each as a sentence if there is one. */
public final class Offers {
  private Offers() {}

  static Optional<String> ofMistakes(ReviewedGame reviewed) {
    List<Integer> mistakes = reviewed.mistakes().stream().map(ReviewedMove::number).toList();
    if (mistakes.isEmpty()) {
      return ofTurningPoint(reviewed);
    }
    String whose = reviewed.state().settings().computer().isPresent() ? "your" : "the";
    String rest =
        mistakes.size() == 1
            ? "and find a better move"
            : "or 'retry N' for move " + Words.or(mistakes);
    return Optional.of("Type 'retry' to go back to %s first mistake, %s.".formatted(whose, rest));
  }

  public static Optional<String> ofTurningPoint(ReviewedGame reviewed) {
    return reviewed
        .turningPoint()
        .map(it -> "Type 'retry %s' to go back to where the game turned.".formatted(it.number()));
  }

  public static Optional<String> ofLongerDefence(List<Integer> hastyMoves) {
    String calls = Words.or(hastyMoves.stream().map(move -> "'retry " + move + "'").toList());
    return Optional.of("Type " + calls + " to find a longer defence.")
        .filter(any -> !hastyMoves.isEmpty());
  }

  static Optional<String> ofNextMistake(Practice practice) {
    return practice.next().map(next -> "Type 'retry next' for the next mistake.");
  }
}
