package tictactoe.report.picture;

/** A rectangle in a picture. */
record Area(double x, double y, double width, double height) {
  static Area around(Point centre, double width, double height) {
    return new Area(centre.x() - width / 2, centre.y() - height / 2, width, height);
  }

  /** The point so far across and down, as shares of the sides. */
  Point at(double across, double down) {
    return new Point(x + across * width, y + down * height);
  }

  Point centre() {
    return at(0.5, 0.5);
  }

  Area inset(double margin) {
    return new Area(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
  }
}
