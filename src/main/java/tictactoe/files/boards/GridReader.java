package tictactoe.files.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import tictactoe.files.boards.Findings.Skip;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Scan;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** Reads boards that are drawn one row a line, with a blank line or a line of text between them. */
final class GridReader {
  private static final Pattern RULE =
      Pattern.compile("[\\s|:+*]*+[-=_~\\p{InBoxDrawing}][-=_~\\s|:+*\\p{InBoxDrawing}]*+");

  private final TextInput text;
  private final Reading reading;
  private final Findings findings;
  private final CellRows cellRows;
  private final int rows;

  /** The start of the block being read. Lines beyond the most that a board has are only counted. */
  private final List<String> block = new ArrayList<>();

  private final List<Long> lineNumbers = new ArrayList<>();
  private long blockLength;

  /** How many lines at the block's start only look like rows, and may be text such as "win". */
  private int doubtful;

  GridReader(TextInput text, Reading reading, Findings findings) {
    this.text = text;
    this.reading = reading;
    this.findings = findings;
    cellRows = new CellRows(reading);
    rows = reading.geometry().rows();
  }

  void read() {
    for (Optional<String> line = text.next(); line.isPresent(); line = text.next()) {
      readLine(line.get());
    }
    endBlock();
  }

  private void readLine(String line) {
    int columns = reading.geometry().columns();
    int row = block.size() - doubtful;
    if (line.isBlank() && row == rows) {
      // Even spaces enough for a row are only a blank line after a whole grid.
      endBlock();
    } else if (cellRows.row(line, row * columns + 1, columns).isPresent()) {
      add(line);
    } else if (!RULE.matcher(line).matches()) {
      readOtherLine(line, row);
    }
  }

  private void readOtherLine(String line, int row) {
    if (reading.signs().scan(line).isExactly(reading.cellCount())) {
      endBlock();
      findings.fault(
          text.number(), "This is a whole board on one line; give it a line for each row.", line);
    } else if (cellRows.looksLikeRow(line)) {
      addDoubtful(line, row);
    } else {
      endBlock();
      skipText(line);
    }
  }

  private void addDoubtful(String line, int rowsSoFar) {
    if (rowsSoFar == rows) {
      endBlock();
    }
    if (doubtful == blockLength && doubtful < Geometry.MAX_SIDE) {
      doubtful++;
    }
    add(line);
  }

  private void add(String line) {
    blockLength++;
    if (block.size() <= 2 * Geometry.MAX_SIDE) {
      block.add(line);
      lineNumbers.add(text.number());
    }
  }

  private void endBlock() {
    List<String> drawn = block.subList(doubtful, block.size());
    Optional<Board> board = doubtful < rows ? cellRows.board(drawn) : Optional.empty();
    if (board.isPresent()
        || (drawn.isEmpty() && doubtful < rows && block.stream().noneMatch(this::isOnlyCells))) {
      block.subList(0, doubtful).forEach(this::skipText);
      board.ifPresent(found -> findings.board(lineNumbers.get(doubtful), found, ""));
    } else {
      findings.fault(lineNumbers.get(0), problem(), String.join("\n", block));
    }
    block.clear();
    lineNumbers.clear();
    blockLength = 0;
    doubtful = 0;
  }

  private boolean isOnlyCells(String line) {
    Scan scan = reading.signs().scan(line);
    return scan.hasMark() && scan.strays().isEmpty();
  }

  private void skipText(String line) {
    if (!line.isBlank()) {
      findings.skip(Skip.TEXT_LINE, 1);
      findings.keep(line);
    }
  }

  private String problem() {
    Geometry geometry = reading.geometry();
    return blockLength == rows
        ? "%s is not a %s grid; each row needs %s cells, and nothing else."
            .formatted(Excerpt.of(String.join("/", block)), geometry.size(), geometry.columns())
        : "This grid has %s, but a %s board has %s; put a blank line between boards."
            .formatted(Words.count(blockLength, "row"), geometry.size(), rows);
  }
}
