package tictactoe.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tictactoe.engine.Outcome;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;

/** A game on 8x8/5, with the position before each move. */
record Game(List<Position> positions, Outcome outcome) {

  static Game playedBy(Function<Position, Cell> players) {
    List<Position> positions = new ArrayList<>();
    Board board = Board.empty(Geometry.of(8, 8, 5));
    while (board.verdict().turn().isPresent()) {
      Position position = Position.of(board);
      positions.add(position);
      board = position.play(players.apply(position));
    }
    return new Game(List.copyOf(positions), Outcome.of(board.verdict().result()));
  }
}
