package tictactoe.report;

import java.util.List;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Move;

/**
 * The moves that {@code undo} took back, on one line. If they do not fit, the first and the last.
 *
 * @param board the one that had them
 */
public record UndoReport(List<Cell> cells, Board board) implements Report {
  @Override
  public String text(Style style, int width) {
    CellNames names = new CellNames(board.geometry(), style);
    List<String> moves =
        cells.stream()
            .map(cell -> names.of(new Move(board.markAt(cell).orElseThrow(), cell)))
            .toList();
    int count = moves.size();
    String all = line(Words.and(moves));
    return all.length() <= width || count <= 2
        ? all
        : line("%s moves, %s to %s".formatted(count, moves.get(0), moves.get(count - 1)));
  }

  @Override
  public Json json() {
    return new Message(text(Style.PLAIN, Screen.WIDTH)).json();
  }

  private String line(String moves) {
    return "Took back %s; 'redo' puts %s back.".formatted(moves, cells.size() == 1 ? "it" : "them");
  }
}
