package tictactoe.game;

/** Gives a seed to each game whose players did not choose one. */
@FunctionalInterface
public interface SeedSource {
  long nextSeed();
}
