package tictactoe.search;

/** An allowance of so many nodes. */
final class CountedNodes implements Allowance {
  private final long most;
  private long taken;

  CountedNodes(long most) {
    this.most = most;
  }

  @Override
  public boolean takeNode() {
    return taken < most && ++taken > 0;
  }

  long taken() {
    return taken;
  }
}
