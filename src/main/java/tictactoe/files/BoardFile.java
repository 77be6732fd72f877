package tictactoe.files;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import tictactoe.files.boards.Column;
import tictactoe.files.boards.Format;
import tictactoe.files.boards.Reading;
import tictactoe.files.boards.Signs;
import tictactoe.files.boards.Totals;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** Streams the boards of a table. Every row is a board, a counted heading, or a reported fault. */
public final class BoardFile {
  private final Lines lines;
  private final Reading reading;

  /**
   * What was read.
   *
   * @param headings the titles and headers before the first board
   */
  public record Summary(long boards, long faults, long headings, String lastHeading) {}

  /**
   * @param column where each board starts, counting from 1, if the user has said
   */
  public BoardFile(Lines lines, Geometry geometry, OptionalInt column) {
    this.lines = lines;
    Optional<Column> start = column.stream().mapToObj(Integer::toString).map(Column::new).findAny();
    reading = new Reading(geometry, Format.TABLE, Signs.USUAL, start, Optional.empty());
  }

  /**
   * Hands on each board with its line number, and each fault as {@code FILE:LINE: message}.
   *
   * @throws tictactoe.rules.Refusal if the file is unreadable or holds no board at all
   */
  public Summary read(ObjLongConsumer<Board> onBoard, Consumer<String> onFault) {
    Totals totals =
        reading.read(lines, found -> onBoard.accept(found.board(), found.line()), onFault);
    return new Summary(totals.boards(), totals.faults(), totals.headings(), totals.lastHeading());
  }
}
