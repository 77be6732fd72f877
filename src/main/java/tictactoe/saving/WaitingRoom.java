package tictactoe.saving;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Comparator.reverseOrder;
import static java.util.Map.Entry.comparingByValue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;
import tictactoe.files.AtomicFile;
import tictactoe.game.GameState;

/**
 * The folder {@code unfinished}, with a file for each game. A change says what it expects the file
 * to hold, and that is compared when the write is made, however late.
 */
@Component
public final class WaitingRoom {
  private static final String FOLDER = "unfinished";
  private static final String ENDING = ".json";

  private final StateFolder folder;

  /** What is yet to be written. Until then it stands in for its file. */
  private final Map<String, Change> unsaved = new LinkedHashMap<>();

  /** Either side is empty where there is no file. */
  private record Change(Optional<GameState> from, Optional<WaitingGame> to) {
    /** The game, if it has a move that the file lacked. An undo or a resume brings none. */
    Optional<WaitingGame> news() {
      return to.filter(game -> from.filter(game.state()::leadsTo).isEmpty());
    }
  }

  WaitingRoom(StateFolder folder) {
    this.folder = folder;
  }

  static String newFile() {
    return fileFor(ThreadLocalRandom.current().nextLong());
  }

  static String fileFor(long number) {
    return "%s/%016x%s".formatted(FOLDER, number, ENDING);
  }

  /** The game in a file as it stands now, unless that is missing or damaged. */
  public Optional<WaitingGame> find(String file) {
    synchronized (folder) {
      Change change = unsaved.get(file);
      return change == null
          ? readStored(file).map(game -> new WaitingGame(file, game, folder.timeOf(file)))
          : change.to();
    }
  }

  public void forget(List<WaitingGame> games) {
    synchronized (folder) {
      games.forEach(game -> replace(game.file(), game.state(), Optional.empty()));
    }
  }

  public void restore(List<WaitingGame> forgotten) {
    synchronized (folder) {
      forgotten.forEach(this::add);
    }
  }

  /** A file is read only when its turn comes, so the first few games are quick to get. */
  Stream<WaitingGame> latestFirst() {
    Map<String, Instant> times = new TreeMap<>();
    folder.namesIn(FOLDER, "*" + ENDING).forEach(file -> times.put(file, folder.timeOf(file)));
    unsaved.forEach((file, change) -> change.to().ifPresent(it -> times.put(file, it.played())));
    return times.entrySet().stream()
        .sorted(comparingByValue(reverseOrder()))
        .flatMap(it -> find(it.getKey()).stream());
  }

  void add(WaitingGame game) {
    plan(game.file(), new Change(Optional.empty(), Optional.of(game)));
  }

  /** Changes a file or, given no game, removes it. */
  void replace(String file, GameState expected, Optional<WaitingGame> game) {
    plan(file, new Change(Optional.of(expected), game));
  }

  /** Makes the changes, in their order. Returns whether all of them are stored. */
  boolean store() {
    return unsaved.isEmpty() || folder.inTurn(this::storeEach);
  }

  boolean exists() {
    return folder.hasFolder(FOLDER);
  }

  private void plan(String file, Change change) {
    unsaved.merge(file, change, (earlier, later) -> new Change(earlier.from(), later.to()));
  }

  private boolean storeEach() {
    unsaved.entrySet().removeIf(it -> store(it.getKey(), it.getValue()));
    return unsaved.isEmpty();
  }

  private boolean store(String name, Change change) {
    if (holds(name, change.from())) {
      return folder.write(name, file -> save(change.to(), file));
    }
    // Another prompt was quicker. Unless it wrote the very same, both games wait.
    Optional<WaitingGame> news = change.news().filter(it -> !holds(name, Optional.of(it.state())));
    return news.isEmpty() || folder.write(newFile(), file -> save(news, file));
  }

  private boolean holds(String file, Optional<GameState> expected) {
    return expected
        .map(game -> readStored(file).filter(game::isSameGameAs).isPresent())
        .orElseGet(() -> !folder.has(file));
  }

  private Optional<GameState> readStored(String file) {
    return folder.read(file, SavedGame::parse).filter(GameState::isUnderWay);
  }

  /** The folder appears with its first game in it, as {@link GameMigration} goes by the folder. */
  private void save(Optional<WaitingGame> game, Path file) throws IOException {
    // Even a file in its place, which the rename would replace on Windows.
    if (folder.has(FOLDER)) {
      write(game, file);
      return;
    }
    Path draft = Files.createDirectory(AtomicFile.draftBeside(folder.prepare(FOLDER)));
    try {
      write(game, draft.resolve(file.getFileName()));
      Files.move(draft, folder.prepare(FOLDER), ATOMIC_MOVE);
    } catch (IOException e) {
      if (!exists()) {
        throw e;
      }
      // Another prompt has made it meanwhile.
      write(game, file);
    } finally {
      FileSystemUtils.deleteRecursively(draft);
    }
  }

  private static void write(Optional<WaitingGame> game, Path file) throws IOException {
    if (game.isEmpty()) {
      Files.deleteIfExists(file);
    } else {
      SavedGame.saveAsKept(game.get().state(), file);
      tryToSetTime(file, game.get().played());
    }
  }

  private static void tryToSetTime(Path file, Instant played) {
    try {
      Files.setLastModifiedTime(file, FileTime.from(played));
    } catch (IOException refused) {
      // As on some shared mounts. The game matters more, and the time of the write will do.
    }
  }
}
