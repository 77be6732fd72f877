package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.RUNS_IN_PLAY;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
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
import tictactoe.saving.SavedGame;
import tictactoe.saving.UnfinishedGames;
import tictactoe.saving.WaitingGame;

/** Saving a game in a file, and loading it. */
@CommandGroup(name = Purpose.FILES)
record SaveCommands(
    Game game,
    Scorekeeper scorekeeper,
    UnfinishedGames unfinished,
    SearchMonitor monitor,
    Input input,
    Output output) {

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
    if (input.isAtPrompt()) {
      offerLongerGame(state);
    }
    scorekeeper.showIfKept();
  }

  /** The save is then a game of its own, which may not be what the person is after. */
  private void offerLongerGame(GameState saved) {
    List<GameState> waiting =
        unfinished.admitLoadedGame().stream().map(WaitingGame::state).toList();
    Predicate<GameState> goesOn = later -> saved.leadsTo(later) && !saved.isSameGameAs(later);
    if (waiting.stream().anyMatch(goesOn)) {
      String way =
          goesOn.test(waiting.get(0)) ? "'resume' brings it back" : "'resume --list' shows it";
      output.say("A waiting game goes on from this save; " + way + ".\n");
    }
  }
}
