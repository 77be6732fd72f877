package tictactoe.game;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Tells the games of one run apart. All the states of a game share it, through undo and redo too. A
 * first move makes a new one, and so does a load.
 */
public record GameId(long number) {
  private static final AtomicLong LAST = new AtomicLong();

  static GameId next() {
    return new GameId(LAST.incrementAndGet());
  }
}
