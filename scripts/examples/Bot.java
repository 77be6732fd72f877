import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.Scanner;

/**
 * A tic-tac-toe program with a bug, for "Test your own program" in the manual. It reads a board
 * such as {@code xx.oo....} from each line, and prints the cell to play.
 */
final class Bot {
  private static final List<String> LINES =
      List.of("123", "456", "789", "147", "258", "369", "159");

  private Bot() {}

  public static void main(String[] arguments) {
    Scanner boards = new Scanner(System.in, UTF_8);
    while (boards.hasNextLine()) {
      System.out.println(move(boards.nextLine()));
    }
  }

  /** Wins if it can, blocks if it must, and otherwise takes the first free cell. */
  private static int move(String board) {
    boolean xsTurn = count(board, 'x') == count(board, 'o');
    return completing(board, xsTurn ? 'x' : 'o')
        .or(() -> completing(board, xsTurn ? 'o' : 'x'))
        .orElse(board.indexOf('.') + 1);
  }

  /** A free cell that would complete a line of this mark. */
  private static Optional<Integer> completing(String board, char mark) {
    for (String line : LINES) {
      StringBuilder held = new StringBuilder();
      line.chars().forEach(cell -> held.append(board.charAt(cell - '1')));
      int gap = held.indexOf(".");
      if (gap >= 0 && count(held, mark) == 2) {
        return Optional.of(line.charAt(gap) - '0');
      }
    }
    return Optional.empty();
  }

  private static long count(CharSequence cells, char mark) {
    return cells.chars().filter(cell -> cell == mark).count();
  }
}
