package tictactoe.bench;

import static java.util.Comparator.comparingDouble;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import tictactoe.engine.Goal;
import tictactoe.engine.Outcome;
import tictactoe.rules.Geometry;

/** Who wins on each empty board that the shell accepts, as far as the default time shows. */
final class Shapes {
  private static final int SLOWEST_SHOWN = 16;

  private Shapes() {}

  static void run(Path listing) throws IOException {
    List<Attempt> attempts =
        all().stream()
            .map(shape -> Attempt.of(shape, Goal.OUTCOME, Duration.ofSeconds(10)))
            .toList();
    Files.write(listing, attempts.stream().map(Attempt::toString).toList());
    System.out.println("The slowest are these, and all are in " + listing);
    attempts.stream()
        .sorted(comparingDouble(Attempt::seconds).reversed())
        .limit(SLOWEST_SHOWN)
        .forEach(System.out::println);
    long proven =
        attempts.stream().filter(attempt -> attempt.value().outcome() != Outcome.UNKNOWN).count();
    Target.atLeast("shapes proven, of " + attempts.size(), (double) proven, 477);
  }

  /** A board on its side is the same game, so none has more rows than columns. */
  private static List<Geometry> all() {
    List<Geometry> shapes = new ArrayList<>();
    for (int rows = 2; rows <= Geometry.MAX_SIDE; rows++) {
      int mostColumns = Math.min(Geometry.MAX_SIDE, Geometry.MAX_CELLS / rows);
      for (int columns = rows; columns <= mostColumns; columns++) {
        for (int inARow = 2; inARow <= columns; inARow++) {
          shapes.add(Geometry.of(rows, columns, inARow));
        }
      }
    }
    return shapes;
  }
}
