package tictactoe.reading.games;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import tictactoe.notation.MoveNotation;
import tictactoe.notation.WrittenCells;
import tictactoe.notation.WrittenMove;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/**
 * A list of moves, played as far as it is legal.
 *
 * @param boards the empty board, and that after each legal move
 */
public record Playout(List<WrittenMove> moves, List<Board> boards) {
  static Playout of(Board empty, List<WrittenMove> moves) {
    List<Board> boards = new ArrayList<>(List.of(empty));
    for (WrittenMove move : moves) {
      Board board = boards.get(boards.size() - 1);
      Optional<Mark> mover = board.verdict().turn().filter(move::isFor);
      Optional<Cell> cell = move.cell().filter(wanted -> wanted.isIn(board.free()));
      if (mover.isEmpty() || cell.isEmpty()) {
        break;
      }
      boards.add(board.with(mover.get(), cell.get()));
    }
    return new Playout(moves, boards);
  }

  /** Of two ways to read a log, the better has more whole games, or else more legal moves. */
  static long merit(Collection<Playout> games) {
    long wholeGames = games.stream().filter(Playout::isWhole).count();
    return wholeGames * Integer.MAX_VALUE + games.stream().mapToLong(Playout::legalMoves).sum();
  }

  /** The numbers of the cells of its legal moves. */
  public List<Integer> numbers(boolean fromZero) {
    return moves.stream()
        .limit(legalMoves())
        .map(move -> WrittenCells.number(move.cell().orElseThrow(), fromZero))
        .toList();
  }

  public int legalMoves() {
    return boards.size() - 1;
  }

  public Board lastBoard() {
    return boards.get(legalMoves());
  }

  public boolean isLegal() {
    return legalMoves() == moves.size();
  }

  /** Whether it is legal and ends just when the game does, which is rare by chance. */
  boolean isWhole() {
    return isLegal() && lastBoard().verdict().isFinishedGame();
  }

  /** Whether it has too many moves to be the row and column of one. */
  boolean isList() {
    return moves.size() >= MoveNotation.SHORTEST_CLEAR_LIST;
  }

  /** Whether each move is written as a cell, be it legal or not. */
  boolean hasOnlyCells() {
    return moves.stream().allMatch(WrittenMove::isCell);
  }
}
