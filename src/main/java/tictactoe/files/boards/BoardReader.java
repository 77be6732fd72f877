package tictactoe.files.boards;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tictactoe.files.records.BoardJsonReader;
import tictactoe.files.records.BoardTableReader;
import tictactoe.files.records.Column;
import tictactoe.files.records.Format;
import tictactoe.files.records.LineBuffer;
import tictactoe.files.records.Query;
import tictactoe.files.records.ReadLog;
import tictactoe.files.records.TextInput;
import tictactoe.rules.Board;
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
  public ReadLog<Board> read(
      TextInput input, Consumer<Query.Found<Board>> onBoard, Consumer<String> onFault) {
    LineBuffer text = new LineBuffer(input);
    OptionAdviser advice = new OptionAdviser(text, this);
    ReadLog<Board> log = new ReadLog<>(text, onBoard, onFault);
    try {
      readInto(log, text);
    } catch (BoardTableReader.Ambiguous ambiguous) {
      throw new Refusal(ambiguous.getMessage() + advice.onSize());
    }
    if (log.records() == 0) {
      String wayOut = text.isUnreadable() ? "" : advice.onOptions().orElse(NO_ADVICE);
      throw new Refusal(
          "No %s board found. %s%s".formatted(boards.geometry().size(), log.cause(), wayOut));
    }
    if (log.faults() > log.records()) {
      advice.onOptions().map(String::strip).ifPresent(log::note);
    }
    return log;
  }

  BoardReader withColumn(Optional<Column> other) {
    return new BoardReader(format, boards, other, answer);
  }

  void readInto(ReadLog<Board> log, LineBuffer text) {
    // In what 'positions --marks' writes, the result beside the cells could pass for one.
    boolean ours =
        format == Format.TABLE && text.sample(1).rest().stream().anyMatch(OUR_HEADER.asPredicate());
    Query<Board> query =
        new Query<>(boards, ours ? column.or(() -> Optional.of(new Column("1"))) : column, answer);
    switch (format) {
      case TABLE -> new BoardTableReader<>(text, query, log).read();
      case JSON -> new BoardJsonReader<>(text, query, log).read();
      case GRID -> {
        if (column.isPresent() || answer.isPresent()) {
          throw new Refusal("Grids have no columns; use a table or JSON for those.");
        }
        new GridReader(new GridParser(boards.geometry(), boards.signs()), log).read(text);
      }
    }
  }
}
