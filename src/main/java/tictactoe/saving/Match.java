package tictactoe.saving;

import java.util.Optional;
import tictactoe.engine.Level;
import tictactoe.game.Score;
import tictactoe.game.Settings;
import tictactoe.notation.Words;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;

/**
 * What a score belongs to: a board and an opponent, whoever starts and whichever seat is whose.
 *
 * @param computer the computer's level, unless two people play
 */
public record Match(Geometry geometry, Optional<Level> computer) {
  public static Match of(Settings settings) {
    return new Match(
        settings.geometry().withFirst(Mark.X), settings.computer().map(seat -> settings.level()));
  }

  /** Those of one of its games. */
  Settings settings() {
    Settings usual = Settings.DEFAULT;
    return new Settings(
        geometry, computer.map(level -> Mark.O), computer.orElse(usual.level()), usual.seed());
  }

  /** A score is kept as if the person were X. This turns it to or from the seats of a game. */
  static Score reseated(Score score, Settings settings) {
    return settings.computer().equals(Optional.of(Mark.X))
        ? new Score(score.oWins(), score.xWins(), score.draws())
        : score;
  }

  /** As in "3x3, 3 in a row, against easy". */
  @Override
  public String toString() {
    return geometry + computer.map(level -> ", against " + Words.of(level)).orElse(", two players");
  }
}
