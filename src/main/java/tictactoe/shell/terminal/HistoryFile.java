package tictactoe.shell.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Where the prompt's history lasts between runs. The prompt must start whatever is there. */
@Component
final class HistoryFile {
  /** JLine writes a backslash twice, and fails on a line that was cut after the first. */
  private static final Pattern CUT_ESCAPE = Pattern.compile("(?m)(?<!\\\\)((?:\\\\\\\\)*+)\\\\$");

  private final Environment environment;

  HistoryFile(Environment environment) {
    this.environment = environment;
  }

  /** The file, fit for JLine to read, or nothing if there can be none. */
  Optional<Path> prepare() {
    try {
      Path file = stateFolder().resolve("tictactoe/history");
      if (!file.isAbsolute() || (Files.exists(file) && !Files.isRegularFile(file))) {
        return Optional.empty();
      }
      createPrivateFolder(file.resolveSibling(""));
      if (Files.exists(file)) {
        mend(file);
      }
      return Optional.of(file);
    } catch (IOException | InvalidPathException unusable) {
      return Optional.empty();
    }
  }

  /** The XDG specification says to ignore a relative path. */
  private Path stateFolder() {
    Path chosen = Path.of(environment.getProperty("XDG_STATE_HOME", ""));
    String home = environment.getProperty("HOME", System.getProperty("user.home"));
    return chosen.isAbsolute() ? chosen : Path.of(home, ".local", "state");
  }

  private static void createPrivateFolder(Path folder) throws IOException {
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.createDirectories(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }
  }

  /** Replaces the bytes that are not UTF-8, so that one of them does not cost the whole history. */
  private static void mend(Path file) throws IOException {
    byte[] found = Files.readAllBytes(file);
    byte[] mended = CUT_ESCAPE.matcher(new String(found, UTF_8)).replaceAll("$1").getBytes(UTF_8);
    if (!Arrays.equals(found, mended)) {
      Files.write(file, mended);
    }
  }
}
