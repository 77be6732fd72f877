package tictactoe.report.picture;

import java.util.List;
import javax.xml.stream.XMLStreamException;
import tictactoe.engine.Value;
import tictactoe.report.Phrases;
import tictactoe.rules.Mark;

/** One entry of a legend: a small sample, and what it means. */
record Key(Sample sample, String meaning) {
  /** Draws a sample in the square kept for it. */
  @FunctionalInterface
  interface Sample {
    void draw(Svg svg, Area area) throws XMLStreamException;
  }

  static final Key LAST_MOVE = swatch(Palette.LAST_MOVE, "last move");

  static Key forWin(Mark mark) {
    return new Key(
        (svg, area) -> svg.line(Palette.band(mark), 7, area.at(0.1, 0.5), area.at(0.9, 0.5)),
        mark + "'s line");
  }

  /** One entry for each outcome among these values. */
  static List<Key> forValues(List<Value> values) {
    return values.stream()
        .map(Value::outcome)
        .distinct()
        .sorted()
        .map(outcome -> swatch(Palette.tint(outcome), Phrases.of(Value.of(outcome))))
        .toList();
  }

  private static Key swatch(String colour, String meaning) {
    return new Key((svg, area) -> svg.box(area, 2, colour, Palette.RULE), meaning);
  }
}
