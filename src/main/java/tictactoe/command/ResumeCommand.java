package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.Completions;
import tictactoe.command.support.Greeter;
import tictactoe.command.support.Input;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.Scorekeeper;
import tictactoe.command.support.Traits;
import tictactoe.command.support.WaitingList;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.notation.ListNumber;
import tictactoe.report.BoardReport;
import tictactoe.report.BoardReport.Layout;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.ReportWithHeading;
import tictactoe.rules.Refusal;
import tictactoe.saving.LastGame;
import tictactoe.saving.Match;
import tictactoe.saving.UnfinishedGames;
import tictactoe.saving.WaitingGame;

/** The {@code resume} command: the games that wait, and the way back to them. */
@CommandGroup(name = Purpose.PLAY)
record ResumeCommand(
    Game game,
    UnfinishedGames unfinished,
    WaitingList numbers,
    LastGame lastGame,
    Scorekeeper scorekeeper,
    Input input,
    Output output) {

  @Command(
      description = "Go on with an unfinished game, or list those that wait",
      help =
          """
          A game that you leave unfinished waits until you finish it or forget it. Alone,
          'resume' brings back the latest, so a second 'resume' swaps back. With none
          waiting, it shows your last board. The score needs no 'resume'.

          Examples:
            resume
            resume --list
            resume 2
            resume --forget 2""",
      completionProvider = Completions.WAITING_GAMES)
  @Traits(SAFE_TO_TRY)
  void resume(
      @Option(description = "number the games that wait, from the latest") boolean list,
      @Option(description = "drop that game; nothing undoes it") @Nullable ListNumber forget,
      @Argument(index = 0, description = "the game's number in the list; 1 unless given")
          @Nullable ListNumber number) {
    if (!input.isAtPrompt()) {
      throw new Refusal("'resume' works only at the prompt; 'load' reads a saved game.");
    }
    if (Stream.of(list, forget != null, number != null).filter(given -> given).count() > 1) {
      throw new Refusal("'resume' does one thing at a time; give a number, --list or --forget N.");
    }
    if (list) {
      output.print(new Message(numbers.list()));
    } else if (forget != null) {
      showForgotten(numbers.forget(forget).state());
    } else if (number != null) {
      bringBack(numbers.find(number));
    } else {
      unfinished.waiting(1).stream()
          .findFirst()
          .ifPresentOrElse(this::bringBack, this::resumeWithNoneWaiting);
    }
  }

  private void showForgotten(GameState state) {
    output.print(
        new ReportWithHeading(
            "Forgot this game (%s):".formatted(Match.of(state.settings())),
            new BoardReport(state, Layout.BARE)));
  }

  private void bringBack(WaitingGame waiting) {
    boolean more = unfinished.waiting(2).size() > 1;
    announce(() -> unfinished.resume(waiting));
    output.say(more ? Greeter.MORE_GAMES + "\n" : "");
  }

  private void resumeWithNoneWaiting() {
    GameState present = game.state();
    if (present.isUnderWay() && present.origin().loadedMoves().isPresent()) {
      // It has been brought back already.
      printResumed();
      return;
    }
    GameState last =
        lastGame
            .toRevisit(game.inEarnest())
            .orElseThrow(() -> new Refusal("There is no game to resume; 'play' starts one."));
    announce(() -> unfinished.revisit(last));
    if (last.board().verdict().isFinishedGame()) {
      output.say(new Message("Type 'again' for the next game."));
    }
  }

  private void announce(Runnable bringBack) {
    scorekeeper.start(
        () -> {
          bringBack.run();
          printResumed();
        });
  }

  private void printResumed() {
    GameState state = game.state();
    output.print(ReportWithHeading.bySettings("Resumed", state.settings(), BoardReport.of(state)));
  }
}
