package tictactoe.shell.terminal;

import static java.util.function.Predicate.not;
import static tictactoe.command.Traits.Trait.SAFE_TO_TRY;
import static tictactoe.keeping.ScoreBook.LAST_GAME;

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
import tictactoe.keeping.ScoreBook;
import tictactoe.keeping.StateFolder;
import tictactoe.report.BoardReport;
import tictactoe.report.Headed;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;

/** Keeps the prompt's board and settings from one run to the next. */
@CommandGroup(name = Purpose.FILES)
class LastGame {
  private static final int SCORES_IN_GREETING = 5;

  private final StateFolder folder;
  private final ScoreBook book;
  private final Game game;
  private final Input input;
  private final Output output;

  /** Read at the start, so that a move made before 'resume' does not take its place. */
  private Optional<GameState> ofLastRun = Optional.empty();

  /** None until the prompt opens. A state is immutable, so any change is another object. */
  private @Nullable GameState kept;

  LastGame(StateFolder folder, ScoreBook book, Game game, Input input, Output output) {
    this.folder = folder;
    this.book = book;
    this.game = game;
    this.input = input;
    this.output = output;
  }

  @Command(
      name = "resume",
      description = "Bring back the board and settings of the last run",
      help =
          """
          The prompt keeps them after each change. 'undo' then takes back the moves of
          an unfinished game one by one. The score needs no 'resume'.

          Example:
            resume""")
  @Traits(SAFE_TO_TRY)
  void resume() {
    if (!input.isAtPrompt()) {
      throw new Refusal("'resume' works only at the prompt; 'load' reads a saved game.");
    }
    GameState state =
        ofLastRun.orElseThrow(() -> new Refusal("There is no game to resume; 'play' starts one."));
    game.resume(state);
    output.print(Headed.bySettings("Resumed", state.settings(), BoardReport.of(state)));
    book.find(state.settings()).ifPresent(output::say);
    if (state.board().verdict().isFinishedGame()) {
      output.say(new Message("Type 'again' for the next game."));
    }
  }

  /** Starts to keep the game, and says what the last run left. */
  void open() {
    kept = game.series();
    book.carryOver();
    ofLastRun = folder.read(LAST_GAME, SavedGame::load).filter(not(LastGame::isUntouched));
    book.find(kept.settings()).ifPresent(output::say);
    book.describeOthers(kept.settings()).stream()
        .limit(SCORES_IN_GREETING)
        .forEach(other -> output.say(other + "\n"));
    ofLastRun.ifPresent(last -> output.say("Type 'resume' to go on with your last game.\n"));
  }

  void keepIfChanged() {
    GameState state = game.series();
    if (kept != null && !state.equals(kept)) {
      kept = state;
      if (book.carryOver()) {
        folder.rewrite(
            LAST_GAME, SavedGame::load, (old, file) -> SavedGame.saveWithScore(state, file));
      }
    }
  }

  void close() {
    keepIfChanged();
    book.close();
  }

  private static boolean isUntouched(GameState state) {
    return state.board().equals(Board.empty(Geometry.CLASSIC))
        && state.settings().computer().isEmpty();
  }
}
