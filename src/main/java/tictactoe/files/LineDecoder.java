package tictactoe.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.Optional;

/**
 * Cuts UTF-8 bytes into numbered lines. Unlike {@link java.io.BufferedReader#readLine}, it gives a
 * very long line in parts, so an endless one cannot fill the memory.
 */
final class LineDecoder {
  /** A character may take two chars, so a line that is not too long always comes whole. */
  private static final int LONGEST_PART = 2 * Lines.MAX_LENGTH + 1;

  private static final char BYTE_ORDER_MARK = '\ufeff';

  private final Reader reader;
  private final Runnable checkCancelled;
  private final char[] buffer = new char[8192];
  private final StringBuilder part = new StringBuilder();
  private int next;
  private int filled;
  private long number;
  private boolean afterCarriageReturn;
  private boolean withinLine;

  LineDecoder(InputStream input, Runnable checkCancelled) {
    this.checkCancelled = checkCancelled;
    reader = new InputStreamReader(input, UTF_8);
  }

  /** The next line without its line end, which may be LF, CR or both. */
  Optional<Lines.Line> nextPart() throws IOException {
    if (!withinLine) {
      number++;
      // The LF of a CRLF is skipped only now: looking ahead would block on a pipe.
      if (afterCarriageReturn) {
        skip('\n');
      }
      skip(BYTE_ORDER_MARK);
    }
    part.setLength(0);
    withinLine = true;
    while (withinLine && part.length() < LONGEST_PART && hasNext()) {
      char c = buffer[next++];
      if (c == 0) {
        throw new CharacterCodingException();
      }
      afterCarriageReturn = c == '\r';
      withinLine = c != '\r' && c != '\n';
      if (withinLine) {
        part.append(c);
      }
    }
    return withinLine && part.isEmpty()
        ? Optional.empty()
        : Optional.of(new Lines.Line(number, part.toString(), !withinLine));
  }

  /** The number of the line last read from. */
  long number() {
    return number;
  }

  void close() throws IOException {
    reader.close();
  }

  private void skip(char expected) throws IOException {
    if (hasNext() && buffer[next] == expected) {
      next++;
    }
  }

  private boolean hasNext() throws IOException {
    if (next == filled) {
      checkCancelled.run();
      filled = reader.read(buffer);
      next = 0;
    }
    return filled > 0;
  }
}
