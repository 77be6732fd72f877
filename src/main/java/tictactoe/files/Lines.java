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
import tictactoe.notation.Excerpt;
import tictactoe.rules.Refusal;

/**
 * Numbered lines of UTF-8 text. Unlike {@link java.io.BufferedReader#readLine}, it gives up on an
 * endless line. After any refusal it reads no further.
 */
public final class Lines implements AutoCloseable {
  public static final int MAX_LENGTH = 10_000;
  private static final char BYTE_ORDER_MARK = '\ufeff';
  private static final int END = -1;

  private final Reader reader;
  private final String name;
  private final char[] buffer = new char[8192];
  private int next;
  private int filled;
  private long number;
  private boolean afterCarriageReturn;
  private boolean ended;

  public Lines(InputStream input, String name) {
    this.reader = new InputStreamReader(input, UTF_8);
    this.name = Excerpt.ofName(name);
  }

  public static Lines open(Path file) {
    return open(file, () -> {});
  }

  /** As {@link #open(Path)}, with a check that may end the wait for a pipe by throwing. */
  public static Lines open(Path file, Runnable checkCancelled) {
    requireReadable(file);
    try {
      return new Lines(PipeInput.open(file, checkCancelled), file.toString());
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
    number++;
    int c = read();
    // The LF of a CRLF is skipped only now: looking ahead would block on a pipe.
    if (c == '\n' && afterCarriageReturn) {
      c = read();
    }
    if (c == BYTE_ORDER_MARK) {
      c = read();
    }
    StringBuilder line = new StringBuilder();
    for (int length = 0; c != '\n' && c != '\r' && c != END; c = read()) {
      if (c == 0) {
        throw giveUp(
            new Refusal(
                "This is not UTF-8 text (it has a NUL, as binary and UTF-16 do); save it as UTF-8."));
      }
      if (!Character.isLowSurrogate((char) c) && ++length > MAX_LENGTH) {
        throw giveUp(tooLong());
      }
      line.append((char) c);
    }
    afterCarriageReturn = c == '\r';
    ended = c == END;
    return ended && line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
  }

  public String name() {
    return name;
  }

  /** The number of the line last asked for. */
  public long number() {
    return number;
  }

  /** As in {@code game.ttt:3}. */
  public String place(long line) {
    return name + ":" + line;
  }

  @Override
  public void close() {
    try {
      reader.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private int read() {
    if (next == filled) {
      try {
        filled = reader.read(buffer);
        next = 0;
      } catch (IOException e) {
        throw giveUp(new Refusal("Reading failed: " + FileProblem.describe(e) + "."));
      }
    }
    return filled == END ? END : buffer[next++];
  }

  private Refusal giveUp(Refusal refusal) {
    ended = true;
    return refusal;
  }
}
