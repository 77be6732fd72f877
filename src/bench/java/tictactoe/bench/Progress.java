package tictactoe.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.engine.ComputerPlayer;
import tictactoe.engine.Level;
import tictactoe.engine.Outcome;
import tictactoe.engine.SearchMonitor;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** Today's engine beside the released one. They take turns, so both meet the same machine. */
final class Progress {
  private static final int SEEDS = 10;
  private static final int GAMES_SURVEYED = 10;

  /** Left to itself, hard opens every game alike. */
  private static final int RANDOM_MOVES = 2;

  private final Engine today = new LinkedEngine();
  private final Engine released;

  Progress(Engine released) {
    this.released = released;
  }

  void run() {
    smallSearches();
    hardBoards();
    shareProven(match().subList(0, GAMES_SURVEYED));
  }

  private void smallSearches() {
    for (Geometry small : List.of(Geometry.CLASSIC, Geometry.of(5, 5, 4), Geometry.of(6, 6, 4))) {
      double todays = Double.POSITIVE_INFINITY;
      double releaseds = Double.POSITIVE_INFINITY;
      for (int run = 0; run < 3_000; run++) {
        todays = Math.min(todays, secondsToProve(today, small));
        releaseds = Math.min(releaseds, secondsToProve(released, small));
      }
      System.out.printf("%s: %.4f ms, released %.4f ms%n", small, todays * 1e3, releaseds * 1e3);
      Target.atMost("time over the released engine's", todays / releaseds, 1);
    }
  }

  private void hardBoards() {
    double todays = 0;
    double releaseds = 0;
    for (Geometry hard :
        List.of(Geometry.of(4, 9, 4), Geometry.of(7, 8, 5), Geometry.of(6, 9, 5))) {
      double now = secondsToProve(today, hard);
      double then = secondsToProve(released, hard);
      System.out.printf("%s: %.2f s, released %.2f s%n", hard, now, then);
      todays += now;
      releaseds += then;
    }
    Target.atMost("their time over the released engine's", todays / releaseds, 0.1);
  }

  private static double secondsToProve(Engine engine, Geometry geometry) {
    Position empty = Position.of(Board.empty(geometry));
    long start = System.nanoTime();
    boolean proven = engine.outcome(empty, Duration.ofMinutes(10)).isPresent();
    return proven ? (System.nanoTime() - start) / 1e9 : Double.POSITIVE_INFINITY;
  }

  private List<Game> match() {
    List<Game> games = new ArrayList<>();
    int wins = 0;
    int losses = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
      for (Mark todays : Mark.values()) {
        Game game = play(todays, seed);
        games.add(game);
        wins += game.outcome() == Outcome.winFor(todays) ? 1 : 0;
        losses += game.outcome() == Outcome.winFor(todays.other()) ? 1 : 0;
      }
    }
    System.out.printf(
        "hard against the released hard on 8x8/5: %d won, %d drawn, %d lost%n",
        wins, games.size() - wins - losses, losses);
    Target.atLeast("wins less losses", wins - losses, 0);
    return games;
  }

  private Game play(Mark todays, long seed) {
    ComputerPlayer opener = new ComputerPlayer(SearchMonitor.NONE);
    return Game.playedBy(
        position ->
            Long.bitCount(position.mover() | position.waiter()) < RANDOM_MOVES
                ? opener.choose(position, Level.EASY, seed)
                : (position.turn() == todays ? today : released).hardsMove(position, seed));
  }

  private void shareProven(List<Game> games) {
    List<Position> positions =
        games.stream().flatMap(game -> game.positions().stream()).distinct().toList();
    int todays = 0;
    int releaseds = 0;
    int disputed = 0;
    for (Position position : positions) {
      Optional<String> now = today.outcome(position, Duration.ofSeconds(1));
      Optional<String> then = released.outcome(position, Duration.ofSeconds(1));
      todays += now.isPresent() ? 1 : 0;
      releaseds += then.isPresent() ? 1 : 0;
      disputed += now.isPresent() && then.isPresent() && !now.equals(then) ? 1 : 0;
    }
    System.out.printf(
        "of %d positions in %d of those games, proven in a second: %d, released %d%n",
        positions.size(), games.size(), todays, releaseds);
    Target.atMost("positions on which they differ", disputed, 0);
  }
}
