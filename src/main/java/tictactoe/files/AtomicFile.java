package tictactoe.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import tools.jackson.databind.JsonNode;

/** Writes a file so that it is always whole: either as it was, or as it should be. */
public final class AtomicFile {
  private static final String TAKEN = "it exists; add --force to overwrite it";

  private AtomicFile() {}

  /** Refuses now what {@link #write} would refuse for its name alone. */
  public static void requireAvailable(Path file, boolean overwrite) {
    try {
      checkName(file, overwrite);
    } catch (IOException e) {
      throw new FileProblem("save", file, e);
    }
  }

  private static void checkName(Path file, boolean overwrite) throws IOException {
    FileProblem.requireNoFolder(file);
    if (!overwrite && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new IOException(TAKEN);
    }
  }

  public static void write(Path file, JsonNode json, boolean overwrite) {
    // Jackson ends lines as the system does.
    write(file, json.toPrettyString().replace("\r\n", "\n") + "\n", overwrite);
  }

  public static void write(Path file, String text, boolean overwrite) {
    try {
      checkName(file, overwrite);
      if (!overwrite || !Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        writeNew(file, text.getBytes(UTF_8), overwrite);
      } else if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
        throw new IOException("it is not a plain file that may be written; choose another name");
      } else {
        // The real path, so that a symbolic link stays one.
        replace(file.toRealPath(), text.getBytes(UTF_8));
      }
    } catch (FileAlreadyExistsException e) {
      throw new FileProblem("save", file, TAKEN);
    } catch (IOException e) {
      throw new FileProblem("save", file, e);
    }
  }

  private static void writeNew(Path file, byte[] content, boolean overwrite) throws IOException {
    Path draft = draftBeside(file);
    try {
      Files.write(draft, content, CREATE_NEW, SYNC);
      if (overwrite) {
        Files.move(draft, file, ATOMIC_MOVE);
      } else {
        claim(file, draft);
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Takes the name in one step that fails if it is taken. A move would look first, and race. */
  private static void claim(Path file, Path draft) throws IOException {
    try {
      Files.createLink(file, draft);
    } catch (FileSystemException | UnsupportedOperationException takenOrNoHardLinks) {
      Files.createFile(file);
      Files.move(draft, file, ATOMIC_MOVE);
    }
  }

  private static void replace(Path file, byte[] content) throws IOException {
    Path draft = draftBeside(file);
    try {
      if (Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
        Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
        Set<PosixFilePermission> toWrite = EnumSet.of(PosixFilePermission.OWNER_WRITE);
        toWrite.addAll(permissions);
        Files.createFile(draft, PosixFilePermissions.asFileAttribute(toWrite));
        Files.write(draft, content, SYNC, WRITE);
        tryToSet(Files.getFileAttributeView(draft, PosixFileAttributeView.class), permissions);
      } else {
        Files.write(draft, content, CREATE_NEW, SYNC);
      }
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Gives back what the umask took from a draft, where the file system allows that. */
  static void tryToSet(PosixFileAttributeView draft, Set<PosixFilePermission> permissions)
      throws IOException {
    try {
      draft.setPermissions(permissions);
    } catch (FileSystemException | UnsupportedOperationException refused) {
      // The draft was made no more open than the file, so it will do as it is.
    }
  }

  /** Files.createTempFile would ignore the umask, and leave every saved game private. */
  public static Path draftBeside(Path file) {
    return file.resolveSibling(
        ".tictactoe-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
  }
}
