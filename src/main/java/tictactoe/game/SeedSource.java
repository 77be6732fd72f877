package tictactoe.game;

import java.util.Optional;

/** Gives a seed to each game whose players did not choose one. */
@FunctionalInterface
public interface SeedSource {
  /** None for a file or a pipe, which must always get the same game. */
  Optional<Seed> freshSeed();
}
