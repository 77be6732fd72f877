package tictactoe.shell.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jline.reader.impl.history.DefaultHistory;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import tictactoe.saving.StateFolder;

/** Where the prompt's history lasts between runs. The prompt must start whatever is there. */
@Lazy
@Component
final class HistoryFile extends DefaultHistory {
  private static final String NAME = "history";

  /** JLine writes a backslash twice, and fails on a line that was cut after the first. */
  private static final Pattern CUT_ESCAPE = Pattern.compile("(?m)(?<!\\\\)((?:\\\\\\\\)*+)\\\\$");

  private final StateFolder folder;

  HistoryFile(StateFolder folder) {
    this.folder = folder;
  }

  /** The file, fit for JLine to read, or nothing if there can be none. */
  Optional<Path> prepare() {
    try {
      Path file = folder.prepare(NAME);
      if (Files.isRegularFile(file)) {
        mend(file);
      } else if (Files.exists(file)) {
        return Optional.empty();
      }
      return Optional.of(file);
    } catch (IOException unusable) {
      return Optional.empty();
    }
  }

  /** If the folder has been deleted, JLine would make it again, readable by all. */
  @Override
  public void save() throws IOException {
    synchronized (folder) {
      folder.prepare(NAME);
      super.save();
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
