package tictactoe.report;

import java.util.Locale;
import tictactoe.engine.Census;
import tictactoe.rules.Board;

/** The positions and games that can follow from a board. */
public record CensusReport(Board board, Census census) implements Report {
  @Override
  public String text(Style style, int width) {
    return String.format(
        Locale.ROOT,
        "Positions: %,d (%,d up to symmetry)\nGames: %,d (X wins %,d, O wins %,d, drawn %,d)",
        census.positions(),
        census.distinct(),
        census.games(),
        census.xWins(),
        census.oWins(),
        census.draws());
  }

  @Override
  public Json json() {
    return Json.of(board)
        .with("positions", census.positions())
        .with("distinct", census.distinct())
        .with("games", census.games())
        .with("xWins", census.xWins())
        .with("oWins", census.oWins())
        .with("draws", census.draws());
  }
}
