package tictactoe.game;

import java.util.Optional;
import tictactoe.engine.Review.Step;

/** What {@code retry} asks for at a move, and so what a try there is praised for. */
public enum Task {
  /** Any move that {@code review} would not mark. */
  SOUND_MOVE,
  QUICKEST_WIN,
  LONGEST_DEFENCE;

  /** A puzzle is solved only by its quickest win. */
  public static Task at(Step played, boolean inPuzzle) {
    if (played.wasLost()) {
      return LONGEST_DEFENCE;
    }
    boolean wasWon = played.bestValue().isWinFor(played.move().mark());
    boolean onlySlow = played.isSlowWin() && played.missed().isEmpty();
    return wasWon && (inPuzzle || onlySlow) ? QUICKEST_WIN : SOUND_MOVE;
  }

  /** Whether a try does what was asked, if that is proven either way. */
  public Optional<Boolean> isMetBy(Step attempt) {
    if (attempt.isMistake() || attempt.missed().isPresent()) {
      return Optional.of(false);
    }
    return this == SOUND_MOVE ? attempt.mistake().map(mistake -> !mistake) : attempt.isBest();
  }
}
