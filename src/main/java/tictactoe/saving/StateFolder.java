package tictactoe.saving;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import tictactoe.files.FileProblem;
import tictactoe.files.JsonFields;
import tictactoe.notation.Excerpt;
import tictactoe.report.Output;

/**
 * Where the prompt keeps its files between runs. The prompt must work whatever is there, so each
 * kind of trouble is told once, and none is thrown.
 *
 * <p>Prompts take turns by a lock on a file, but that cannot part two threads of one program. So
 * this object's monitor is held for all writing, and for what must be stored together with it. The
 * shutdown hook then waits for the prompt's thread. It is not final, so that a test can pause it.
 */
@Component
public class StateFolder {
  private static final String LOCK = "lock";
  private static final Duration PATIENCE = Duration.ofSeconds(2);
  private static final Duration POLL = Duration.ofMillis(10);

  private final Optional<Path> folder;
  private final Output output;
  private final Set<String> troubles = new HashSet<>();

  /** Once a wait for the lock has been in vain, play is not held up again until it has been had. */
  private boolean lockIsStuck;

  /** What is done to a file. */
  @FunctionalInterface
  interface Writing {
    void to(Path file) throws IOException;
  }

  StateFolder(Environment environment, Output output) {
    this.output = output;
    folder = locate(environment);
  }

  /** The place for a file. The folder is made each time, as it may be deleted during a run. */
  public Path prepare(String name) throws IOException {
    Path place = folder.orElseThrow(() -> new IOException("there is no home folder"));
    // Before JDK 17.0.14, createDirectories refuses a symbolic link to a folder (JDK-8294193).
    if (Files.isDirectory(place)) {
      return place.resolve(name);
    }
    if (place.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.createDirectories(
          place,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }
    return Files.createDirectories(place).resolve(name);
  }

  /** What a file holds, unless it is missing or cannot be read. */
  synchronized <T> Optional<T> read(String name, Function<JsonFields, T> parse) {
    try {
      return findFile(name).map(file -> JsonFields.load(file, () -> {}, parse));
    } catch (FileProblem problem) {
      String until = problem.isOfSystem() ? "it can be opened." : "you mend or delete it.";
      tellOnce(name, problem.getMessage() + " It is left as it is, and is not used until " + until);
      return Optional.empty();
    }
  }

  /** Reads and writes a file under the lock, unless it cannot be read. Returns whether it did. */
  synchronized <T> boolean rewrite(
      String name, Function<JsonFields, T> parse, BiConsumer<Optional<T>, Path> rewrite) {
    try {
      return underLock(
          () -> {
            Optional<T> old = read(name, parse);
            return (old.isPresent() || findFile(name).isEmpty())
                && write(name, file -> rewrite.accept(old, file));
          });
    } catch (IOException e) {
      cannotSave(name, e);
      return false;
    }
  }

  /**
   * Compares and writes games while no other prompt does. A lock that cannot be had must not cost a
   * game, so that is then done without it.
   */
  synchronized boolean inTurn(BooleanSupplier writes) {
    try {
      return underLock(writes);
    } catch (IOException noLock) {
      return writes.getAsBoolean();
    }
  }

  /** Writes a file, and returns whether that was done. */
  synchronized boolean write(String name, Writing writing) {
    try {
      writing.to(prepare(name));
      return true;
    } catch (IOException e) {
      cannotSave(name, e);
    } catch (FileProblem problem) {
      cannotWrite(problem.getMessage());
    }
    return false;
  }

  boolean has(String name) {
    return find(name).filter(Files::exists).isPresent();
  }

  boolean hasFolder(String name) {
    return find(name).filter(Files::isDirectory).isPresent();
  }

  /** The files of a folder within this one that match a glob, named as in "unfinished/a.json". */
  synchronized List<String> namesIn(String within, String glob) {
    List<String> names = new ArrayList<>();
    if (hasFolder(within)) {
      Path place = find(within).orElseThrow();
      try (DirectoryStream<Path> files = Files.newDirectoryStream(place, glob)) {
        files.forEach(file -> names.add(within + "/" + file.getFileName()));
      } catch (IOException e) {
        tellOnce(within, new FileProblem("list", place, e).getMessage());
      } catch (DirectoryIteratorException e) {
        tellOnce(within, new FileProblem("list", place, requireNonNull(e.getCause())).getMessage());
      }
    }
    return names;
  }

  /** When a file was last written. One that has gone is older than any. */
  Instant timeOf(String name) {
    try {
      return Files.getLastModifiedTime(find(name).orElseThrow(IOException::new)).toInstant();
    } catch (IOException gone) {
      return Instant.EPOCH;
    }
  }

  private Optional<Path> find(String name) {
    try {
      return folder.map(place -> place.resolve(name));
    } catch (InvalidPathException outsideTheLocale) {
      return Optional.empty();
    }
  }

  /** Only a plain file, as opening a named pipe would wait for ever. */
  private Optional<Path> findFile(String name) {
    return find(name).filter(Files::isRegularFile);
  }

  private boolean underLock(BooleanSupplier work) throws IOException {
    try (FileChannel lock = FileChannel.open(prepare(LOCK), CREATE, READ, WRITE)) {
      long deadline = System.nanoTime() + (lockIsStuck ? 0 : PATIENCE.toNanos());
      while (isHeldByAnother(lock)) {
        if (System.nanoTime() - deadline >= 0) {
          lockIsStuck = true;
          throw new IOException("another program holds the lock");
        }
        LockSupport.parkNanos(POLL.toNanos());
      }
      lockIsStuck = false;
      return work.getAsBoolean();
    }
  }

  /** Takes the lock if it is free. Where the file system has none, nobody can hold it. */
  private static boolean isHeldByAnother(FileChannel lock) {
    try {
      return lock.tryLock() == null;
    } catch (IOException noLocks) {
      return false;
    }
  }

  private void cannotSave(String name, IOException cause) {
    String where = folder.map(place -> " in " + Excerpt.ofName(place.toString())).orElse("");
    cannotWrite("Cannot save %s%s: %s.".formatted(name, where, FileProblem.describe(cause)));
  }

  private void cannotWrite(String cause) {
    tellOnce("writing", cause + " Play on: it is tried again at each change, and on leaving.");
  }

  private void tellOnce(String trouble, String message) {
    if (troubles.add(trouble)) {
      output.note(message);
    }
  }

  /** The XDG specification says to ignore a relative path. */
  private static Optional<Path> locate(Environment environment) {
    try {
      Path chosen = Path.of(environment.getProperty("XDG_STATE_HOME", ""));
      String home = environment.getProperty("HOME", System.getProperty("user.home"));
      Path base = chosen.isAbsolute() ? chosen : Path.of(home, ".local", "state");
      return Optional.of(base.resolve("tictactoe")).filter(Path::isAbsolute);
    } catch (InvalidPathException unusable) {
      return Optional.empty();
    }
  }
}
