package tictactoe.command;

import static tictactoe.command.Traits.Trait.RUNS_IN_PLAY;

import java.nio.file.Path;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.engine.SearchMonitor;
import tictactoe.files.SavedGame;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.notation.Excerpt;
import tictactoe.report.BoardReport;
import tictactoe.report.Headed;
import tictactoe.report.Message;
import tictactoe.report.Output;

/** Keeping a game in a file, and bringing it back. */
@CommandGroup(name = Purpose.FILES)
record SaveCommands(Game game, Scorekeeper scorekeeper, SearchMonitor monitor, Output output) {

  @Command(
      name = "save",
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
      name = "load",
      description = "Carry on with a saved game",
      help =
          """
          The computer does not move, and 'undo' brings back the game from before.

          Example:
            load game.json""")
  void load(@Argument(index = 0, description = "a file that 'save' wrote") Path file) {
    GameState state = SavedGame.load(file, monitor::checkCancelled);
    game.load(state);
    output.print(Headed.bySettings("Loaded", state.settings(), BoardReport.of(state)));
    scorekeeper.showIfKept();
  }
}
