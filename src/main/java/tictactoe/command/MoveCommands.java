package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.RUNS_IN_PLAY;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.Commentary;
import tictactoe.command.support.Completions;
import tictactoe.command.support.Narrator;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.RestOfLine;
import tictactoe.command.support.Scorekeeper;
import tictactoe.command.support.Traits;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.notation.BadText;
import tictactoe.notation.MoveNotation;
import tictactoe.notation.WrittenMove;
import tictactoe.report.BoardReport;
import tictactoe.report.Output;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;

/** Moving in a game, and taking moves back. */
@CommandGroup(name = Purpose.PLAY)
record MoveCommands(
    Game game, Narrator narrator, Scorekeeper scorekeeper, Commentary commentary, Output output) {

  @Command(
      group = Purpose.SET_UP,
      description = "Play a list of cells, for both sides in turn",
      help =
          """
          It is one step for 'undo', and if one move is refused none is played. The
          computer replies only after the last. Move numbers and arrows are skipped.

          Examples:
            moves 5 1 9
            moves 2,2 1,1
            moves 1. b2 a1 2. c3
            moves X 5, O 1""",
      completionProvider = Completions.FURTHER_CELLS)
  @Traits(SAFE_TO_TRY)
  void moves(
      @Option(longName = "from-zero", description = ParameterHelp.FROM_ZERO) boolean fromZero,
      @Argument(index = 0, description = "cells in the order played") RestOfLine list) {
    Position position = Position.of(game.state().board());
    List<Cell> cells = new ArrayList<>();
    for (WrittenMove move : new MoveNotation(position.geometry(), fromZero).parse(list.text())) {
      Mark mover = cells.size() % 2 == 0 ? position.turn() : position.turn().other();
      Optional<String> problem = move.problem(cells.size() + 1, mover);
      if (problem.isPresent()) {
        throw new Refusal(problem.get() + " None is played.");
      }
      cells.add(move.cell().orElseThrow());
    }
    if (cells.isEmpty()) {
      throw BadText.isNot(list.text(), "a list of moves", "give cells, as in 5 1 9");
    }
    try {
      narrator.tell(() -> game.moves(cells));
    } catch (Refusal illegal) {
      throw fromZero ? new Refusal(illegal.getMessage() + " (These cells count from 1.)") : illegal;
    }
  }

  @Command(
      description = "Play a cell for the side to move",
      help =
          """
          If the computer is next, it replies. A cell alone is a move too.

          Examples:
            move 5
            move 1,3
            9""",
      completionProvider = Completions.FREE_CELLS)
  @Traits(SAFE_TO_TRY)
  void move(@Argument(index = 0, description = ParameterHelp.CELL) Cell cell) {
    commentary.beforeMove(game.state());
    narrator.tell(() -> game.move(cell));
  }

  @Command(
      description = "Let the computer play for the side to move",
      help =
          """
          If the computer's own seat is next, it then replies as it does after 'move'.

          Example:
            computer-move""")
  @Traits(SAFE_TO_TRY)
  void computerMove() {
    narrator.tell(game::computerMove);
  }

  @Command(
      description = "Take back the last move, edit or load",
      help =
          """
          A move and the computer's reply are one step. The last 1,000 steps are kept,
          until the next game starts.

          Example:
            undo""")
  @Traits({SAFE_TO_TRY, RUNS_IN_PLAY})
  void undo() {
    GameState undone = game.state();
    boolean hadPoint = scorekeeper.undoAndUncount(game::undo);
    commentary.afterUndo(undone, game.state());
    if (hadPoint) {
      scorekeeper.showUncounted();
    }
    output.print(BoardReport.of(game.state()));
  }

  @Command(
      description = "Bring back what undo took",
      help =
          """
          Example:
            redo""")
  @Traits({SAFE_TO_TRY, RUNS_IN_PLAY})
  void redo() {
    narrator.tell(game::redo, turn -> List.of(BoardReport.of(turn.state())));
  }
}
