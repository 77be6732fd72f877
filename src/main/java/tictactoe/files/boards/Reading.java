package tictactoe.files.boards;

import java.util.Optional;
import java.util.function.Consumer;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;

/**
 * The one way in which a file is to be read.
 *
 * @param column where the board starts, if the user has said
 * @param answer the column of the answer beside each board, if there is one
 */
public record Reading(
    Geometry geometry,
    Format format,
    Signs signs,
    Optional<Column> column,
    Optional<Column> answer) {
  /**
   * Streams the boards, and each fault as {@code FILE:LINE: message}.
   *
   * @throws Refusal if the text is unreadable or holds no board at all
   */
  public Totals read(TextInput text, Consumer<BoardRecord> onBoard, Consumer<String> onFault) {
    if (format == Format.GRID && (column.isPresent() || answer.isPresent())) {
      throw new Refusal(
          "Grids have no columns, so no answers either; use a table or JSON for those.");
    }
    Findings findings = new Findings(text, this, onBoard, onFault);
    try {
      switch (format) {
        case TABLE -> new TableReader(text, this, findings).read();
        case JSON -> new JsonReader(text, this, findings).read();
        case GRID -> new GridReader(text, this, findings).read();
      }
    } catch (TextInput.Unreadable unreadable) {
      throw findings.end(text.number(), unreadable.getMessage());
    }
    return findings.totals();
  }

  int cellCount() {
    return geometry.cellCount();
  }

  boolean hasUsualSigns() {
    return signs.equals(Signs.USUAL);
  }
}
