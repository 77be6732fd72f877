package tictactoe.command;

import java.util.List;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.game.Settings;
import tictactoe.keeping.ScoreBook;
import tictactoe.report.Headed;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.ScoreReport;

/** Chooses the score: the kept one at the prompt, and the series of the run anywhere else. */
@Component
record Scorekeeper(Game game, ScoreBook book, Input input, Output output) {
  ScoreReport score() {
    return isKeeping() ? book.scoreOf(settings()) : new ScoreReport(game.series());
  }

  void reset() {
    if (isKeeping()) {
      // Nothing undoes a reset, so the old score is shown one last time.
      book.find(settings()).ifPresent(old -> output.say(new Headed("Until now:", old)));
      book.reset(settings());
    } else {
      game.resetScore();
    }
  }

  void afterMove() {
    if (isKeeping()) {
      book.add(game.state());
    }
  }

  void afterUndo(GameState undone) {
    if (isKeeping() && book.takeOut(undone)) {
      output.say(new Headed("That game no longer counts; 'redo' puts it back.", score()));
    }
  }

  void afterRedo() {
    if (isKeeping()) {
      book.putBack(game.state());
    }
  }

  /** For the start of a game. */
  void showIfKept() {
    if (isKeeping()) {
      book.find(settings()).ifPresent(output::say);
    }
  }

  void showOtherMatches() {
    List<String> others = isKeeping() ? book.others(settings()) : List.of();
    if (!others.isEmpty()) {
      output.say(new Message("Other matches:\n" + String.join("\n", others)));
    }
  }

  private Settings settings() {
    return game.series().settings();
  }

  private boolean isKeeping() {
    return input.isAtPrompt() && !game.isTryingOut();
  }
}
