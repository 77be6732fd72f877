package tictactoe.reading.boards;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import tictactoe.files.Lines;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Scan;
import tictactoe.reading.ReadLog;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** Reads boards that are drawn one row a line, with a blank line or a line of text between them. */
final class GridReader {
  private static final String TEXT = "text line";
  private static final Pattern RULE =
      Pattern.compile("[\\s|:+*]*+[-=_~\\p{InBoxDrawing}][-=_~\\s|:+*\\p{InBoxDrawing}]*+");

  private final GridParser grids;
  private final Geometry geometry;
  private final ReadLog<FoundBoard> log;

  /** The lines of one grid. More than any board has are not kept. */
  private final List<Lines.Line> block = new ArrayList<>();

  /** How many lines at its start only look like rows, and may be text such as "win". */
  private int doubtful;

  GridReader(GridParser grids, ReadLog<FoundBoard> log) {
    this.grids = grids;
    this.log = log;
    geometry = grids.geometry();
  }

  void read(Lines text) {
    for (Optional<Lines.Line> line = text.next(); line.isPresent(); line = text.next()) {
      readLine(line.get());
    }
    endBlock();
  }

  private void readLine(Lines.Line line) {
    String text = line.text();
    int row = block.size() - doubtful;
    boolean complete = row == geometry.rows();
    // After a whole grid, blank cells are a blank line, as a spreadsheet writes it.
    if (complete && text.matches("[\\s,;]*+")) {
      endBlock();
    } else if (grids.row(text, row * geometry.columns() + 1, geometry.columns()).isPresent()) {
      add(line);
    } else if (!RULE.matcher(text).matches()) {
      boolean rowLike = !text.isBlank() && (isOnlyMarks(line) || grids.looksLikeRow(text));
      if (complete || !rowLike) {
        endBlock();
      }
      if (rowLike) {
        doubtful += doubtful == block.size() && doubtful < Geometry.MAX_SIDE ? 1 : 0;
        add(line);
      } else if (!text.isBlank()) {
        log.skip(TEXT);
      }
    }
  }

  private void add(Lines.Line line) {
    if (block.size() <= 2 * Geometry.MAX_SIDE) {
      block.add(line);
    }
  }

  private void endBlock() {
    List<Lines.Line> before = block.subList(0, doubtful);
    List<Lines.Line> drawn = block.subList(doubtful, block.size());
    Optional<Board> board = grids.ofRows(drawn.stream().map(Lines.Line::text).toList());
    if (board.isEmpty() && !drawn.isEmpty()) {
      report(block);
    } else if (doubtful >= geometry.rows() || before.stream().anyMatch(this::isOnlyMarks)) {
      report(before);
    } else {
      before.forEach(line -> log.skip(TEXT));
    }
    board.ifPresent(found -> log.record(new FoundBoard(drawn.get(0).number(), found, "")));
    block.clear();
    doubtful = 0;
  }

  private void report(List<Lines.Line> lines) {
    String drawn = Excerpt.of(lines.stream().map(Lines.Line::text).collect(joining("/")));
    String size = geometry.rows() + " rows of " + geometry.columns() + " cells";
    log.fault(lines.get(0).number(), drawn + " is not a grid of " + size + ".");
  }

  private boolean isOnlyMarks(Lines.Line line) {
    Scan scan = grids.signs().scan(line.text());
    return scan.hasMark() && scan.strays().isEmpty();
  }
}
