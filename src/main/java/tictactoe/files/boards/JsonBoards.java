package tictactoe.files.boards;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Board;
import tools.jackson.databind.JsonNode;

/** Reads a board from a JSON value: a string, a list of cells, or a list of rows. */
record JsonBoards(Reading reading) {
  Optional<Board> read(JsonNode value) {
    CellRows cellRows = new CellRows(reading);
    int cellCount = reading.cellCount();
    if (value.isString()) {
      return readString(value.stringValue(), cellRows);
    }
    if (value.size() == cellCount) {
      return texts(value)
          .flatMap(cells -> cellRows.cells(cells, 1, cellCount))
          .flatMap(cellRows::toBoard);
    }
    if (value.size() != reading.geometry().rows()) {
      return Optional.empty();
    }
    Optional<List<String>> rows = texts(value);
    if (rows.isPresent()) {
      return cellRows.board(rows.get());
    }
    StringBuilder cells = new StringBuilder();
    for (JsonNode row : value) {
      cells.append(
          texts(row)
              .flatMap(
                  texts -> cellRows.cells(texts, cells.length() + 1, reading.geometry().columns()))
              .orElse(""));
    }
    return cellRows.toBoard(cells.toString());
  }

  String problem(JsonNode value) {
    String wanted =
        "a string, a list of %s cells or a list of %s rows"
            .formatted(reading.cellCount(), reading.geometry().rows());
    if (value.isMissingNode()) {
      return "This value is not a board, which is " + wanted + ".";
    }
    if (value.isString()) {
      try {
        reading.signs().board(value.stringValue(), reading.geometry());
      } catch (BadText problem) {
        return problem.getMessage();
      }
    }
    return "%s is not a %s board; check its signs, and that it is %s."
        .formatted(Excerpt.of(plain(value)), reading.geometry().size(), wanted);
  }

  /** The value without its JSON, as in {@code x,o,x}. */
  static String plain(JsonNode value) {
    return value.isString()
        ? value.stringValue()
        : value.valueStream().map(JsonBoards::plain).collect(joining(","));
  }

  private Optional<Board> readString(String text, CellRows cellRows) {
    if (reading.signs().scan(text).isExactly(reading.cellCount())) {
      try {
        return Optional.of(reading.signs().board(text, reading.geometry()));
      } catch (BadText rowsOfTheWrongLength) {
        return Optional.empty();
      }
    }
    List<String> rows = List.of(text.split("\r?\n|/"));
    return rows.size() > 1
        ? cellRows.board(rows)
        : cellRows.row(text, 1, reading.cellCount()).flatMap(cellRows::toBoard);
  }

  private static Optional<List<String>> texts(JsonNode list) {
    return list.valueStream().allMatch(JsonNode::isString)
        ? Optional.of(list.valueStream().map(JsonNode::stringValue).toList())
        : Optional.empty();
  }
}
