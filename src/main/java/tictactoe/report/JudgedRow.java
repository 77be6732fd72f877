package tictactoe.report;

import java.util.Optional;
import tictactoe.engine.Solution;
import tictactoe.rules.Board;

/** One board of a file: its line number, and then what a {@link PositionRow} has. */
public record JudgedRow(long line, Board board, boolean solving, Optional<Solution> solution)
    implements Report {
  public static String header(boolean solving) {
    return "line," + PositionRow.header(solving);
  }

  @Override
  public String text(Style style) {
    return line + "," + new PositionRow(board, solving, solution).text(style);
  }

  @Override
  public Json json() {
    return new PositionRow(board, solving, solution)
        .withSolution(Json.of(board).with("line", line));
  }
}
