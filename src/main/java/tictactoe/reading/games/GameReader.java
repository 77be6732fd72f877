package tictactoe.reading.games;

import java.util.Optional;
import java.util.function.Consumer;
import tictactoe.files.Lines;
import tictactoe.reading.Column;
import tictactoe.reading.ReadLog;
import tictactoe.reading.Table;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;

/**
 * Streams the games of a log, read in one way.
 *
 * @param game what tells the games apart, if each record is one move
 * @param move what gives a move, in such a record or in a JSON object
 */
public record GameReader(
    Geometry geometry,
    boolean fromZero,
    boolean isJson,
    Optional<Column> column,
    Optional<Column> game,
    Optional<Column> move,
    Optional<Column> starter,
    Optional<Column> keep) {
  static final Column MOVES = new Column("moves");
  static final String ONE_MOVE_EACH = "If each record is one move, give --game and --move.";

  /** These options do not read the file as games, and others might. */
  static final class NoGames extends Refusal {
    private static final long serialVersionUID = 1;

    NoGames(String cause) {
      super(cause);
    }
  }

  /**
   * Hands on each game, and each fault as {@code FILE:LINE: message}.
   *
   * @throws Refusal if no games are found, with the options that would find some
   */
  public ReadLog<LoggedGame> read(
      Lines text, Consumer<LoggedGame> onGame, Consumer<String> onFault) {
    if (game.isPresent() ? move.isEmpty() || column.isPresent() : move.isPresent() && !isJson) {
      throw new Refusal("For one move in each row, give both --game and --move, and no --column.");
    }
    Lines sample = text.sample(Table.LONG_SAMPLE);
    ReadLog<LoggedGame> log = new ReadLog<>(text, onGame, onFault);
    try {
      readInto(log, text);
    } catch (NoGames none) {
      String advice = text.isBinary() ? "" : new GameAdviser(sample, this).advice();
      throw new Refusal("No game found. " + none.getMessage() + advice);
    }
    return log;
  }

  GameReader countingFromZero() {
    return new GameReader(geometry, true, isJson, column, game, move, starter, keep);
  }

  /** Where the user says that each record has its moves, or its one move. */
  Optional<Column> place() {
    return game.isPresent() ? move : column;
  }

  void readInto(ReadLog<LoggedGame> log, Lines text) {
    if (isJson) {
      new GameJsonReader(this, log).read(text);
    } else {
      new GameTableReader(text, this, log).read();
    }
    if (log.records() == 0) {
      throw new NoGames(log.cause());
    }
  }
}
