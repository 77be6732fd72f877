package tictactoe.saving;

import static java.util.function.Predicate.not;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** Keeps a person's board and settings from one run to the next, and holds the game to resume. */
@Component
public final class LastGame {
  static final String FILE = "last-game.json";

  private final StateFolder folder;
  private final ScoreBook book;
  private final ScoreMigration migration;
  private final Game game;

  /** Read at the start, so that a move made before 'resume' does not take its place. */
  private Optional<GameState> resumable = Optional.empty();

  /** Whether that game was left in this run. It stays in the file until the next has begun. */
  private boolean leftLately;

  /** None until a person plays. A state is immutable, so any change is another object. */
  private @Nullable GameState kept;

  LastGame(StateFolder folder, ScoreBook book, ScoreMigration migration, Game game) {
    this.folder = folder;
    this.book = book;
    this.migration = migration;
    this.game = game;
  }

  /** Starts to keep the game, unless that is being done. */
  public void open() {
    if (kept == null) {
      kept = game.series();
      migration.carryOver();
      resumable = folder.read(FILE, SavedGame::parse).filter(not(LastGame::isUntouched));
    }
  }

  /** The game for {@code resume}. */
  public Optional<GameState> resumable() {
    return resumable;
  }

  public void setAside(GameState unfinished) {
    resumable = Optional.of(unfinished);
    leftLately = true;
  }

  /** Writes whatever has changed, or could not be written before. */
  public void keep() {
    if (kept == null) {
      return;
    }
    GameState present = game.series();
    leftLately &= present.isUnbegun();
    GameState state = leftLately ? resumable.orElseThrow() : present;
    book.store();
    if (!state.equals(kept)
        && migration.carryOver()
        && folder.rewrite(
            FILE, SavedGame::parse, (old, file) -> SavedGame.saveAsLastGame(state, file))) {
      kept = state;
    }
  }

  private static boolean isUntouched(GameState state) {
    return state.board().equals(Board.empty(Geometry.CLASSIC))
        && state.settings().computer().isEmpty();
  }
}
