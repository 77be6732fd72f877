package tictactoe.bench;

/** Prints a figure beside its target. */
final class Target {
  private Target() {}

  static void atLeast(String what, double figure, double least) {
    print(what, figure, "at least", least, figure >= least);
  }

  static void atMost(String what, double figure, double most) {
    print(what, figure, "at most", most, figure <= most);
  }

  private static void print(String what, double figure, String side, double bound, boolean met) {
    System.out.printf(
        "%-6s  %s: %,.2f (%s %,.2f)%n", met ? "met" : "MISSED", what, figure, side, bound);
  }
}
