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
 * The folder {@code unfinished}, with a file for each game. Prompts write their own games, so they
 * need no lock here.
 */
@Component
final class WaitingRoom {
  private static final String FOLDER = "unfinished";
  private static final String ENDING = ".json";

  private final StateFolder folder;

  /** What is yet to be written, or removed if empty. Until then it stands in for its file. */
  private final Map<String, Optional<WaitingGame>> unsaved = new LinkedHashMap<>();

  WaitingRoom(StateFolder folder) {
    this.folder = folder;
  }

  static String newFile() {
    return fileFor(ThreadLocalRandom.current().nextLong());
  }

  static String fileFor(long number) {
    return "%s/%016x%s".formatted(FOLDER, number, ENDING);
  }

  /** A file is read only when its turn comes, so the first few games are quick to get. */
  Stream<WaitingGame> latestFirst() {
    Map<String, Instant> times = new TreeMap<>();
    folder.namesIn(FOLDER, "*" + ENDING).forEach(file -> times.put(file, folder.timeOf(file)));
    unsaved.forEach((file, game) -> game.ifPresent(it -> times.put(file, it.played())));
    return times.entrySet().stream()
        .sorted(comparingByValue(reverseOrder()))
        .flatMap(it -> read(it.getKey(), it.getValue()).stream());
  }

  private Optional<WaitingGame> read(String file, Instant played) {
    return read(file).map(game -> new WaitingGame(file, game, played));
  }

  /** The game in a file, unless that is missing or damaged. */
  Optional<GameState> read(String file) {
    return unsaved.containsKey(file)
        ? unsaved.get(file).map(WaitingGame::state)
        : folder.read(file, SavedGame::parse).filter(GameState::isUnderWay);
  }

  void put(WaitingGame game) {
    unsaved.put(game.file(), Optional.of(game));
  }

  void remove(String file) {
    unsaved.put(file, Optional.empty());
  }

  /** Writes what has been put or removed, in that order. Returns whether all of it is stored. */
  boolean store() {
    for (String name : List.copyOf(unsaved.keySet())) {
      Optional<WaitingGame> game = unsaved.getOrDefault(name, Optional.empty());
      if (folder.write(name, file -> save(game, file))) {
        unsaved.remove(name);
      }
    }
    return unsaved.isEmpty();
  }

  boolean exists() {
    return folder.hasFolder(FOLDER);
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
