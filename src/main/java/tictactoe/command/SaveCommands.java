package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.RUNS_IN_PLAY;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.nio.file.Path;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.Input;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.Scorekeeper;
import tictactoe.command.support.Traits;
import tictactoe.engine.SearchMonitor;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.notation.Excerpt;
import tictactoe.report.BoardReport;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.ReportWithHeading;
import tictactoe.rules.Refusal;
import tictactoe.saving.SavedGame;

/** Keeping a game in a file, and bringing it back. */
@CommandGroup(name = Purpose.FILES)
record SaveCommands(
    Game game, Scorekeeper scorekeeper, Input input, SearchMonitor monitor, Output output) {

  @Command(
      description = "Save the settings, starting board and moves",
      help =
          """
          A save that fails leaves the old file whole.

          Examples:
            save game.json
            save "my game.json" --force""")
  @Traits(RUNS_IN_PLAY)
  void save(
      @Option(description = ParameterHelp.FORCE) boolean force,
      @Argument(index = 0, description = "where to write the game, as JSON") Path file) {
    SavedGame.save(game.state(), file, force);
    output.print(new Message("Saved to " + Excerpt.ofName(file.toString()) + "."));
  }

  @Command(
      description = "Carry on with a saved game",
      help =
          """
          The computer does not move, and 'undo' brings back the game from before.

          Example:
            load game.json""")
  void load(@Argument(index = 0, description = "a file that 'save' wrote") Path file) {
    GameState state = SavedGame.load(file, monitor::checkCancelled);
    game.load(state);
    output.print(ReportWithHeading.bySettings("Loaded", state.settings(), BoardReport.of(state)));
    scorekeeper.showIfKept();
  }

  @Command(
      description = "Bring back your unfinished game, or else your last",
      help =
          """
          If you are in another unfinished game, that one is kept, and a second 'resume'
          swaps back. 'undo' takes back the moves of an unfinished game one by one. The
          score needs no 'resume'.

          Example:
            resume""")
  @Traits(SAFE_TO_TRY)
  void resume() {
    if (!input.isAtPrompt()) {
      throw new Refusal("'resume' works only at the prompt; 'load' reads a saved game.");
    }
    scorekeeper.resume(
        state -> {
          game.resume(state);
          output.print(
              ReportWithHeading.bySettings("Resumed", state.settings(), BoardReport.of(state)));
        });
    if (game.state().board().verdict().isFinishedGame()) {
      output.say(new Message("Type 'again' for the next game."));
    }
  }
}
