package tictactoe.reading.boards;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.files.Lines;
import tictactoe.notation.Excerpt;
import tictactoe.reading.Column;
import tictactoe.reading.JsonTokens;
import tictactoe.reading.ReadLog;
import tictactoe.rules.Board;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Streams the boards under a key, at any depth, or else those of a file without objects. */
final class BoardJsonReader {
  private static final int LONGEST_TEXT = 1_000;
  private static final int LONGEST_LIST = 100;
  private static final int MOST_HELD = 1_000;

  /** Stands for an object, and for any value too large to be a record. */
  private static final List<String> OTHER = List.of("{...}");

  private final BoardParser boards;
  private final ReadLog<FoundBoard> log;
  private final JsonTokens tokens;
  private final List<String> keys;
  private final List<String> answerKeys;

  /** The records of the line being read, held until that line proves valid. */
  private final List<FoundBoard> held = new ArrayList<>();

  /** Objects without the key, which wait until it is known how deep the records lie. */
  private final List<Gap> gaps = new ArrayList<>();

  private long keysFound;
  private int recordDepth;
  private boolean anyObject;
  private boolean anyAnswer;

  /** A string, or the items of a list. */
  private record Value(long line, List<String> items, boolean isList) {
    String text() {
      return isList ? "(" + String.join(",", items) + ")" : items.get(0);
    }

    static Value listOf(long line, List<Value> values) {
      return new Value(line, values.stream().map(Value::text).toList(), true);
    }
  }

  /** An object without the key. If it holds a board under another, the key may be misspelt. */
  private record Gap(long line, int depth, boolean hasRecordElsewhere) {}

  BoardJsonReader(Lines text, BoardReader options, ReadLog<FoundBoard> log) {
    this.log = log;
    boards = options.boards();
    tokens = new JsonTokens(text);
    keys = options.column().orElse(new Column("board")).keys();
    answerKeys = options.answer().map(Column::keys).orElse(List.of());
  }

  void read() {
    tokens.forEachValue(
        parser -> oneOrSeveral(parser, false),
        cause -> {
          held.removeIf(found -> found.line() == tokens.line());
          log.fault(tokens.line(), cause);
        });
    held.forEach(log::record);
    if (anyObject && keysFound == 0 && log.records() == 0) {
      log.fault(1, "No object has the key " + Excerpt.of(keys.get(0)) + ".");
    }
  }

  /** Reads a value that is a record, or a list of records of any length. */
  private void oneOrSeveral(JsonParser parser, boolean underKey) {
    long line = tokens.line();
    if (!parser.isExpectedStartArrayToken()) {
      offer(value(parser), underKey);
      return;
    }
    List<Value> values = new ArrayList<>();
    boolean several = false;
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      Value value = value(parser);
      values.add(value);
      several =
          several
              || value.items().equals(OTHER)
              || values.size() > LONGEST_LIST
              || boards.isBoard(value.items());
      if (several) {
        values.forEach(each -> offer(each, underKey));
        values.clear();
      }
    }
    if (!several) {
      offer(Value.listOf(line, values), underKey);
    }
  }

  /** Reads past any value, and the records in it. */
  private Value value(JsonParser parser) {
    Value other = new Value(tokens.line(), OTHER, false);
    if (parser.isExpectedStartObjectToken()) {
      object(parser);
      return other;
    }
    if (!parser.isExpectedStartArrayToken()) {
      return parser.getStringLength() > LONGEST_TEXT
          ? other
          : new Value(other.line(), List.of(parser.getString()), false);
    }
    List<Value> values = new ArrayList<>();
    int length = 0;
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      Value value = value(parser);
      if (length <= LONGEST_TEXT) {
        values.add(value);
        length += value.text().length() + 1;
      }
    }
    return length > LONGEST_TEXT ? other : Value.listOf(other.line(), values);
  }

  private void object(JsonParser parser) {
    anyObject = true;
    long line = tokens.line();
    int depth = parser.streamReadContext().getNestingDepth();
    long keysBefore = keysFound;
    Map<String, Value> wanted = new HashMap<>();
    boolean recordElsewhere = false;
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      parser.nextToken();
      String name = Column.plain(key);
      if (keys.contains(name)) {
        keysFound++;
        recordDepth = depth;
      }
      if (keys.equals(List.of(name)) && answerKeys.isEmpty()) {
        oneOrSeveral(parser, true);
      } else if (!keys.contains(name) && !answerKeys.contains(name)) {
        List<String> items = value(parser).items();
        recordElsewhere |= keysFound == keysBefore && boards.isBoard(items);
      } else if (wanted.put(name, value(parser)) != null) {
        log.fault(tokens.line(), "The key " + Excerpt.of(name) + " is given twice.");
      }
    }
    pick(keys, wanted).ifPresent(value -> report(value, answer(wanted)));
    if (keysFound == keysBefore && gaps.size() < MOST_HELD) {
      gaps.add(new Gap(line, depth, recordElsewhere));
    }
    if (recordDepth > 0) {
      gaps.stream().filter(gap -> gap.depth() == recordDepth).forEach(this::report);
      gaps.clear();
    }
  }

  /** In a file with objects, what stands outside them is other data, unless it is a record. */
  private void offer(Value value, boolean underKey) {
    if (underKey || !anyObject || boards.isBoard(value.items())) {
      report(value, Optional.empty());
    }
  }

  private void report(Gap gap) {
    if (gap.hasRecordElsewhere()) {
      log.fault(
          gap.line(), "This object lacks the key " + Excerpt.of(keys.get(0)) + "; is it misspelt?");
    } else {
      log.skip("keyless object");
    }
  }

  private void report(Value value, Optional<Value> answer) {
    Optional<Board> read = boards.ofItems(value.items());
    anyAnswer |= answer.isPresent();
    if (read.isEmpty()) {
      log.fault(value.line(), boards.problem(String.join(",", value.items())));
    } else if (!answerKeys.isEmpty() && !anyAnswer) {
      log.fault(value.line(), "There is no key " + Excerpt.of(answerKeys.get(0)) + " here.");
    } else {
      if (held.size() == MOST_HELD || (!held.isEmpty() && held.get(0).line() != value.line())) {
        held.forEach(log::record);
        held.clear();
      }
      held.add(new FoundBoard(value.line(), read.get(), answer.map(Value::text).orElse("")));
    }
  }

  /** With "?" for one that is missing of several keys, so that a row alone is no cell. */
  private Optional<Value> answer(Map<String, Value> wanted) {
    Optional<Value> given = pick(answerKeys, wanted);
    boolean whole =
        given.isEmpty()
            || wanted.containsKey(answerKeys.get(0))
            || wanted.keySet().containsAll(answerKeys.subList(1, answerKeys.size()));
    return whole
        ? given
        : given.map(part -> new Value(part.line(), List.of(part.text(), "?"), true));
  }

  /** The value of one key, or those of several as a list. */
  private static Optional<Value> pick(List<String> names, Map<String, Value> wanted) {
    List<Value> values = names.stream().filter(wanted::containsKey).map(wanted::get).toList();
    return values.stream()
        .findFirst()
        .map(first -> values.size() == 1 ? first : Value.listOf(first.line(), values));
  }
}
