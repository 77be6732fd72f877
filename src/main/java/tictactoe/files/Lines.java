package tictactoe.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessMode;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Refusal;

/** A text's numbered lines, with look-ahead. If they end before the text does, it knows why. */
public final class Lines implements AutoCloseable {
  static final int MAX_LENGTH = 10_000;
  public static final String TOO_LONG = "A line may hold at most 10,000 characters.";

  private static final int LONGEST_SAMPLE = 300_000;
  private static final String NOT_TEXT =
      "This is not UTF-8 text (it has a NUL, as binary and UTF-16 do); save it as UTF-8."
          + " In Windows PowerShell, '>' writes UTF-16: use '| Set-Content -Encoding utf8 FILE'.";

  /** A line, or a part of one that is too long to hold. */
  public record Line(long number, String text, boolean ends) {}

  private record Stop(long line, String cause) {}

  private final String name;
  private final Deque<Line> ahead = new ArrayDeque<>();
  private final LineDecoder decoder;
  private boolean ended;
  private Optional<Stop> stop = Optional.empty();

  public Lines(InputStream input, String name) {
    this(new LineDecoder(input, () -> {}), name);
  }

  private Lines(LineDecoder decoder, String name) {
    this.decoder = decoder;
    this.name = Excerpt.ofName(name);
  }

  /** The check may end a long read or wait, by throwing. */
  public static Lines open(Path file, Runnable checkCancelled) {
    requireReadable(file);
    try {
      InputStream input = PipeInput.open(file, checkCancelled);
      return new Lines(new LineDecoder(input, checkCancelled), file.toString());
    } catch (IOException e) {
      throw new FileProblem("read", file, e);
    }
  }

  /** Checks without opening, which would use up a named pipe. */
  public static void requireReadable(Path file) {
    try {
      FileProblem.requireNoFolder(file);
      file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
    } catch (IOException e) {
      throw new FileProblem("read", file, e);
    }
  }

  public static boolean isTooLong(String line) {
    return line.length() > MAX_LENGTH && line.codePointCount(0, line.length()) > MAX_LENGTH;
  }

  public String name() {
    return name;
  }

  /** The file and the line last read from it, as in {@code game.ttt:3}. */
  public String place() {
    return name + ":" + decoder.number();
  }

  /** The next whole line. One that is too long ends the text. */
  public Optional<Line> next() {
    Optional<Line> line = nextPart();
    if (line.isPresent() && isTooLong(line.get().text())) {
      stop(line.get().number(), TOO_LONG);
      return Optional.empty();
    }
    return line;
  }

  /** As {@link #next}, but an early end is a refusal, after which there are no more lines. */
  public Optional<String> nextOrRefuse() {
    boolean wasOpen = !ended;
    Optional<Line> line = next();
    if (wasOpen && stop.isPresent()) {
      throw new Refusal(stop.get().cause());
    }
    return line.map(Line::text);
  }

  /** For a reader that takes lines of any length. */
  public Optional<Line> nextPart() {
    return ahead.isEmpty() ? fetch() : Optional.of(ahead.removeFirst());
  }

  public void putBack(List<Line> lines) {
    for (int i = lines.size() - 1; i >= 0; i--) {
      ahead.addFirst(lines.get(i));
    }
  }

  /** A copy of about so many of the next lines, which stay unread here. */
  public Lines sample(int lines) {
    Lines sample = new Lines(new LineDecoder(InputStream.nullInputStream(), () -> {}), name);
    sample.ended = true;
    for (int length = 0; sample.ahead.size() < lines && length < LONGEST_SAMPLE; ) {
      Optional<Line> line = nextPart();
      if (line.isEmpty()) {
        break;
      }
      sample.ahead.add(line.get());
      length += line.get().text().length();
    }
    boolean whole = ahead.isEmpty() && ended;
    sample.stop =
        whole
            ? stop
            : Optional.of(new Stop(sample.ahead.getLast().number(), "The search ends here."));
    putBack(List.copyOf(sample.ahead));
    return sample;
  }

  /** Of a sample: whether the file goes on. */
  public boolean isCutShort() {
    return stop.isPresent();
  }

  /** Of a sample: the text of its lines. */
  public List<String> texts() {
    return ahead.stream().map(Line::text).toList();
  }

  /** Ends the text here. */
  public void stop(long line, String cause) {
    stop = Optional.of(new Stop(line, cause));
    ahead.clear();
    ended = true;
  }

  /** Ends the text for the reason that ended a sample of it, if there was one. */
  public void stopAs(Lines sample) {
    sample.stop.ifPresent(its -> stop(its.line(), its.cause()));
  }

  /** Why the text has ended before the file did, if it has. */
  public Optional<String> whyStopped() {
    return stop.filter(any -> ahead.isEmpty())
        .map(at -> "%s:%s: %s The rest is not read.".formatted(name, at.line(), at.cause()));
  }

  /** Whether the file is no text, as with UTF-16, so that no option would read it. */
  public boolean isBinary() {
    return stop.filter(at -> at.cause().equals(NOT_TEXT)).isPresent();
  }

  @Override
  public void close() {
    ahead.clear();
    ended = true;
    try {
      decoder.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Optional<Line> fetch() {
    if (ended) {
      return Optional.empty();
    }
    try {
      Optional<Line> line = decoder.nextPart();
      ended = line.isEmpty();
      return line;
    } catch (CharacterCodingException e) {
      stop(decoder.number(), NOT_TEXT);
    } catch (IOException e) {
      stop(decoder.number(), "Reading failed: " + FileProblem.describe(e) + ".");
    }
    return Optional.empty();
  }
}
