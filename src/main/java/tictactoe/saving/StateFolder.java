package tictactoe.saving;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import tictactoe.files.FileProblem;
import tictactoe.files.JsonFields;
import tictactoe.notation.Excerpt;
import tictactoe.report.Output;
import tictactoe.rules.Refusal;

/**
 * Where the prompt keeps its files between runs. The prompt must work whatever is there, so each
 * kind of trouble is told once, and none is thrown.
 */
@Component
public final class StateFolder {
  private static final String LOCK = "lock";

  private final Optional<Path> folder;
  private final Output output;
  private final Set<String> troubles = new HashSet<>();

  StateFolder(Environment environment, Output output) {
    this.output = output;
    folder = locate(environment);
  }

  /** The place for a file. The folder is made each time, as it may be deleted during a run. */
  public Path prepare(String name) throws IOException {
    Path place = folder.orElseThrow(() -> new IOException("there is no home folder"));
    if (place.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.createDirectories(
          place,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }
    return Files.createDirectories(place).resolve(name);
  }

  /** What a file holds, unless it is missing or cannot be read. */
  <T> Optional<T> read(String name, Function<JsonFields, T> parse) {
    try {
      // Opening a named pipe would wait for ever.
      return folder
          .map(place -> place.resolve(name))
          .filter(Files::isRegularFile)
          .map(file -> JsonFields.load(file, () -> {}, parse));
    } catch (Refusal unreadable) {
      tellOnce(
          name,
          unreadable.getMessage()
              + " It is left as it is, and nothing is kept in it until you mend or delete it.");
      return Optional.empty();
    }
  }

  /** Reads and writes a file while no other prompt does. One that cannot be read is left alone. */
  <T> void rewrite(
      String name, Function<JsonFields, T> parse, BiConsumer<Optional<T>, Path> rewrite) {
    try (FileChannel lock = FileChannel.open(prepare(LOCK), CREATE, WRITE)) {
      lock.lock();
      Path file = prepare(name);
      Optional<T> old = read(name, parse);
      if (old.isPresent() || !Files.isRegularFile(file)) {
        rewrite.accept(old, file);
      }
    } catch (IOException e) {
      String where = folder.map(place -> " in " + Excerpt.ofName(place.toString())).orElse("");
      cannotWrite("Cannot save %s%s: %s.".formatted(name, where, FileProblem.describe(e)));
    } catch (FileProblem problem) {
      cannotWrite(problem.getMessage());
    }
  }

  boolean has(String name) {
    return folder.filter(place -> Files.exists(place.resolve(name))).isPresent();
  }

  private void cannotWrite(String cause) {
    tellOnce("writing", cause + " Until that is mended, games and scores last only for this run.");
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
