package tictactoe.game;

import java.util.Optional;
import tictactoe.engine.Level;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;

/**
 * How a game is set up.
 *
 * @param computer the computer's seat, unless two humans play
 */
public record Settings(Geometry geometry, Optional<Mark> computer, Level level, Seed seed) {
  public static final Settings DEFAULT =
      new Settings(Geometry.CLASSIC, Optional.empty(), Level.HARD, new Seed(0, false));

  public boolean isPerson(Mark side) {
    return !computer.equals(Optional.of(side));
  }

  Settings withGeometry(Geometry other) {
    return new Settings(other, computer, level, seed);
  }

  /** The next game of a series: the other side starts, and the seed follows from this one. */
  Settings next() {
    Geometry swapped = geometry.withFirst(geometry.first().other());
    return new Settings(swapped, computer, level, new Seed(seed.value() + 1, seed.chosen()));
  }

  /** These settings for another game: with that seed, unless the user chose this one. */
  Settings reseeded(Seed other) {
    return seed.chosen() ? this : new Settings(geometry, computer, level, other);
  }
}
