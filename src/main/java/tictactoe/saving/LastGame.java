package tictactoe.saving;

import static java.util.function.Predicate.not;
import static tictactoe.saving.ScoreBook.LAST_GAME;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.report.Output;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** Keeps the prompt's board and settings from one run to the next. */
@Component
public final class LastGame {
  private static final int SCORES_IN_GREETING = 5;

  private final StateFolder folder;
  private final ScoreBook book;
  private final Game game;

  private final Output output;

  /** Read at the start, so that a move made before 'resume' does not take its place. */
  private Optional<GameState> ofLastRun = Optional.empty();

  /** None until the prompt opens. A state is immutable, so any change is another object. */
  private @Nullable GameState kept;

  LastGame(StateFolder folder, ScoreBook book, Game game, Output output) {
    this.folder = folder;
    this.book = book;
    this.game = game;

    this.output = output;
  }

  /** The game for {@code resume}. */
  public Optional<GameState> resumable() {
    return ofLastRun;
  }

  /** Starts to keep the game, and says what the last run left. */
  public void open() {
    kept = game.series();
    book.carryOver();
    ofLastRun = folder.read(LAST_GAME, SavedGame::parse).filter(not(LastGame::isUntouched));
    book.find(kept.settings()).ifPresent(output::say);
    book.describeOthers(kept.settings()).stream()
        .limit(SCORES_IN_GREETING)
        .forEach(other -> output.say(other + "\n"));
    ofLastRun.ifPresent(last -> output.say("Type 'resume' to go on with your last game.\n"));
  }

  public void keepIfChanged() {
    GameState state = game.series();
    if (kept != null && !state.equals(kept)) {
      kept = state;
      if (book.carryOver()) {
        folder.rewrite(
            LAST_GAME, SavedGame::parse, (old, file) -> SavedGame.saveWithScore(state, file));
      }
    }
  }

  public void close() {
    keepIfChanged();
    book.close();
  }

  private static boolean isUntouched(GameState state) {
    return state.board().equals(Board.empty(Geometry.CLASSIC))
        && state.settings().computer().isEmpty();
  }
}
