package tictactoe.report.picture;

import java.util.List;
import javax.xml.stream.XMLStreamException;

/** The drawing in a picture, between its caption and its legend. */
interface Figure {
  double width();

  double height();

  List<Key> legend();

  /** What it shows, for a reader who cannot see it. */
  String description();

  void draw(Svg svg, Point topLeft) throws XMLStreamException;
}
