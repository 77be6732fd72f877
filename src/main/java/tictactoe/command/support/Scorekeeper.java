package tictactoe.command.support;

import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.game.Settings;
import tictactoe.report.Output;
import tictactoe.report.ReportWithHeading;
import tictactoe.report.ScoreReport;
import tictactoe.rules.Board;
import tictactoe.saving.ScoreBook;

/** Chooses the score: the kept one at the prompt, and the series of the run anywhere else. */
@Component
public record Scorekeeper(Game game, ScoreBook book, Input input, Output output) {
  ScoreReport score() {
    return isKeeping() ? book.scoreOf(settings()) : new ScoreReport(game.series());
  }

  /** At the prompt it says which match this is, and lists the others. */
  public void printScore() {
    if (!isKeeping()) {
      output.print(score());
      return;
    }
    output.print(new ReportWithHeading("Match: " + ScoreBook.nameOf(settings()) + ".", score()));
    book.describeOthers(settings()).forEach(other -> output.say("Also " + other + "\n"));
  }

  public void reset() {
    if (isKeeping()) {
      // Nothing undoes a reset, so the old score is shown one last time.
      output.say("Starting anew. Until now: " + score().figures() + "\n");
      book.reset(settings());
    } else {
      game.resetScore();
    }
  }

  public void afterMove() {
    if (isKeeping()) {
      book.add(game.state());
    }
  }

  public void afterUndo(GameState undone) {
    if (isKeeping() && book.takeOut(undone)) {
      output.say(
          new ReportWithHeading("That game no longer counts; 'redo' puts it back.", score()));
    }
  }

  public void afterRedo() {
    if (isKeeping()) {
      book.putBack(game.state());
    }
  }

  /** For the start of a game. */
  public void showIfKept() {
    if (isKeeping()) {
      book.find(settings()).ifPresent(output::say);
    }
  }

  /** For the end of a game: the score, and why it has not changed if it has not. */
  void showAfter(GameState end) {
    if (!end.start().equals(Board.empty(end.start().geometry()))) {
      output.say("Only a game from the empty board counts.\n");
    } else if (book.hasOtherEnd(end)) {
      output.say("This game has counted already.\n");
    }
    output.say(score());
  }

  private Settings settings() {
    return game.series().settings();
  }

  private boolean isKeeping() {
    return input.isAtPrompt() && !game.isTryingOut();
  }
}
