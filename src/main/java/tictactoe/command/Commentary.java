package tictactoe.command;

import org.springframework.stereotype.Component;
import tictactoe.game.GameState;
import tictactoe.game.Settings;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.ScoreReport;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** What a person at the prompt is told when a game is decided. Files and pipes get none of it. */
@Component
final class Commentary {
  private final Input input;
  private final Output output;

  Commentary(Input input, Output output) {
    this.input = input;
    this.output = output;
  }

  void afterMove(GameState state) {
    if (!input.isAtPrompt() || state.moves().isEmpty()) {
      return;
    }
    if (state.board().verdict().isFinishedGame()) {
      output.say(new ScoreReport(state));
      output.say(
          new Message(
              "Type 'again' for the next game ("
                  + nextStarter(state.settings())
                  + "), or 'review' to look back."));
    } else if (Position.of(state.board()).isDeadDraw()) {
      output.say(
          new Message("A dead draw: neither side can win now. It counts when the board is full."));
    }
  }

  private static String nextStarter(Settings settings) {
    Mark next = settings.geometry().first().other();
    return settings
        .computer()
        .map(seat -> seat == next ? "the computer starts" : "you start")
        .orElse(next + " starts");
  }
}
