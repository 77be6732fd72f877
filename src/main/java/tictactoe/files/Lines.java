package tictactoe.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import tictactoe.files.records.TextInput;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Refusal;

/**
 * Numbered lines of UTF-8 text. Unlike {@link java.io.BufferedReader#readLine}, it gives up on an
 * endless line. After any refusal it reads no further.
 */
public final class Lines implements TextInput, AutoCloseable {
  public static final int MAX_LENGTH = 10_000;
  private static final char BYTE_ORDER_MARK = '\ufeff';
  private static final int END = -1;

  private final Reader reader;
  private final String name;
  private final char[] buffer = new char[8192];
  private int next;
  private int filled;
  private final Runnable checkCancelled;
  private long number;
  private boolean afterCarriageReturn;
  private boolean ended;
  private boolean withinLine;

  public Lines(InputStream input, String name) {
    this(input, name, () -> {});
  }

  private Lines(InputStream input, String name, Runnable checkCancelled) {
    this.checkCancelled = checkCancelled;
    this.reader = new InputStreamReader(input, UTF_8);
    this.name = Excerpt.ofName(name);
  }

  public static Lines open(Path file) {
    return open(file, () -> {});
  }

  /** As {@link #open(Path)}, with a check that may end a long read or wait by throwing. */
  public static Lines open(Path file, Runnable checkCancelled) {
    requireReadable(file);
    try {
      return new Lines(PipeInput.open(file, checkCancelled), file.toString(), checkCancelled);
    } catch (IOException e) {
      throw new FileProblem("read", file, e);
    }
  }

  /** Checks without opening, which would use up a named pipe. */
  public static void requireReadable(Path file) {
    requireNoFolder("read", file);
    try {
      file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
    } catch (IOException e) {
      throw new FileProblem("read", file, e);
    }
  }

  static void requireNoFolder(String verb, Path file) {
    if (Files.isDirectory(file)) {
      throw new FileProblem(verb, file, "it is a folder; name a file");
    }
  }

  public static Refusal tooLong() {
    return new Refusal("A line may hold at most 10,000 characters; this one is longer.");
  }

  /** The next line without its line end, which may be LF, CR or both. */
  public Optional<String> next() {
    if (ended) {
      return Optional.empty();
    }
    StringBuilder line = new StringBuilder();
    int length = 0;
    for (int c = nextCharacter(); c != '\n' && c != END; c = nextCharacter()) {
      if (!Character.isLowSurrogate((char) c) && ++length > MAX_LENGTH) {
        throw giveUp(tooLong().getMessage());
      }
      line.append((char) c);
    }
    return ended && line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
  }

  @Override
  public int readWithinLine(char[] target, int offset, int length) {
    int count = 0;
    for (int c = 0; count < length && c != '\n' && !ended; ) {
      c = nextCharacter();
      if (c != END) {
        target[offset + count++] = (char) c;
      }
    }
    return count == 0 && ended ? END : count;
  }

  @Override
  public String name() {
    return name;
  }

  /** The number of the line last asked for. */
  @Override
  public long number() {
    return number;
  }

  /** As in {@code game.ttt:3}. */
  public String place(long line) {
    return name + ":" + line;
  }

  @Override
  public void close() {
    ended = true;
    try {
      reader.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Counts the lines, and gives every line end as LF. */
  private int nextCharacter() {
    int c = withinLine ? read() : startLine();
    if (c == 0) {
      throw giveUp(
          "This is not UTF-8 text (it has a NUL, as binary and UTF-16 do); save it as UTF-8."
              + " In Windows PowerShell, '>' writes UTF-16: use '| Set-Content FILE'.");
    }
    afterCarriageReturn = c == '\r';
    withinLine = c != '\r' && c != '\n';
    ended = c == END;
    return afterCarriageReturn ? '\n' : c;
  }

  private int startLine() {
    number++;
    int c = read();
    // The LF of a CRLF is skipped only now: looking ahead would block on a pipe.
    if (c == '\n' && afterCarriageReturn) {
      c = read();
    }
    return c == BYTE_ORDER_MARK ? read() : c;
  }

  private int read() {
    if (next == filled) {
      checkCancelled.run();
      try {
        filled = reader.read(buffer);
        next = 0;
      } catch (IOException e) {
        throw giveUp("Reading failed: " + FileProblem.describe(e) + ".");
      }
    }
    return filled == END ? END : buffer[next++];
  }

  private Refusal giveUp(String cause) {
    ended = true;
    return new Unreadable(cause);
  }
}
