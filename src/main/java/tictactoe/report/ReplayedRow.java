package tictactoe.report;

import java.util.List;
import java.util.Optional;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Words;
import tictactoe.rules.Board;

/**
 * One game of a file, as a row of CSV. Moves count from 1.
 *
 * @param board the board after the last legal move
 * @param moves the numbers of the cells of the legal moves
 * @param illegal the move that stopped the game, if one did
 * @param unjudged how many moves were not proven in time
 */
public record ReplayedRow(
    long line,
    Board board,
    List<Integer> moves,
    Optional<Integer> illegal,
    List<Integer> xMistakes,
    List<Integer> oMistakes,
    int unjudged)
    implements Report {
  public static final String HEADER =
      "line,board,result,moves,illegal,xMistakes,oMistakes,unjudged";

  @Override
  public String text(Style style) {
    return String.join(
        ",",
        Long.toString(line),
        BoardNotation.format(board),
        Words.of(board.verdict().result()),
        Words.spaced(moves),
        illegal.map(String::valueOf).orElse(""),
        Words.spaced(xMistakes),
        Words.spaced(oMistakes),
        Integer.toString(unjudged));
  }

  @Override
  public Json json() {
    return Json.of(board)
        .with("line", line)
        .with("moves", moves)
        .with("illegal", illegal)
        .with("xMistakes", xMistakes)
        .with("oMistakes", oMistakes)
        .with("unjudged", unjudged);
  }
}
