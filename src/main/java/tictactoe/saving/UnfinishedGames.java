package tictactoe.saving;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.files.FileProblem;
import tictactoe.game.GameState;
import tools.jackson.databind.JsonNode;

/**
 * The games that wait for {@code resume}: one that this run has set aside, and one that an earlier
 * run left. Only one outlasts the run. {@link LastGame} holds the lock for all that is done here.
 */
final class UnfinishedGames {
  static final String FILE = "unfinished-game.json";

  private final StateFolder folder;
  private Optional<GameState> setAside = Optional.empty();

  /** The one that an earlier run left. */
  private Optional<GameState> kept = Optional.empty();

  /** What it held when last read or written. */
  private Optional<JsonNode> inFile = Optional.empty();

  UnfinishedGames(StateFolder folder) {
    this.folder = folder;
  }

  /** The one that was left last comes first. */
  Stream<GameState> all() {
    return Stream.concat(setAside.stream(), kept.stream());
  }

  /** Takes the file's game if that has changed, as when another prompt has ended. */
  void read() {
    Optional<GameState> found = folder.read(FILE, SavedGame::parse);
    if (!contentOf(found).equals(inFile)) {
      kept = found;
      inFile = contentOf(found);
    }
  }

  /** If this is one of the games, it now waits as it stands, or no longer if it is finished. */
  void follow(GameState present) {
    setAside = setAside.flatMap(game -> following(game, present));
    kept = kept.flatMap(game -> following(game, present));
  }

  void setAside(GameState left) {
    setAside = Optional.of(left);
  }

  /** A run that ends within a game keeps it. One that was only set aside displaces none. */
  void endRun(Optional<GameState> last) {
    kept = keptAtEnd(last);
  }

  /** Whether this is the game that outlasts the run. */
  boolean keeps(GameState game) {
    return kept.filter(game::isSameGameAs).isPresent();
  }

  /**
   * While no game waits, the file holds the one that would if the run ended now. A closed terminal
   * then leaves nothing to write.
   *
   * @return whether the file now holds what it should
   */
  boolean store(Optional<GameState> last) {
    Optional<GameState> due = kept.or(() -> keptAtEnd(last));
    return contentOf(due).equals(inFile)
        || folder.rewrite(FILE, SavedGame::parse, (old, file) -> save(due, file));
  }

  private Optional<GameState> keptAtEnd(Optional<GameState> last) {
    return last.filter(GameState::isUnderWay).or(() -> kept).or(() -> setAside);
  }

  /** Undo shortens no game here, as it is also the way back from a 'resume' made by mistake. */
  private static Optional<GameState> following(GameState waiting, GameState present) {
    return !present.isSameGameAs(waiting) || present.comesBefore(waiting)
        ? Optional.of(waiting)
        : Optional.of(present).filter(GameState::isUnderWay);
  }

  private void save(Optional<GameState> due, Path file) {
    due.ifPresentOrElse(game -> SavedGame.saveAsLastGame(game, file), () -> delete(file));
    inFile = contentOf(due);
  }

  private static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw new FileProblem("delete", file, e);
    }
  }

  private static Optional<JsonNode> contentOf(Optional<GameState> game) {
    return game.map(SavedGame::asLastGame);
  }
}
