package tictactoe.report.picture;

import static java.util.stream.Collectors.joining;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes one SVG document, a shape to a line. Lengths are in pixels. */
final class Svg {
  private static final String NAMESPACE = "http://www.w3.org/2000/svg";

  /** How a line of text is set. */
  record Lettering(double size, String colour, boolean bold, boolean centred) {
    /** Generous, as the reader's system chooses the font. */
    double widthOf(String text) {
      return text.length() * size * (bold ? 0.62 : 0.56);
    }
  }

  private final StringWriter text = new StringWriter();
  private final XMLStreamWriter xml;

  /** The drawing lies on a card of its own, so it reads alike on light and dark pages. */
  Svg(String title, String description, double width, double height) throws XMLStreamException {
    xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace(NAMESPACE);
    attributes("width", width, "height", height, "role", "img");
    attributes("viewBox", "0 0 " + spell(width) + " " + spell(height));
    attributes("font-family", "Helvetica, Arial, sans-serif", "stroke-linecap", "round");
    start("title");
    end(title);
    start("desc");
    end(description);
    box(new Area(0, 0, width, height).inset(0.5), 10, Palette.CARD, Palette.EDGE);
  }

  void box(Area area, double corner, String fill, String outline) throws XMLStreamException {
    shape("rect", "x", area.x(), "y", area.y(), "width", area.width(), "height", area.height());
    attributes("rx", corner, "fill", fill, "stroke", outline);
  }

  void ring(Point centre, double radius, String colour, double width) throws XMLStreamException {
    shape("circle", "cx", centre.x(), "cy", centre.y(), "r", radius);
    attributes("fill", "none", "stroke", colour, "stroke-width", width);
  }

  /** A line through these points. */
  void line(String colour, double width, Point... points) throws XMLStreamException {
    shape("polyline", "points", spell(List.of(points)), "fill", "none");
    attributes("stroke", colour, "stroke-width", width);
  }

  void polygon(String colour, List<Point> corners) throws XMLStreamException {
    shape("polygon", "points", spell(corners), "fill", colour);
  }

  /** The point is halfway up the letters. Renderers differ on baselines, so we place our own. */
  void text(String words, Point at, Lettering type) throws XMLStreamException {
    start("text");
    attributes("x", at.x(), "y", at.y() + 0.35 * type.size());
    attributes("font-size", type.size(), "fill", type.colour());
    if (type.bold()) {
      attributes("font-weight", "bold");
    }
    if (type.centred()) {
      attributes("text-anchor", "middle");
    }
    end(words);
  }

  String finish() throws XMLStreamException {
    end("\n");
    xml.close();
    return text + "\n";
  }

  private void shape(String name, Object... namesAndValues) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeEmptyElement(name);
    attributes(namesAndValues);
  }

  private void start(String name) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(name);
  }

  private void end(String content) throws XMLStreamException {
    xml.writeCharacters(content);
    xml.writeEndElement();
  }

  private void attributes(Object... namesAndValues) throws XMLStreamException {
    for (int i = 0; i < namesAndValues.length; i += 2) {
      Object value = namesAndValues[i + 1];
      xml.writeAttribute(
          namesAndValues[i].toString(),
          value instanceof Double length ? spell(length) : value.toString());
    }
  }

  private static String spell(List<Point> points) {
    return points.stream().map(at -> spell(at.x()) + "," + spell(at.y())).collect(joining(" "));
  }

  private static String spell(double length) {
    return BigDecimal.valueOf(Math.round(length * 10), 1).stripTrailingZeros().toPlainString();
  }
}
