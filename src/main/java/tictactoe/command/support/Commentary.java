package tictactoe.command.support;

import java.util.List;
import org.springframework.stereotype.Component;
import tictactoe.game.GameState;
import tictactoe.game.Settings;
import tictactoe.game.Turn;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.UndoReport;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;

/** What a person at the keyboard is told besides the board. Files and pipes get none of it. */
@Component
public record Commentary(Coach coach, Scorekeeper scorekeeper, Input input, Output output) {
  void afterTurn(Turn turn) {
    GameState state = turn.state();
    if (!input.isTyped() || state.moves().isEmpty() || coach.objectsTo(turn)) {
      return;
    }
    boolean over = state.board().verdict().isFinishedGame();
    if (over && state.isPuzzle()) {
      output.say(new Message(coach.endOfPuzzle(state)));
    } else if (over) {
      scorekeeper.showAfter(state);
      output.say(input.isAtPrompt() ? offerAfter(state) + "\n" : "");
    } else if (!state.isPuzzle() && Position.of(state.board()).isDeadDraw()) {
      String counts = scorekeeper.willCount(state) ? " It counts when the board is full." : "";
      output.say("A dead draw: neither side can win now." + counts + "\n");
    }
  }

  /** The usual refusal offers 'again', which would not retry the puzzle but leave it. */
  public void beforeMove(GameState state) {
    if (input.isAtPrompt() && state.isPuzzle() && state.board().verdict().isFinishedGame()) {
      throw new Refusal("The puzzle is over; type 'undo' to go back, or 'puzzle' for another.");
    }
  }

  public void afterUndo(GameState undone, GameState state) {
    if (!input.isTyped()) {
      return;
    }
    List<Cell> moves = undone.moves();
    if (undone.origin().loadedMoves().isPresent()
        && !undone.origin().id().equals(state.origin().id())) {
      output.say("That took back the whole 'resume' or 'load'; 'redo' brings it again.\n");
    } else if (!moves.isEmpty()) {
      output.say(new UndoReport(moves.subList(state.moves().size(), moves.size()), undone.board()));
    } else if (undone.practice().isPresent()) {
      output.say("Back to where you were before 'retry'.\n");
    } else if (undone.isPuzzle()) {
      output.say(
          new Message(state.isPuzzle() ? "Back to the puzzle before." : "Back to your game."));
    }
  }

  private String offerAfter(GameState end) {
    String again = "Type 'again' for the next game (%s), or 'review' to look back.";
    return end.practice()
        .flatMap(coach::offerOfNext)
        .orElse(again.formatted(nextStarter(end.settings())));
  }

  private static String nextStarter(Settings settings) {
    Mark next = settings.geometry().first().other();
    return settings
        .computer()
        .map(seat -> seat == next ? "the computer starts" : "you start")
        .orElse(next + " starts");
  }
}
