package tictactoe.search;

/** How large each of a solver's three tables may grow. */
public record Memory(long bytes) {
  /** Fits a 48 MiB heap. A search that must end alike on every machine takes no more. */
  public static final Memory FIXED = new Memory(4 << 20);

  /** More than this makes no proof quicker. */
  private static final long MOST = 64 << 20;

  /**
   * A seventh of the heap, as a table is copied when it grows and the young generation is no use.
   */
  public static Memory ofHeap() {
    long share = Long.highestOneBit(Runtime.getRuntime().maxMemory() / 7);
    return new Memory(Math.max(FIXED.bytes, Math.min(share, MOST)));
  }

  int words() {
    return (int) (bytes / Long.BYTES);
  }
}
