package tictactoe.saving;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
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

  /** None until a person plays. A state is immutable, so any change is another object. */
  private @Nullable GameState seen;

  /** What the file should hold. */
  private Optional<GameState> latest = Optional.empty();

  private boolean written = true;

  LastGame(StateFolder folder, ScoreBook book, ScoreMigration migration, Game game) {
    this.folder = folder;
    this.book = book;
    this.migration = migration;
    this.game = game;
  }

  /** Starts to keep the game, unless that is being done. */
  public void open() {
    synchronized (folder) {
      if (seen == null) {
        seen = game.series();
        migration.carryOver();
        resumable = folder.read(FILE, SavedGame::parse).filter(not(LastGame::isUntouched));
        latest = resumable;
      }
    }
  }

  /** The game for {@code resume}. */
  public Optional<GameState> resumable() {
    return resumable;
  }

  public void setAside(GameState unfinished) {
    resumable = Optional.of(unfinished);
  }

  /**
   * Writes whatever has changed, or could not be written before.
   *
   * @return whether all is stored
   */
  public boolean keep() {
    synchronized (folder) {
      if (seen != null && !game.series().equals(seen)) {
        GameState present = game.series();
        seen = present;
        // An unfinished game stays until the next has begun.
        if (!present.isUnbegun() || latest.filter(GameState::isUnderWay).isEmpty()) {
          latest = Optional.of(present);
          written = false;
        }
      }
      written =
          written || (migration.carryOver() && folder.rewrite(FILE, SavedGame::parse, this::save));
      return book.store() && written;
    }
  }

  private void save(Optional<GameState> old, Path file) {
    SavedGame.saveAsLastGame(latest.orElseThrow(), file);
  }

  private static boolean isUntouched(GameState state) {
    return state.board().equals(Board.empty(Geometry.CLASSIC))
        && state.settings().computer().isEmpty();
  }
}
