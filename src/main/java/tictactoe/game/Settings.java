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

  public Settings withComputer(Optional<Mark> seat) {
    return new Settings(geometry, seat, level, seed);
  }

  Settings withGeometry(Geometry other) {
    return new Settings(other, computer, level, seed);
  }

  /** The next game of a series: the other side starts, and the seed follows from this one. */
  Settings next() {
    return new Settings(
        geometry.withFirst(geometry.first().other()),
        computer,
        level,
        new Seed(seed.value() + 1, seed.chosen()));
  }

  /** These settings for another game: with a new seed, unless the user chose this one. */
  Settings reseeded(SeedSource seeds) {
    return seed.chosen()
        ? this
        : new Settings(geometry, computer, level, new Seed(seeds.nextSeed(), false));
  }
}
