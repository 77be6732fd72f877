package tictactoe.report;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.Value;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Line;
import tictactoe.rules.Mark;
import tictactoe.rules.Verdict;
import tools.jackson.databind.json.JsonMapper;

/** Builds one JSON object, spelling each kind of value the same way wherever it appears. */
public final class Json {
  private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

  /** The fields of every command that shows or changes a board. */
  static Json of(Board board) {
    Verdict verdict = board.verdict();
    Json json =
        new Json()
            .with("board", BoardNotation.format(board))
            .with("result", verdict.result())
            .with("lines", verdict.lines())
            .with("reachable", verdict.isReachable())
            .with("turn", verdict.turn());
    if (board.geometry().first() == Mark.O) {
      json.with("first", Mark.O);
    }
    board.whyUnreachable().ifPresent(why -> json.with("flaw", why));
    return json;
  }

  Json with(Value value) {
    return with("value", value.outcome()).with("plies", value.plies());
  }

  Json with(String name, Object value) {
    fields.put(name, plain(value));
    return this;
  }

  /** The object on one line. */
  @Override
  public String toString() {
    return JsonMapper.shared().writeValueAsString(fields);
  }

  /** The same spelling for a row of CSV: nothing is blank, and a list has spaces. */
  static String csv(Object... values) {
    StringJoiner row = new StringJoiner(",");
    for (Object value : values) {
      Object plain = requireNonNullElse(plain(value), "");
      row.add(plain instanceof List<?> list ? Words.spaced(list) : plain.toString());
    }
    return row.toString();
  }

  private static @Nullable Object plain(Object value) {
    if (value instanceof Optional<?> optional) {
      return optional.map(Json::plain).orElse(null);
    } else if (value instanceof OptionalInt number) {
      return number.isPresent() ? number.getAsInt() : null;
    } else if (value instanceof List<?> list) {
      return list.stream().map(Json::plain).toList();
    } else if (value instanceof Enum<?> constant) {
      return Words.of(constant);
    } else if (value instanceof Cell cell) {
      return cell.number();
    } else if (value instanceof Line line) {
      return plain(line.cells());
    }
    return value instanceof Json object ? object.fields : value;
  }
}
