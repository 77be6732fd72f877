package tictactoe.reading.games;

/** How a log lays out its games, which are never drawn as grids. */
public enum GamesFormat {
  TABLE,
  JSON
}
