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

/** Keeps a person's games from one run to the next: the last, and one that is unfinished. */
@Component
public final class LastGame {
  static final String FILE = "last-game.json";

  private final StateFolder folder;
  private final ScoreBook book;
  private final ScoreMigration migration;
  private final Game game;
  private final UnfinishedGames unfinished;

  /** Read at the start, so that a move made before 'resume' does not take its place. */
  private Optional<GameState> ofLastRun = Optional.empty();

  /** None until a person plays. A state is immutable, so any change is another object. */
  private @Nullable GameState seen;

  /** What the file should hold. */
  private Optional<GameState> latest = Optional.empty();

  /** Until then no game is written, as another prompt may be playing the last one. */
  private boolean anyChange;

  private boolean written = true;

  LastGame(StateFolder folder, ScoreBook book, ScoreMigration migration, Game game) {
    this.folder = folder;
    this.book = book;
    this.migration = migration;
    this.game = game;
    unfinished = new UnfinishedGames(folder);
  }

  /** Starts to keep the game, unless that is being done. */
  public void open() {
    synchronized (folder) {
      if (seen == null) {
        seen = game.inEarnest();
        migration.carryOver();
        ofLastRun = folder.read(FILE, SavedGame::parse).filter(not(LastGame::isUntouched));
        latest = ofLastRun;
        unfinished.read();
        // The last run may have had no time to, as in a power cut.
        unfinished.endRun(ofLastRun);
      }
    }
  }

  /** The game that was played last before this run, finished or not. */
  public Optional<GameState> ofLastRun() {
    open();
    return ofLastRun;
  }

  /** The game for {@code resume}: an unfinished one, or else that of the last run. */
  public Optional<GameState> resumable() {
    synchronized (folder) {
      GameState present = game.inEarnest();
      // The last run's game may be unfinished and yet not wait: then this run has finished it.
      // While it is still on the board, 'resume' goes back to where it stood at the start.
      return unfinished
          .all()
          .filter(not(present::isSameGameAs))
          .findFirst()
          .or(() -> unfinished.all().findFirst())
          .or(() -> ofLastRun.filter(last -> !last.isUnderWay() || present.isSameGameAs(last)));
    }
  }

  /** For a game that has been left for another. If it is under way, it is set aside. */
  public void leave(GameState left) {
    synchronized (folder) {
      unfinished.follow(left);
      if (left.isUnderWay()) {
        unfinished.setAside(left);
      }
    }
  }

  /**
   * Writes whatever has changed, or could not be written before.
   *
   * @return whether all is stored
   */
  public boolean keep() {
    synchronized (folder) {
      noticeChange();
      return store();
    }
  }

  /** As {@link #keep}, at the end of the run. */
  public boolean close() {
    synchronized (folder) {
      noticeChange();
      if (anyChange) {
        // If the file has gone, its game was finished elsewhere or deleted, and must not come back.
        if (folder.has(UnfinishedGames.FILE)) {
          unfinished.read();
        }
        GameState present = game.inEarnest();
        unfinished.endRun(Optional.of(present));
        // A game that was set aside, and has lost its place, must not take it at the next start.
        if (latest.filter(last -> last.isUnderWay() && !unfinished.keeps(last)).isPresent()) {
          latest = Optional.of(present);
          written = false;
        }
      }
      return store();
    }
  }

  private void noticeChange() {
    if (seen == null || game.inEarnest().equals(seen)) {
      return;
    }
    GameState present = game.inEarnest();
    seen = present;
    unfinished.read();
    unfinished.follow(present);
    // A game that waits stays the last one until the next has begun.
    Optional<GameState> waiting =
        latest.flatMap(last -> unfinished.all().filter(last::isSameGameAs).findFirst());
    latest = Optional.of(present.isUnbegun() ? waiting.orElse(present) : present);
    anyChange = true;
    written = false;
  }

  /** The unfinished game goes first, as the last game may be its only copy. */
  private boolean store() {
    boolean unfinishedIsStored = !anyChange || unfinished.store(latest);
    written =
        written || (migration.carryOver() && folder.rewrite(FILE, SavedGame::parse, this::save));
    return book.store() && written && unfinishedIsStored;
  }

  private void save(Optional<GameState> old, Path file) {
    SavedGame.saveAsLastGame(latest.orElseThrow(), file);
  }

  private static boolean isUntouched(GameState state) {
    return state.board().equals(Board.empty(Geometry.CLASSIC))
        && state.settings().computer().isEmpty();
  }
}
