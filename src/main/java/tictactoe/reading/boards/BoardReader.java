package tictactoe.reading.boards;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.files.Lines;
import tictactoe.reading.Column;
import tictactoe.reading.Format;
import tictactoe.reading.JsonWalk;
import tictactoe.reading.ReadLog;
import tictactoe.rules.Refusal;

/** Streams the boards of a file, read in one way. */
public record BoardReader(
    Format format, BoardParser boards, Optional<Column> column, Optional<Column> answer) {
  private static final String NO_ADVICE =
      "\nSay how to read it with --format, --marks or --column.";
  private static final Pattern OUR_HEADER = Pattern.compile("^c1,[c\\d,]++result,reachable,turn");

  /**
   * Hands on each board, and each fault as {@code FILE:LINE: message}.
   *
   * @throws Refusal if the file holds no board, or can be read in two ways
   */
  public ReadLog<FoundBoard> read(
      Lines text, Consumer<FoundBoard> onBoard, Consumer<String> onFault) {
    OptionAdviser advice = new OptionAdviser(text, this);
    ReadLog<FoundBoard> log = new ReadLog<>(text, onBoard, onFault);
    try {
      readInto(log, text);
    } catch (BoardTableReader.Ambiguous ambiguous) {
      throw new Refusal(ambiguous.getMessage() + advice.onSize());
    }
    if (log.records() == 0) {
      String wayOut = text.isBinary() ? "" : advice.onOptions().orElse(NO_ADVICE);
      throw new Refusal(
          "No %s board found. %s%s".formatted(boards.geometry().size(), log.cause(), wayOut));
    }
    if (log.faults() > log.records()) {
      advice.onOptions().map(String::strip).ifPresent(log::note);
    }
    return log;
  }

  /** Those that the user gave. */
  List<Column> columns() {
    return Stream.concat(column.stream(), answer.stream()).toList();
  }

  BoardReader withColumn(Optional<Column> other) {
    return new BoardReader(format, boards, other, answer);
  }

  void readInto(ReadLog<FoundBoard> log, Lines text) {
    // In what 'positions --marks' writes, the result beside the cells could pass for one.
    boolean ours =
        format == Format.TABLE
            && text.sample(1).texts().stream().anyMatch(OUR_HEADER.asPredicate());
    BoardReader options =
        ours && column.isEmpty() ? withColumn(Optional.of(new Column("1"))) : this;
    switch (format) {
      case TABLE -> new BoardTableReader(text, options, log).read();
      case JSON -> new JsonWalk(text, new BoardJsonReader(options, log), log).read();
      case GRID -> {
        if (column.isPresent() || answer.isPresent()) {
          throw new Refusal("Grids have no columns; use a table or JSON for those.");
        }
        new GridReader(new GridParser(boards.geometry(), boards.signs()), log).read(text);
      }
    }
  }
}
