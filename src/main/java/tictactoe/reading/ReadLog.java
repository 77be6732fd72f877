package tictactoe.reading;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tictactoe.files.Lines;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.rules.Refusal;

/**
 * What became of a file's lines: each is a record, a counted skip or a reported fault. Faults are
 * held back until the first record, so that a file of the wrong kind gets one message and not one
 * for each line.
 */
public final class ReadLog<T> {
  private static final String HEADING = "heading";

  private static final int MOST_WAITING = 10_000;
  private static final int MOST_NOTES = 10;

  private final Lines text;
  private final Consumer<T> onRecord;
  private final Consumer<String> onFault;
  private final List<String> waiting = new ArrayList<>();
  private final Map<String, Long> skipped = new LinkedHashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private long records;
  private long faults;
  private String lastHeading = "";

  public ReadLog(Lines text, Consumer<T> onRecord, Consumer<String> onFault) {
    this.text = text;
    this.onRecord = onRecord;
    this.onFault = onFault;
  }

  public void record(T found) {
    if (records++ == 0) {
      waiting.forEach(onFault);
    }
    onRecord.accept(found);
  }

  public void fault(long line, String problem) {
    faults++;
    String report = text.name() + ":" + line + ": " + problem;
    if (records > 0) {
      onFault.accept(report);
    } else if (waiting.size() <= MOST_WAITING) {
      waiting.add(
          faults <= MOST_WAITING
              ? report
              : report + " Bad rows from here to the first good one are only counted.");
    }
  }

  /** Counts something that is passed over without a fault, as in "comment". */
  public void skip(String noun) {
    skipped.merge(noun, 1L, Long::sum);
  }

  void heading(String line) {
    skip(HEADING);
    lastHeading = line;
  }

  public void note(String sentence) {
    if (notes.size() < MOST_NOTES) {
      notes.add(sentence);
    }
  }

  /** Ends the reading here. Before the first record, that is a refusal of the whole file. */
  public void stop(long line, String cause) {
    if (records == 0) {
      throw new Refusal(text.name() + ":" + line + ": " + cause);
    }
    text.stop(line, cause);
  }

  public long records() {
    return records;
  }

  public long faults() {
    return faults;
  }

  public long headings() {
    return skipped.getOrDefault(HEADING, 0L);
  }

  /** Why the rest of the file was not read, if it was not. */
  public Optional<String> stop() {
    return text.whyStopped();
  }

  /** What is wrong with a file that gave no record. */
  public String cause() {
    String causes =
        String.join("\n", Stream.concat(waiting.stream().limit(1), stop().stream()).toList());
    return causes.isEmpty() ? text.name() + " holds none." : causes;
  }

  /** A line on how a table was read, and one on all that was passed over. */
  public List<String> summary() {
    List<String> lines = new ArrayList<>(notes);
    if (!skipped.isEmpty()) {
      List<String> kinds = new ArrayList<>();
      skipped.forEach((noun, count) -> kinds.add(Words.count(count, noun)));
      String last = headings() == 0 ? "" : "; the last heading is " + Excerpt.of(lastHeading);
      lines.add("Skipped " + Words.and(kinds) + last + ".");
    }
    return lines;
  }
}
