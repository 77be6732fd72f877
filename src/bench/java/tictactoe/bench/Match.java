package tictactoe.bench;

import java.util.LongSummaryStatistics;
import tictactoe.engine.ComputerPlayer;
import tictactoe.engine.Level;
import tictactoe.engine.Outcome;
import tictactoe.engine.SearchMonitor;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** The hard level against the medium one, on a board too large to prove. */
final class Match {
  private static final int GAMES_WITH_EACH_MARK = 10;

  private final ComputerPlayer computer = new ComputerPlayer(SearchMonitor.NONE);
  private final LongSummaryStatistics hardsNanos = new LongSummaryStatistics();

  private Match() {}

  static void run() {
    Match match = new Match();
    int wins = 0;
    for (Mark hard : Mark.values()) {
      System.out.print("hard as " + hard + ", the winners:");
      for (int seed = 1; seed <= GAMES_WITH_EACH_MARK; seed++) {
        Outcome outcome = match.play(hard, seed);
        System.out.print(" " + outcome);
        wins += outcome == Outcome.winFor(hard) ? 1 : 0;
      }
      System.out.println();
    }
    System.out.printf(
        "hard's moves took %.2f s on average, and %.2f s at most%n",
        match.hardsNanos.getAverage() / 1e9, match.hardsNanos.getMax() / 1e9);
    Target.atLeast("8x8/5, games of 20 that hard wins against medium", wins, 18);
  }

  private Outcome play(Mark hard, long seed) {
    Board board = Board.empty(Geometry.of(8, 8, 5));
    while (board.verdict().turn().isPresent()) {
      Position position = Position.of(board);
      board =
          position.play(
              position.turn() == hard
                  ? hardsMove(position, seed)
                  : computer.choose(position, Level.MEDIUM, seed));
    }
    return Outcome.of(board.verdict().result());
  }

  private Cell hardsMove(Position position, long seed) {
    long start = System.nanoTime();
    Cell cell = computer.choose(position, Level.HARD, seed);
    hardsNanos.accept(System.nanoTime() - start);
    return cell;
  }
}
