package tictactoe.reading.boards;

import static tictactoe.reading.DataRecord.itemsOf;

import java.util.Optional;
import tictactoe.notation.Excerpt;
import tictactoe.reading.Column;
import tictactoe.reading.DataRecord;
import tictactoe.reading.JsonReader;
import tictactoe.reading.ReadLog;
import tictactoe.rules.Board;
import tools.jackson.databind.JsonNode;

/** Reads the boards that a walk through JSON finds, each with the answer beside it. */
record BoardJsonReader(BoardReader options, ReadLog<FoundBoard> log) implements JsonReader {
  @Override
  public Column key() {
    return options.column().orElse(new Column("board"));
  }

  /** One answer cannot serve a list of boards. */
  @Override
  public boolean isRecord(JsonNode value, boolean underKey) {
    return !(underKey && options.answer().isPresent()) && boardIn(value).isPresent();
  }

  @Override
  public boolean needs(String key, JsonNode value) {
    return options.answer().filter(answer -> answer.keys().contains(key)).isPresent();
  }

  @Override
  public void accept(DataRecord found) {
    Optional<Board> board = boardIn(found.value());
    Optional<JsonNode> answer = options.answer().map(keys -> DataRecord.pick(keys, found.own()));
    if (board.isEmpty()) {
      log.fault(found.line(), options.boards().problem(String.join(",", itemsOf(found.value()))));
    } else if (log.records() == 0 && answer.filter(JsonNode::isMissingNode).isPresent()) {
      log.fault(
          found.line(),
          "There is no key " + Excerpt.of(options.answer().orElseThrow().text()) + " here.");
    } else {
      log.record(
          new FoundBoard(found.line(), board.get(), answer.map(DataRecord::textOf).orElse("")));
    }
  }

  /** As text an object is "{...}", so three of them would pass for nine empty cells. */
  private Optional<Board> boardIn(JsonNode value) {
    return holdsObject(value) ? Optional.empty() : options.boards().ofItems(itemsOf(value));
  }

  private static boolean holdsObject(JsonNode value) {
    return value.isObject()
        || (value.isArray() && value.valueStream().anyMatch(BoardJsonReader::holdsObject));
  }
}
