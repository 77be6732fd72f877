package tictactoe;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** Boards for tests. */
public final class Boards {
  /** All 3^9 arrangements with X to start, and then all with O. */
  public static final List<Board> ALL =
      Stream.of(Mark.values()).map(Geometry.CLASSIC::withFirst).flatMap(Boards::all).toList();

  /** The 3x3 positions with a move to make. */
  public static final List<Position> LIVE =
      ALL.stream().map(Position::ifPlayable).flatMap(Optional::stream).toList();

  private Boards() {}

  /** The moves of a whole game on 3x3. */
  public static List<Cell> randomGame(Random random) {
    List<Cell> cells = new ArrayList<>();
    for (Board board = Board.empty(Geometry.CLASSIC); board.verdict().turn().isPresent(); ) {
      cells.add(Cell.allIn(board.free()).get(random.nextInt(board.freeCount())));
      board = Position.of(board).play(cells.get(cells.size() - 1));
    }
    return cells;
  }

  public static Stream<Board> all(Geometry threeByThree) {
    return IntStream.range(0, 1 << 18)
        .filter(bits -> (bits & bits >> 9) == 0)
        .mapToObj(bits -> new Board(threeByThree, bits & 0x1ff, bits >> 9));
  }

  public static Board board(String cells) {
    return board(Geometry.CLASSIC, cells);
  }

  public static Board board(Geometry geometry, String rows) {
    String cells = rows.replace("/", "");
    long xs = 0;
    long os = 0;
    for (int i = 0; i < geometry.cellCount(); i++) {
      xs |= cells.charAt(i) == 'x' ? 1L << i : 0;
      os |= cells.charAt(i) == 'o' ? 1L << i : 0;
    }
    return new Board(geometry, xs, os);
  }

  public static Position position(String cells) {
    return Position.of(board(cells));
  }

  public static Position empty(int rows, int columns, int inARow) {
    return Position.of(Board.empty(Geometry.of(rows, columns, inARow)));
  }

  public static List<Cell> cells(int... numbers) {
    return IntStream.of(numbers).mapToObj(Cell::new).toList();
  }

  /** Any shape up to 8x8, with a line short enough for tactics to matter. */
  public static Geometry randomGeometry(Random random) {
    int rows = 2 + random.nextInt(7);
    int columns = 2 + random.nextInt(7);
    int longest = Math.min(Math.max(rows, columns), 5);
    int shortest = Math.min(longest, rows * columns > 20 ? 4 : 2 + random.nextInt(2));
    return Geometry.of(rows, columns, shortest + random.nextInt(longest - shortest + 1))
        .withFirst(random.nextBoolean() ? Mark.X : Mark.O);
  }

  /** Plays random moves that do not end the game, until few enough cells are free, if it can. */
  public static Optional<Position> randomPosition(Geometry geometry, int freeCells, Random random) {
    Position position = Position.of(Board.empty(geometry));
    while (position.board().freeCount() > freeCells) {
      List<Position> next = new ArrayList<>();
      List<Position> quiet = new ArrayList<>();
      for (Cell cell : Cell.allIn(position.board().free())) {
        position.after(cell).ifPresent(next::add);
      }
      // Left alone, a crowded board is all open threats, and every position is won at once.
      next.stream().filter(Boards::isQuiet).forEach(quiet::add);
      List<Position> choices = quiet.isEmpty() || random.nextInt(40) == 0 ? next : quiet;
      if (choices.isEmpty()) {
        return Optional.empty();
      }
      position = choices.get(random.nextInt(choices.size()));
    }
    return Optional.of(position);
  }

  private static boolean isQuiet(Position position) {
    long free = position.board().free();
    for (long line : position.geometry().lines()) {
      boolean mixed = (line & position.moverMarks()) != 0 && (line & position.opponentMarks()) != 0;
      if (!mixed && Long.bitCount(line & free) == 1) {
        return false;
      }
    }
    return true;
  }
}
