package tictactoe.files.records;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file's lines, with look-ahead for samples. If they end before the file does, it knows why. */
public final class LineBuffer {
  private static final int LONGEST_LINE = 10_000;
  private static final int LONGEST_SAMPLE = 300_000;

  /** A line, or a part of one that is too long to hold. */
  public record Line(long number, String text, boolean ends) {}

  private final String name;
  private final char[] buffer;
  private final Deque<Line> ahead = new ArrayDeque<>();
  private @Nullable TextInput input;
  private Optional<String> stop = Optional.empty();
  private boolean unreadable;

  public LineBuffer(TextInput input) {
    this(input.name(), new char[2 * LONGEST_LINE + 1]);
    this.input = input;
  }

  private LineBuffer(String name, char[] buffer) {
    this.buffer = buffer;
    this.name = name;
  }

  public String name() {
    return name;
  }

  /** The next whole line. One that is too long ends the text. */
  public Optional<Line> next() {
    Optional<Line> line = nextPart();
    String text = line.map(Line::text).orElse("");
    if (text.codePointCount(0, text.length()) <= LONGEST_LINE) {
      return line;
    }
    stop(line.orElseThrow().number(), "A line may hold at most 10,000 characters.");
    return Optional.empty();
  }

  Optional<Line> nextPart() {
    return ahead.isEmpty() ? fetch() : Optional.of(ahead.removeFirst());
  }

  void putBack(List<Line> lines) {
    for (int i = lines.size() - 1; i >= 0; i--) {
      ahead.addFirst(lines.get(i));
    }
  }

  /** A copy of about so many of the next lines, which stay unread here. */
  public LineBuffer sample(int lines) {
    LineBuffer sample = new LineBuffer(name, buffer);
    for (int length = 0; sample.ahead.size() < lines && length < LONGEST_SAMPLE; ) {
      Optional<Line> line = nextPart();
      if (line.isEmpty()) {
        break;
      }
      sample.ahead.add(line.get());
      length += line.get().text().length();
    }
    boolean whole = ahead.isEmpty() && input == null;
    sample.stop =
        whole
            ? stop
            : Optional.of(stopped(sample.ahead.getLast().number(), "The search ends here."));
    putBack(List.copyOf(sample.ahead));
    return sample;
  }

  /** Of a sample: whether the file goes on. */
  public boolean isCutShort() {
    return stop.isPresent();
  }

  /** Of a sample: the text of its lines. */
  public List<String> rest() {
    return ahead.stream().map(Line::text).toList();
  }

  void stop(long line, String cause) {
    stop(stopped(line, cause));
  }

  public void stop(String report) {
    stop = Optional.of(report);
    ahead.clear();
    input = null;
  }

  /** Why the text has ended before the file did, if it has. */
  public Optional<String> whyStopped() {
    return ahead.isEmpty() ? stop : Optional.empty();
  }

  /** Whether the file is no text, as with UTF-16, so that no option would read it. */
  public boolean isUnreadable() {
    return unreadable;
  }

  private String stopped(long line, String cause) {
    return "%s:%s: %s The rest is not read.".formatted(name, line, cause);
  }

  private Optional<Line> fetch() {
    TextInput source = input;
    if (source == null) {
      return Optional.empty();
    }
    try {
      int count = source.readWithinLine(buffer, 0, buffer.length);
      if (count >= 0) {
        boolean ends = buffer[count - 1] == '\n';
        return Optional.of(
            new Line(source.number(), new String(buffer, 0, ends ? count - 1 : count), ends));
      }
    } catch (TextInput.Unreadable cause) {
      unreadable = true;
      stop(source.number(), cause.getMessage());
    }
    input = null;
    return Optional.empty();
  }
}
