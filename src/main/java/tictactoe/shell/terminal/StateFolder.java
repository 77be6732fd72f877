package tictactoe.shell.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Where the prompt keeps its files between runs. It must start whatever is there. */
@Component
final class StateFolder {
  private final Environment environment;

  StateFolder(Environment environment) {
    this.environment = environment;
  }

  /** The place for a file, or nothing if there can be none. */
  Optional<Path> file(String name) {
    try {
      Path file = base().resolve("tictactoe").resolve(name);
      if (!file.isAbsolute() || (Files.exists(file) && !Files.isRegularFile(file))) {
        return Optional.empty();
      }
      createPrivately(file.resolveSibling(""));
      return Optional.of(file);
    } catch (IOException | InvalidPathException unusable) {
      return Optional.empty();
    }
  }

  /** The XDG specification says to ignore a relative path. */
  private Path base() {
    Path chosen = Path.of(environment.getProperty("XDG_STATE_HOME", ""));
    String home = environment.getProperty("HOME", System.getProperty("user.home"));
    return chosen.isAbsolute() ? chosen : Path.of(home, ".local", "state");
  }

  private static void createPrivately(Path folder) throws IOException {
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.createDirectories(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } else {
      Files.createDirectories(folder);
    }
  }
}
