package tictactoe.report;

import java.util.Optional;
import tictactoe.game.GameState;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;

/** A board, and who is next or the result. */
public record BoardReport(GameState state, Layout layout) implements Report {
  /** How to draw it. */
  public enum Layout {
    NUMBERED,
    COMPACT,
    /** Compact, and with the verdict even when there is no winner yet. */
    JUDGED,
    /** Numbered, and with nobody to move, as it is not being played. */
    BARE
  }

  public static BoardReport of(GameState state) {
    return new BoardReport(state, Layout.NUMBERED);
  }

  @Override
  public String text(Style style, int width) {
    Board board = state.board();
    Grid grid = new Grid(board, state.lastMove(), style, width);
    if (layout == Layout.BARE) {
      return grid.numbered();
    }
    StringBuilder text =
        new StringBuilder(layout == Layout.NUMBERED ? grid.numbered() : grid.compact());
    Optional<Mark> turn = board.verdict().turn();
    if (turn.isEmpty() || layout == Layout.JUDGED) {
      text.append('\n').append(new VerdictReport(board).text(style, width));
    }
    turn.ifPresent(mark -> text.append('\n').append(mark).append(" to move."));
    if (state.isComputersTurn()) {
      text.append(
          " That is the computer: 'computer-move' lets it play, 'move' plays in its place.");
    }
    return text.toString();
  }

  @Override
  public Json json() {
    return Json.of(state.board());
  }
}
