package tictactoe.files.boards;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Refusal;

/**
 * Takes what a reader finds. Faults wait for the first board, so that a file without one gets a
 * single message.
 */
final class Findings {
  private static final int MOST_WAITING = 10_000;
  private static final int SAMPLES = 12;

  /** What a reader may pass over without a fault. */
  enum Skip {
    COMMENT("comment", ""),
    QUOTED_LINE("line", " within quotes"),
    TEXT_LINE("line", " of text"),
    OBJECT("object", " without a board");

    private final String noun;
    private final String rest;

    Skip(String noun, String rest) {
      this.noun = noun;
      this.rest = rest;
    }
  }

  private final TextInput text;
  private final Reading reading;
  private final Consumer<BoardRecord> onBoard;
  private final Consumer<String> onFault;
  private final List<String> waiting = new ArrayList<>();
  private final List<String> samples = new ArrayList<>();
  private final Map<Skip, Long> skipped = new EnumMap<>(Skip.class);
  private long boards;
  private long faults;
  private long headings;
  private String lastHeading = "";

  Findings(
      TextInput text, Reading reading, Consumer<BoardRecord> onBoard, Consumer<String> onFault) {
    this.text = text;
    this.reading = reading;
    this.onBoard = onBoard;
    this.onFault = onFault;
  }

  void board(long line, Board board, String answer) {
    if (boards++ == 0) {
      releaseWaiting();
    }
    onBoard.accept(new BoardRecord(line, board, answer));
  }

  /** Reports what was meant as a board, with the file's own text for it. */
  void fault(long line, String problem, String sample) {
    String report = text.place(line) + ": " + problem;
    faults++;
    if (boards > 0) {
      onFault.accept(report);
    } else if (waiting.size() < MOST_WAITING) {
      waiting.add(report);
      if (faults <= SAMPLES) {
        samples.add(sample);
      }
    }
  }

  void heading(String line) {
    headings++;
    lastHeading = line;
  }

  void skip(Skip what, long count) {
    if (count > 0) {
      skipped.merge(what, count, Long::sum);
    }
  }

  /** Keeps a little of a file that has shown no board yet, to tell why. */
  void keep(String sample) {
    if (boards == 0 && samples.size() < SAMPLES) {
      samples.add(sample);
    }
  }

  boolean anyFault() {
    return faults > 0;
  }

  /** The refusal of the rest of the file. */
  Refusal end(long line, String cause) {
    return new Refusal(text.place(line) + ": " + cause);
  }

  Totals totals() {
    if (boards == 0) {
      throw new Refusal(
          "No %s board found in %s. %s"
              .formatted(reading.geometry().size(), text.name(), likelyCause()));
    }
    List<String> kinds = new ArrayList<>();
    skipped.forEach((what, count) -> kinds.add(Words.count(count, what.noun) + what.rest));
    return new Totals(boards, faults, headings, lastHeading, kinds);
  }

  private String likelyCause() {
    Optional<String> advice = new Advice(reading).forSamples(samples);
    if (advice.isPresent()) {
      return advice.get();
    }
    if (!waiting.isEmpty()) {
      return waiting.get(0);
    }
    if (reading.format() == Format.JSON) {
      return "It has no key %s; name the key of the boards with --column."
          .formatted(Excerpt.of(JsonReader.boardKey(reading)));
    }
    return samples.isEmpty()
        ? "It has no rows."
        : "No row looks like one (the first is %s); see --format and --marks."
            .formatted(Excerpt.of(samples.get(0)));
  }

  private void releaseWaiting() {
    waiting.forEach(onFault);
    if (faults > waiting.size()) {
      onFault.accept(
          "%s: %s more rows before this one hold no board."
              .formatted(text.place(text.number()), faults - waiting.size()));
    }
    waiting.clear();
  }
}
