package tictactoe.search;

/** How large the tables of one solver may grow. */
public record Memory(long bytes) {
  /** Fits a 48 MiB heap. A search that must end alike on every machine takes no more. */
  public static final Memory FIXED = new Memory(16 << 20);

  /** More than this makes no proof quicker. */
  private static final long MOST = 64 << 20;

  /** A third of the heap, as a table is copied when it grows and the young generation is no use. */
  public static Memory ofHeap() {
    long share = Long.highestOneBit(Runtime.getRuntime().maxMemory() / 3);
    return new Memory(Math.max(FIXED.bytes, Math.min(share, MOST)));
  }

  int words() {
    return (int) (bytes / Long.BYTES);
  }
}
