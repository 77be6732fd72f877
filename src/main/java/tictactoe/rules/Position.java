package tictactoe.rules;

import java.util.Arrays;
import java.util.Optional;

/** A board that can be played on: some game reaches it, and that game is not over. */
public final class Position {
  private final Board board;
  private final Mark turn;

  private Position(Board board, Mark turn) {
    this.board = board;
    this.turn = turn;
  }

  /**
   * The board as a position.
   *
   * @throws Refusal if it is finished or unreachable
   */
  public static Position of(Board board) {
    return ifPlayable(board).orElseThrow(() -> new Refusal(whyUnplayable(board)));
  }

  public static Optional<Position> ifPlayable(Board board) {
    return board.verdict().turn().map(turn -> new Position(board, turn));
  }

  public Board board() {
    return board;
  }

  public Geometry geometry() {
    return board.geometry();
  }

  public Mark turn() {
    return turn;
  }

  /** The marks of the side to move. */
  public long moverMarks() {
    return board.marksOf(turn);
  }

  /** The marks of the side that has just moved. */
  public long opponentMarks() {
    return board.marksOf(turn.other());
  }

  /**
   * The board after a move, which may have ended the game.
   *
   * @throws Refusal if the cell holds a mark
   */
  public Board play(Cell cell) {
    return board.with(turn, cell);
  }

  /** The position after a move, unless that move ends the game. */
  public Optional<Position> after(Cell cell) {
    return ifPlayable(play(cell));
  }

  /**
   * Whether neither side has the room, or the moves left, to make a line however the other plays.
   */
  public boolean isDeadDraw() {
    int free = board.freeCount();
    return !hasLineWithinReach(turn, (free + 1) / 2) && !hasLineWithinReach(turn.other(), free / 2);
  }

  private static String whyUnplayable(Board board) {
    String result = board.verdict().result().phrase();
    return board
        .whyUnreachable()
        .map(why -> "No game reaches this board (" + why + "); mend it with 'put' or 'set-board'.")
        .orElse("The game is over (" + result + "); try 'again', 'undo' or another board.");
  }

  private boolean hasLineWithinReach(Mark mark, int moves) {
    return Arrays.stream(geometry().lines())
        .anyMatch(
            line ->
                (line & board.marksOf(mark.other())) == 0
                    && Long.bitCount(line & board.free()) <= moves);
  }
}
