package tictactoe.reading.games;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tictactoe.files.Lines;
import tictactoe.notation.BadText;
import tictactoe.notation.MoveNotation;
import tictactoe.notation.Words;
import tictactoe.notation.WrittenMove;
import tictactoe.reading.Column;
import tictactoe.reading.ReadLog;
import tictactoe.rules.Mark;
import tictactoe.rules.Refusal;

/**
 * Streams the games of a log. Any digit is a legal game, so unlike boards, games are never looked
 * for: they are where the file's structure and the options say, or the file is refused.
 *
 * @param move the keys that give a move, if each is a JSON object
 */
public record GameReader(
    MoveNotation notation,
    boolean isJson,
    Optional<Column> column,
    Optional<Column> move,
    Optional<Column> starter,
    Optional<Column> keep) {
  static final Column MOVES = new Column("moves");
  static final Column FIRST = new Column("first");

  /**
   * Hands on each game, and each fault as {@code FILE:LINE: message}.
   *
   * @throws Refusal if the file holds no game where it is said to
   */
  public ReadLog<LoggedGame> read(
      Lines text, Consumer<LoggedGame> onGame, Consumer<String> onFault) {
    ReadLog<LoggedGame> log = new ReadLog<>(text, onGame, onFault);
    if (isJson) {
      new GameJsonReader(text, this, log).read();
    } else if (move.isPresent()) {
      throw new Refusal("--move is for moves that are JSON objects; in a table, use --column.");
    } else {
      new GameTableReader(text, this, log).read();
    }
    if (log.records() == 0) {
      throw new Refusal("No game found. " + log.cause());
    }
    return log;
  }

  /**
   * The game that these moves make.
   *
   * @param first what the record says of who started; blank if nothing
   * @throws BadText if they are no game at all, as opposed to one that goes wrong
   */
  LoggedGame game(long line, List<WrittenMove> moves, String first, Map<String, Object> kept) {
    Optional<Mark> named = Words.find(first, List.of(Mark.values()));
    if (named.isEmpty() && starter.isPresent()) {
      throw BadText.isNot(first, "who started", "--starter needs x or o");
    }
    if (kept.values().stream().anyMatch(value -> value.toString().contains("\ufffd"))) {
      throw new BadText("A value to keep is not UTF-8 text; save the file as UTF-8.");
    }
    Mark mark =
        named
            .or(() -> moves.stream().findFirst().flatMap(WrittenMove::mark))
            .orElse(notation.geometry().first());
    for (int i = 0; i < moves.size(); i++) {
      WrittenMove move = moves.get(i);
      // "5 1 resign" went wrong. But "ann 5 1", "20 games" and '7 "5 1 9"' never were games.
      boolean noGame =
          move.isCell()
              ? i == 0 && !move.isFor(mark)
              : moves.get(0).cell().isEmpty()
                  || notation.countCells(move.text()) >= MoveNotation.SHORTEST_CLEAR_LIST;
      if (noGame) {
        throw new BadText(move.problem(i + 1, mark).orElseThrow());
      }
    }
    return new LoggedGame(line, mark, moves, kept);
  }
}
