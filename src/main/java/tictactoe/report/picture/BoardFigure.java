package tictactoe.report.picture;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import tictactoe.notation.Words;
import tictactoe.report.picture.Svg.Lettering;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Line;
import tictactoe.rules.Mark;

/**
 * A board: its grid, its marks, its last move and its winning lines.
 *
 * @param side the side of one cell
 */
record BoardFigure(Board board, Optional<Cell> lastMove, double side) implements Figure {
  /** Smaller cells have no room for their numbers. */
  private static final double MIN_NUMBERED_SIDE = 40;

  private static final Lettering NUMBER = new Lettering(11, Palette.FAINT_INK, false, false);

  @Override
  public double width() {
    return board.geometry().columns() * side;
  }

  @Override
  public double height() {
    return board.geometry().rows() * side;
  }

  @Override
  public List<Key> legend() {
    return Stream.concat(
            board.verdict().lines().stream().map(Line::mark).distinct().map(Key::forWin),
            lastMove.map(cell -> Key.LAST_MOVE).stream())
        .toList();
  }

  @Override
  public String description() {
    StringJoiner text = new StringJoiner(" ");
    text.add("Cells are numbered row by row, %s to a row.".formatted(board.geometry().columns()));
    for (Mark mark : Mark.values()) {
      List<Cell> cells = Cell.allIn(board.marksOf(mark));
      text.add(mark + (cells.isEmpty() ? " has no mark." : " is in " + Words.and(cells) + "."));
    }
    lastMove.ifPresent(cell -> text.add("The last move was " + cell + "."));
    board.verdict().lines().forEach(line -> text.add(line.mark() + " has the line " + line + "."));
    return text + (board.verdict().isReachable() ? "" : " No game reaches this board.");
  }

  @Override
  public void draw(Svg svg, Point topLeft) throws XMLStreamException {
    draw(svg, topLeft, Map.of());
  }

  /** With these cells filled in these colours. */
  void draw(Svg svg, Point topLeft, Map<Cell, String> fills) throws XMLStreamException {
    Area whole = new Area(topLeft.x(), topLeft.y(), width(), height());
    List<Cell> cells = Cell.allIn(board.geometry().allCells());
    svg.box(whole, 0, Palette.BOARD, Palette.NONE);
    for (Cell cell : cells) {
      String fill = lastMove.equals(Optional.of(cell)) ? Palette.LAST_MOVE : fills.get(cell);
      if (fill != null) {
        svg.box(area(cell, topLeft), 0, fill, Palette.NONE);
      }
    }
    drawGrid(svg, whole);
    for (Line line : board.verdict().lines()) {
      drawWin(svg, line, topLeft);
    }
    for (Cell cell : cells) {
      Optional<Mark> mark = board.markAt(cell);
      if (mark.isPresent()) {
        drawMark(svg, mark.get(), area(cell, topLeft));
      } else if (side >= MIN_NUMBERED_SIDE) {
        svg.text(cell.toString(), area(cell, topLeft).at(0, 0).plus(5, 10), NUMBER);
      }
    }
  }

  Area area(Cell cell, Point topLeft) {
    int row = (cell.number() - 1) / board.geometry().columns();
    int column = (cell.number() - 1) % board.geometry().columns();
    return new Area(topLeft.x() + column * side, topLeft.y() + row * side, side, side);
  }

  private void drawGrid(Svg svg, Area whole) throws XMLStreamException {
    double weight = side >= MIN_NUMBERED_SIDE ? 1 : 0.5;
    int rows = board.geometry().rows();
    int columns = board.geometry().columns();
    for (int row = 1; row < rows; row++) {
      svg.line(
          Palette.RULE, weight, whole.at(0, (double) row / rows), whole.at(1, (double) row / rows));
    }
    for (int column = 1; column < columns; column++) {
      double across = (double) column / columns;
      svg.line(Palette.RULE, weight, whole.at(across, 0), whole.at(across, 1));
    }
    svg.box(whole, 0, Palette.NONE, Palette.RULE);
  }

  private void drawMark(Svg svg, Mark mark, Area cell) throws XMLStreamException {
    double weight = Math.max(1.6, side * 0.08);
    if (mark == Mark.O) {
      svg.ring(cell.centre(), side * 0.26, Palette.of(mark), weight);
    } else {
      Area cross = cell.inset(side * 0.27);
      svg.line(Palette.of(mark), weight, cross.at(0, 0), cross.at(1, 1));
      svg.line(Palette.of(mark), weight, cross.at(1, 0), cross.at(0, 1));
    }
  }

  private void drawWin(Svg svg, Line line, Point topLeft) throws XMLStreamException {
    List<Cell> run = line.cells();
    Point first = area(run.get(0), topLeft).centre();
    Point last = area(run.get(run.size() - 1), topLeft).centre();
    svg.line(Palette.band(line.mark()), side * 0.76, first, last);
  }
}
