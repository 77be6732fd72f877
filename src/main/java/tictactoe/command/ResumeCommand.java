package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.util.List;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import tictactoe.command.support.Input;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.Scorekeeper;
import tictactoe.command.support.Traits;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.report.BoardReport;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.ReportWithHeading;
import tictactoe.rules.Refusal;
import tictactoe.saving.LastGame;
import tictactoe.saving.UnfinishedGames;
import tictactoe.saving.WaitingGame;

/** The {@code resume} command: the games that wait, and the way back to them. */
@CommandGroup(name = Purpose.FILES)
record ResumeCommand(
    Game game,
    UnfinishedGames unfinished,
    LastGame lastGame,
    Scorekeeper scorekeeper,
    Input input,
    Output output) {

  @Command(
      description = "Bring back an unfinished game, or else your last",
      help =
          """
          A game that you leave unfinished waits until you finish it. A second 'resume'
          swaps back, and 'undo' takes back its moves one by one. The score needs no
          'resume'.

          Example:
            resume""")
  @Traits(SAFE_TO_TRY)
  void resume() {
    if (!input.isAtPrompt()) {
      throw new Refusal("'resume' works only at the prompt; 'load' reads a saved game.");
    }
    List<WaitingGame> waiting = unfinished.waiting(1);
    if (waiting.isEmpty()) {
      resumeWithNoneWaiting();
    } else {
      announce(() -> unfinished.resume(waiting.get(0)));
    }
  }

  private void resumeWithNoneWaiting() {
    GameState present = game.state();
    if (present.isUnderWay() && present.origin().loadedMoves().isPresent()) {
      // It has been brought back already.
      announce(() -> {});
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
          GameState state = game.state();
          output.print(
              ReportWithHeading.bySettings("Resumed", state.settings(), BoardReport.of(state)));
        });
  }
}
