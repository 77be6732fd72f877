package tictactoe.report.picture;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import tictactoe.engine.Analysis;
import tictactoe.engine.Analysis.Option;
import tictactoe.engine.Outcome;
import tictactoe.engine.Value;
import tictactoe.notation.Words;
import tictactoe.report.Phrases;
import tictactoe.report.picture.Svg.Lettering;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** A board with every move's value written in its cell. */
record AnalysisFigure(BoardFigure board, Analysis analysis, Mark mover) implements Figure {
  private static final double BADGE = 13;
  private static final int STAR_CORNERS = 10;

  @Override
  public double width() {
    return board.width();
  }

  @Override
  public double height() {
    return board.height();
  }

  @Override
  public List<Key> legend() {
    List<Key> keys =
        new ArrayList<>(Key.forValues(analysis.options().stream().map(Option::value).toList()));
    if (!analysis.recommended(mover).isEmpty()) {
      keys.add(new Key(AnalysisFigure::drawStar, "best"));
    }
    if (!analysis.guesses().isEmpty()) {
      keys.add(new Key(AnalysisFigure::drawQuery, "a guess at the best"));
    }
    keys.addAll(board.legend());
    return keys;
  }

  @Override
  public String description() {
    Map<Value, List<Cell>> cells = new LinkedHashMap<>();
    for (Option option : analysis.options()) {
      cells.computeIfAbsent(option.value(), any -> new ArrayList<>()).add(option.cell());
    }
    StringBuilder text = new StringBuilder(board.description());
    cells.forEach(
        (value, alike) ->
            text.append(
                " If %s plays %s: %s.".formatted(mover, Words.or(alike), Phrases.of(value))));
    return text.toString();
  }

  @Override
  public void draw(Svg svg, Point topLeft) throws XMLStreamException {
    board.draw(
        svg,
        topLeft,
        analysis.options().stream()
            .collect(toMap(Option::cell, option -> Palette.tint(option.value().outcome()))));
    for (Option option : analysis.options()) {
      Area cell = board.area(option.cell(), topLeft);
      drawValue(svg, option.value(), cell);
      Area badge = Area.around(cell.at(1, 0).plus(-11, 11), BADGE, BADGE);
      if (analysis.recommended(mover).contains(option.cell())) {
        drawStar(svg, badge);
      } else if (analysis.guesses().contains(option.cell())) {
        drawQuery(svg, badge);
      }
    }
  }

  /** A cell that is not proven stays empty. */
  private void drawValue(Svg svg, Value value, Area cell) throws XMLStreamException {
    if (value.equals(Value.UNKNOWN)) {
      return;
    }
    double size = board.side() * 0.19;
    Lettering type = new Lettering(size, Palette.INK, value.outcome() != Outcome.DRAW, true);
    Point middle = cell.at(0.5, 0.54);
    String outcome = Phrases.of(Value.of(value.outcome()));
    if (value.plies().isEmpty()) {
      svg.text(outcome, middle, type);
    } else {
      String when = value.plies().getAsInt() == 1 ? "now" : "in " + Phrases.winnersMoves(value);
      svg.text(outcome, middle.plus(0, -0.5 * size), type);
      svg.text(when, middle.plus(0, 0.7 * size), new Lettering(size, Palette.INK, false, true));
    }
  }

  private static void drawStar(Svg svg, Area area) throws XMLStreamException {
    List<Point> corners = new ArrayList<>();
    for (int i = 0; i < STAR_CORNERS; i++) {
      double angle = 2 * Math.PI * i / STAR_CORNERS;
      double radius = area.width() * (i % 2 == 0 ? 0.55 : 0.23);
      corners.add(area.centre().plus(radius * Math.sin(angle), -radius * Math.cos(angle)));
    }
    svg.polygon(Palette.INK, corners);
  }

  private static void drawQuery(Svg svg, Area area) throws XMLStreamException {
    svg.ring(area.centre(), area.width() * 0.55, Palette.INK, 1);
    svg.text("?", area.centre(), new Lettering(11, Palette.INK, true, true));
  }
}
