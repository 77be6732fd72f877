package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.ASKS_QUESTIONS;
import static tictactoe.command.support.Traits.Trait.RUNS_IN_PLAY;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.Completions;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.RestOfLine;
import tictactoe.command.support.Traits;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.game.Score;
import tictactoe.game.Settings;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.CellNotation;
import tictactoe.notation.Scan;
import tictactoe.report.BoardReport;
import tictactoe.report.BoardReport.Layout;
import tictactoe.report.Output;
import tictactoe.report.VerdictReport;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.shell.Dialog;

/** Showing, editing and judging any arrangement of marks. */
@CommandGroup(name = Purpose.SET_UP)
record BoardCommands(Game game, Dialog dialog, Output output) {
  private static final String QUESTION =
      ">Enter the content of position (%s,%s) ('x', 'o', or '.' if the position is empty): ";

  @Command(
      group = Purpose.PLAY,
      description = "Show the board, and who is next or the result",
      help =
          """
          Examples:
            show
            show --compact xoxo.ox.x""")
  @Traits({SAFE_TO_TRY, RUNS_IN_PLAY})
  void show(
      @Option(description = "draw it small, without cell numbers") boolean compact,
      @Argument(index = 0, description = ParameterHelp.BOARD) @Nullable Board board) {
    GameState shown =
        board == null ? game.state() : GameState.startingFrom(board, Settings.DEFAULT, Score.NONE);
    output.print(new BoardReport(shown, compact ? Layout.COMPACT : Layout.NUMBERED));
  }

  @Command(
      description = "Replace the board with any arrangement of marks",
      help =
          """
          Cells go row by row: x, o, or '.' for an empty one. Separators, quotes and
          brackets are optional. The board need not be possible, and the computer does
          not move.

          Examples:
            set-board xox/o.o/x.x
            set-board x,o,x,o,.,o,x,.,x""")
  @Traits({SAFE_TO_TRY, ASKS_QUESTIONS})
  void setBoard(
      @Argument(index = 0, description = "the new board; without it, each cell is asked for")
          @Nullable Board board) {
    game.setBoard(board == null ? askForBoard() : board);
    output.print(new BoardReport(game.state(), Layout.JUDGED));
  }

  @Command(
      description = "Fill or empty one cell, whoever's turn it is",
      help =
          """
          The cell may come first. A taken cell must be emptied before it is filled. The
          computer does not move.

          Examples:
            put x 5
            put . 5""",
      completionProvider = Completions.MARK_THEN_CELL)
  @Traits(SAFE_TO_TRY)
  void put(
      @Argument(index = 0, description = "x, o, or '.' to empty the cell") String mark,
      @Argument(index = 1, description = ParameterHelp.CELL) RestOfLine cell) {
    String place = cell.text().strip();
    int lastWord = place.lastIndexOf(' ') + 1;
    if (!Scan.of(mark).isExactly(1) && Scan.of(place.substring(lastWord)).isExactly(1)) {
      fill(place.substring(lastWord), mark + " " + place.substring(0, lastWord));
    } else {
      fill(mark, place);
    }
    output.print(BoardReport.of(game.state()));
  }

  @Command(
      description = "Say who has won, and if a game could get there",
      help =
          """
          Examples:
            winner
            winner xxxoo....""")
  @Traits(SAFE_TO_TRY)
  void winner(@Argument(index = 0, description = ParameterHelp.BOARD) @Nullable Board board) {
    output.print(new VerdictReport(game.boardOr(board)));
  }

  private void fill(String content, String cell) {
    game.put(BoardNotation.parseContent(content), CellNotation.parse(cell, game.geometry()));
  }

  private Board askForBoard() {
    Geometry geometry = game.geometry();
    Board board = Board.empty(geometry);
    for (int row = 1; row <= geometry.rows(); row++) {
      for (int column = 1; column <= geometry.columns(); column++) {
        Optional<Mark> mark =
            dialog.ask(QUESTION.formatted(row, column), BoardNotation::parseContent);
        board = mark.isPresent() ? board.with(mark.get(), geometry.cellAt(row, column)) : board;
      }
    }
    return board;
  }
}
