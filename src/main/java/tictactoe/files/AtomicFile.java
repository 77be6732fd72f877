package tictactoe.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that it is always whole: either as it was, or as it should be. */
final class AtomicFile {
  private static final String VERB = "save";

  private AtomicFile() {}

  static void write(Path file, byte[] content, boolean overwrite) {
    Lines.requireNoFolder(VERB, file);
    try {
      if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        writeBesideAndMove(file, content, false);
      } else if (!overwrite) {
        throw new FileProblem(VERB, file, "it exists; add --force to overwrite it");
      } else if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
        throw new FileProblem(
            VERB, file, "it is not a plain file that may be written; choose another name");
      } else {
        // The real path, so that a symbolic link stays one.
        writeBesideAndMove(file.toRealPath(), content, true);
      }
    } catch (IOException e) {
      throw new FileProblem(VERB, file, e);
    }
  }

  private static void writeBesideAndMove(Path file, byte[] content, boolean replacing)
      throws IOException {
    // Files.createTempFile would ignore the umask, and leave every saved game private.
    Path draft =
        file.resolveSibling(
            ".tictactoe-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      Files.write(draft, content, CREATE_NEW, SYNC);
      if (!replacing) {
        Files.move(draft, file);
        return;
      }
      if (Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
      }
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
