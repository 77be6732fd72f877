package tictactoe.saving;

import static java.util.function.Predicate.not;

import java.util.Optional;
import org.springframework.stereotype.Component;
import tictactoe.game.GameState;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** The last board, whose settings {@code again} and {@code play} go on from in the next run. */
@Component
public final class LastGame {
  static final String FILE = "last-game.json";

  private final StateFolder folder;
  private final ScoreMigration migration;

  /** Read at the start, so that a move made before 'resume' does not take its place. */
  private Optional<GameState> ofLastRun = Optional.empty();

  private Optional<GameState> unsaved = Optional.empty();

  LastGame(StateFolder folder, ScoreMigration migration) {
    this.folder = folder;
    this.migration = migration;
  }

  /** The game that was on the board last before this run, finished or not. */
  public Optional<GameState> ofLastRun() {
    return ofLastRun;
  }

  /**
   * What {@code resume} brings if no game waits. An unfinished one has then been forgotten or
   * finished, and is shown again only while its end is on the board.
   */
  public Optional<GameState> toRevisit(GameState present) {
    boolean justFinished = present.board().verdict().isFinishedGame();
    return ofLastRun.filter(last -> !last.isUnderWay() || (justFinished && last.leadsTo(present)));
  }

  void read() {
    migration.carryOver();
    ofLastRun = folder.read(FILE, SavedGame::parse).filter(not(LastGame::isUntouched));
  }

  void set(GameState game) {
    unsaved = Optional.of(game);
  }

  /** Returns whether the file now has the game that was set. */
  boolean store() {
    if (unsaved.isPresent() && write(unsaved.get())) {
      unsaved = Optional.empty();
    }
    return unsaved.isEmpty();
  }

  private boolean write(GameState game) {
    return migration.carryOver()
        && folder.rewrite(FILE, SavedGame::parse, (old, file) -> SavedGame.saveAsKept(game, file));
  }

  private static boolean isUntouched(GameState state) {
    return state.board().equals(Board.empty(Geometry.CLASSIC))
        && state.settings().computer().isEmpty();
  }
}
