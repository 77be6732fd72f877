package tictactoe.files.boards;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tictactoe.files.records.Account;
import tictactoe.files.records.Column;
import tictactoe.files.records.Format;
import tictactoe.files.records.JsonReader;
import tictactoe.files.records.Query;
import tictactoe.files.records.TableReader;
import tictactoe.files.records.Text;
import tictactoe.files.records.TextInput;
import tictactoe.rules.Board;
import tictactoe.rules.Refusal;

/** Streams the boards of a file, read in one way. */
public record BoardReader(
    Format format, BoardSubject boards, Optional<Column> column, Optional<Column> answer) {
  private static final String NO_ADVICE =
      "\nSay how to read it with --format, --marks or --column.";
  private static final Pattern OUR_HEADER = Pattern.compile("^c1,[c\\d,]++result,reachable,turn");

  /**
   * Hands on each board, and each fault as {@code FILE:LINE: message}.
   *
   * @throws Refusal if the file holds no board, or can be read in two ways
   */
  public Account<Board> read(
      TextInput input, Consumer<Query.Found<Board>> onBoard, Consumer<String> onFault) {
    Text text = new Text(input);
    Advice advice = new Advice(text, this);
    Account<Board> account = new Account<>(text, onBoard, onFault);
    try {
      readInto(account, text);
    } catch (TableReader.Ambiguous ambiguous) {
      throw new Refusal(ambiguous.getMessage() + advice.onSize());
    }
    if (account.records() == 0) {
      String wayOut = text.isUnreadable() ? "" : advice.onOptions().orElse(NO_ADVICE);
      throw new Refusal(
          "No %s board found. %s%s".formatted(boards.geometry().size(), account.cause(), wayOut));
    }
    if (account.faults() > account.records()) {
      advice.onOptions().map(String::strip).ifPresent(account::note);
    }
    return account;
  }

  BoardReader withColumn(Optional<Column> other) {
    return new BoardReader(format, boards, other, answer);
  }

  void readInto(Account<Board> account, Text text) {
    // In what 'positions --marks' writes, the result beside the cells could pass for one.
    boolean ours =
        format == Format.TABLE && text.sample(1).rest().stream().anyMatch(OUR_HEADER.asPredicate());
    Query<Board> query =
        new Query<>(boards, ours ? column.or(() -> Optional.of(new Column("1"))) : column, answer);
    switch (format) {
      case TABLE -> new TableReader<>(text, query, account).read();
      case JSON -> new JsonReader<>(text, query, account).read();
      case GRID -> {
        if (column.isPresent() || answer.isPresent()) {
          throw new Refusal("Grids have no columns; use a table or JSON for those.");
        }
        new GridReader(new Drawing(boards.geometry(), boards.signs()), account).read(text);
      }
    }
  }
}
