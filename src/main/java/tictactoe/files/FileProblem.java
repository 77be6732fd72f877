package tictactoe.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Refusal;

/** A file could not be opened, read or written. */
public final class FileProblem extends Refusal {
  private static final long serialVersionUID = 1;

  private boolean ofSystem;

  /** As in "Cannot load a.json: it is empty." */
  public FileProblem(String verb, Path file, String cause) {
    super(
        "Cannot "
            + verb
            + " "
            + Excerpt.ofName(file.toString())
            + ": "
            + cause.replaceFirst("\\.?$", "."));
  }

  public FileProblem(String verb, Path file, IOException cause) {
    this(verb, file, describe(cause));
    ofSystem = true;
  }

  /** Whether the system refused, so that nothing is known to be wrong with what the file holds. */
  public boolean isOfSystem() {
    return ofSystem;
  }

  static void requireNoFolder(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException("it is a folder; name a file");
    }
  }

  /** The system's own words for a failure, without the path that it would repeat. */
  public static String describe(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    }
    String reason =
        failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
    return Objects.requireNonNullElse(reason, "input or output failed").toLowerCase(Locale.ROOT);
  }
}
