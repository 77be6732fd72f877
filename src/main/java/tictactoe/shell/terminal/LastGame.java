package tictactoe.shell.terminal;

import static java.util.function.Predicate.not;
import static tictactoe.command.Traits.Trait.SAFE_TO_TRY;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import tictactoe.command.Input;
import tictactoe.command.Purpose;
import tictactoe.command.Traits;
import tictactoe.files.SavedGame;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.game.Score;
import tictactoe.report.BoardReport;
import tictactoe.report.Headed;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.ScoreReport;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;

/**
 * Keeps the prompt's game from one run to the next. Without its file, the prompt works the same.
 */
@CommandGroup(name = Purpose.FILES)
class LastGame {
  private final StateFolder folder;
  private final Game game;
  private final Input input;
  private final Output output;
  private Optional<Path> file = Optional.empty();

  /** Read at the start, so that a move made before 'resume' does not take its place. */
  private Optional<GameState> ofLastRun = Optional.empty();

  /** A state is immutable, so any change is another object. */
  private @Nullable GameState kept;

  private boolean scoreAtRisk;

  LastGame(StateFolder folder, Game game, Input input, Output output) {
    this.folder = folder;
    this.game = game;
    this.input = input;
    this.output = output;
  }

  @Command(
      name = "resume",
      description = "Bring back the game and score of the last run",
      help =
          """
          The prompt keeps them after each change, so a closed terminal loses nothing.
          It is one step for 'undo'.

          Example:
            resume""")
  @Traits(SAFE_TO_TRY)
  void resume() {
    if (!input.isAtPrompt()) {
      throw new Refusal("'resume' works only at the prompt; 'load' reads a saved game.");
    }
    GameState state =
        ofLastRun.orElseThrow(() -> new Refusal("There is no game to resume; 'play' starts one."));
    boolean replacesPlay = !isUntouched(game.series());
    game.load(state);
    scoreAtRisk = false;
    output.print(Headed.bySettings("Resumed", state.settings(), BoardReport.of(state)));
    output.say(new ScoreReport(state));
    if (replacesPlay) {
      output.say(new Message("Type 'undo' to go back to the game that you had."));
    } else if (state.board().verdict().isFinishedGame()) {
      output.say(new Message("Type 'again' for the next game."));
    }
  }

  /** Starts to keep the game, and says whether the last run left one to resume. */
  boolean open() {
    file = folder.file("last-game.json");
    kept = game.series();
    try {
      ofLastRun = file.map(SavedGame::load).filter(not(LastGame::isUntouched));
    } catch (Refusal missingOrDamaged) {
      // There is then nothing to resume.
    }
    scoreAtRisk = ofLastRun.filter(last -> !last.score().equals(Score.NONE)).isPresent();
    return ofLastRun.isPresent();
  }

  void keepIfChanged() {
    GameState state = game.series();
    if (file.isPresent() && !state.equals(kept)) {
      kept = state;
      if (scoreAtRisk) {
        scoreAtRisk = false;
        output.say(
            new Message(
                "This is a new series. To keep your last score, type 'resume' before you leave."));
      }
      try {
        SavedGame.saveWithScore(state, file.get());
      } catch (Refusal unwritable) {
        output.note(
            unwritable.getMessage() + " This game cannot be resumed; 'save' keeps it elsewhere.");
        file = Optional.empty();
      }
    }
  }

  private static boolean isUntouched(GameState state) {
    return state.board().equals(Board.empty(Geometry.CLASSIC))
        && state.settings().computer().isEmpty()
        && state.score().equals(Score.NONE);
  }
}
