package tictactoe.files;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import tictactoe.files.boards.BoardParser;
import tictactoe.files.boards.BoardReader;
import tictactoe.files.boards.FoundBoard;
import tictactoe.files.boards.Signs;
import tictactoe.files.records.Column;
import tictactoe.files.records.Format;
import tictactoe.files.records.ReadLog;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;

/** Streams the boards of a table. Every row is a board, a counted heading, or a reported fault. */
public final class BoardFile {
  private final Lines lines;
  private final BoardReader reader;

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
    reader =
        new BoardReader(
            Format.TABLE, new BoardParser(geometry, Signs.USUAL), start, Optional.empty());
  }

  /**
   * Hands on each board with its line number, and each fault as {@code FILE:LINE: message}.
   *
   * @throws tictactoe.rules.Refusal if the file is unreadable or holds no board at all
   */
  public Summary read(ObjLongConsumer<Board> onBoard, Consumer<String> onFault) {
    ReadLog<FoundBoard> log =
        reader.read(lines, found -> onBoard.accept(found.board(), found.line()), onFault);
    if (log.stop().isPresent()) {
      throw new Refusal(log.stop().get());
    }
    return new Summary(log.records(), log.faults(), log.headings(), log.lastHeading());
  }
}
