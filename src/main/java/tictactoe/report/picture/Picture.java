package tictactoe.report.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import tictactoe.engine.Analysis;
import tictactoe.engine.GameTree;
import tictactoe.engine.Value;
import tictactoe.report.Phrases;
import tictactoe.report.picture.Svg.Lettering;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;
import tictactoe.rules.Result;
import tictactoe.rules.Verdict;

/** A figure on a card, with a caption above it and a legend below. */
public record Picture(Figure figure, String headline, String detail) {
  private static final double MARGIN = 24;
  private static final double CAPTION_HEIGHT = 52;
  private static final double KEY_SIDE = 13;
  private static final double KEY_GAP = 6;
  private static final double KEY_SPACING = 14;
  private static final double LEGEND_LINE = 22;
  private static final Lettering HEADLINE = new Lettering(16, Palette.INK, true, true);
  private static final Lettering DETAIL = new Lettering(12, Palette.FAINT_INK, false, true);
  private static final Lettering MEANING = new Lettering(12, Palette.INK, false, false);

  public static Picture of(Board board, Optional<Cell> lastMove) {
    return new Picture(
        fullSize(board, lastMove), state(board.verdict()), board.geometry().toString());
  }

  public static Picture of(Position position, Optional<Cell> lastMove, Analysis analysis) {
    return new Picture(
        new AnalysisFigure(fullSize(position.board(), lastMove), analysis, position.turn()),
        headline(position, analysis.value()),
        position.geometry() + ". The value of each move");
  }

  public static Picture of(GameTree tree, Optional<Cell> lastMove) {
    return new Picture(
        new TreeFigure(tree, lastMove),
        headline(tree.position(), tree.value()),
        tree.position().geometry() + ". The value of each board; mirror images are drawn once");
  }

  public String svg() {
    try {
      return draw();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("Writing to memory cannot fail", e);
    }
  }

  private String draw() throws XMLStreamException {
    double inner =
        Math.ceil(
            Math.max(figure.width(), Math.max(HEADLINE.widthOf(headline), DETAIL.widthOf(detail))));
    double middle = MARGIN + inner / 2;
    List<List<Key>> legend = legendLines(inner);
    double figureFoot = MARGIN + CAPTION_HEIGHT + figure.height();
    Svg svg =
        new Svg(
            "Tic-tac-toe. " + headline + ". " + detail + ".",
            figure.description(),
            inner + 2 * MARGIN,
            figureFoot + legend.size() * LEGEND_LINE + MARGIN);
    svg.text(headline, new Point(middle, MARGIN + 8), HEADLINE);
    svg.text(detail, new Point(middle, MARGIN + 30), DETAIL);
    figure.draw(svg, new Point(middle - figure.width() / 2, MARGIN + CAPTION_HEIGHT));
    for (int i = 0; i < legend.size(); i++) {
      Point at = new Point(middle - width(legend.get(i)) / 2, figureFoot + (i + 1) * LEGEND_LINE);
      for (Key key : legend.get(i)) {
        key.sample().draw(svg, Area.around(at.plus(KEY_SIDE / 2, 0), KEY_SIDE, KEY_SIDE));
        svg.text(key.meaning(), at.plus(KEY_SIDE + KEY_GAP, 0), MEANING);
        at = at.plus(width(List.of(key)) + KEY_SPACING, 0);
      }
    }
    return svg.finish();
  }

  private List<List<Key>> legendLines(double room) {
    List<List<Key>> lines = new ArrayList<>();
    List<Key> keys = figure.legend();
    int first = 0;
    for (int end = 1; end <= keys.size(); end++) {
      if (end == keys.size() || width(keys.subList(first, end + 1)) > room) {
        lines.add(keys.subList(first, end));
        first = end;
      }
    }
    return lines;
  }

  private static double width(List<Key> keys) {
    return keys.stream()
            .mapToDouble(key -> KEY_SIDE + KEY_GAP + MEANING.widthOf(key.meaning()) + KEY_SPACING)
            .sum()
        - KEY_SPACING;
  }

  private static BoardFigure fullSize(Board board, Optional<Cell> lastMove) {
    int longerSide = Math.max(board.geometry().rows(), board.geometry().columns());
    return new BoardFigure(board, lastMove, longerSide <= 4 ? 96 : 68);
  }

  private static String headline(Position position, Value value) {
    return position.turn() + " to move: " + Phrases.of(value);
  }

  private static String state(Verdict verdict) {
    String result = verdict.result() == Result.DRAW ? "A draw" : verdict.result().phrase();
    return verdict.turn().map(mark -> mark + " to move").orElse(result);
  }
}
