package tictactoe.report.picture;

/** A place in a picture, from its top left corner. */
record Point(double x, double y) {
  Point plus(double right, double down) {
    return new Point(x + right, y + down);
  }
}
