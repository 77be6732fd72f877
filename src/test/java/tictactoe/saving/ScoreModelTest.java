package tictactoe.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.springframework.util.FileSystemUtils;
import tictactoe.Prompt;

/**
 * Random evenings at two prompts, beside a plain model: a list of the games that count. The model
 * learns what happened from the screen, as a player would.
 */
class ScoreModelTest {
  private static final List<String> COMMANDS =
      List.of(
          """
          1;2;3;4;5;computer-move;computer-move;computer-move;computer-move;computer-move;\
          moves 1 4 2 5 3;moves 1 4 2 5 3;moves 1 2 3 5 4 6 8 7 9;undo;undo;undo;undo;redo;redo;redo;\
          again;again;new;new --players 2;new --level easy;new --level easy --computer x;\
          new --level medium --first o;new --size 2x2;score --reset;resume;resume;put . 1;\
          set-board xx.oo....;puzzle --size 3x3 --in-a-row 3;save GAME --force;load GAME;\
          expect refused computer-move;expect refused undo;expect refused score --reset"""
              .split(";"));

  private final List<Point> book = new ArrayList<>();

  /** One finished game. Each is itself, and equal to no other. */
  private static final class Point {
    final String match;
    final String winner;
    boolean takenOut;

    Point(String match, String winner) {
      this.match = match;
      this.winner = winner;
    }
  }

  /**
   * What a player knows after a command.
   *
   * @param seat the person's mark against the computer, and otherwise X
   * @param game stands for the game, or is null if that did not start from the empty board
   * @param point the game that this step finished, or null
   */
  private record Step(String match, String seat, Object game, Point point) {}

  @Property(tries = 12, seed = "22", shrinking = ShrinkingMode.OFF)
  void everyScoreIsThatOfTheModel(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Path home = Files.createTempDirectory("evenings");
    book.clear();
    List<Player> players = new ArrayList<>(List.of(new Player(home), new Player(home)));
    try {
      for (int i = 0; i < 250; i++) {
        int who = random.nextInt(4) / 3;
        if (random.nextInt(50) == 0) {
          players.get(who).prompt.close();
          players.set(who, new Player(home));
        }
        players.get(who).enter(COMMANDS.get(random.nextInt(COMMANDS.size())));
        players.get(random.nextInt(2)).checkScore();
      }
    } finally {
      players.forEach(player -> player.prompt.close());
      FileSystemUtils.deleteRecursively(home);
    }
  }

  private final class Player {
    final Prompt prompt;
    final Path saved;
    final Object lastGame;
    final Map<Object, Point> counted = new HashMap<>();
    final Deque<Step> past =
        new ArrayDeque<>(List.of(new Step("3x3 two", "X", new Object(), null)));
    final Deque<Step> future = new ArrayDeque<>();
    final List<String> log = new ArrayList<>();

    Player(Path home) throws IOException {
      saved = home.resolve("game.json");
      lastGame = gameIn(home.resolve("tictactoe/last-game.json"));
      prompt = new Prompt(home);
    }

    void enter(String command) throws IOException {
      if (command.equals("undo") && past.size() == 1) {
        return;
      }
      String reply = prompt.enter(command.replace("GAME", '"' + saved.toString() + '"'));
      log.add(command + "\n" + reply);
      Step now = past.element();
      if (command.equals("score --reset")) {
        book.removeIf(point -> point.match.equals(now.match()));
      } else if (!reply.contains("|")) {
        // No board was drawn: it was refused, or is no step.
        assertThat(reply).doesNotContain("Internal error");
      } else if (command.equals("undo")) {
        future.push(past.pop());
        counted.values().remove(now.point());
        if (book.remove(now.point())) {
          now.point().takenOut = true;
          assertThat(reply).contains("no longer counts");
        }
      } else if (command.equals("redo")) {
        past.push(future.pop());
        Point point = past.element().point();
        if (point != null && point.takenOut) {
          point.takenOut = false;
          counted.put(past.element().game(), point);
          book.add(point);
        }
      } else {
        future.clear();
        step(command, reply, now);
      }
    }

    private void step(String command, String reply, Step now) throws IOException {
      if (reply.startsWith("New game")) {
        past.clear();
        past.push(announced(reply, new Object()));
      } else if (reply.startsWith("Loaded")) {
        past.push(announced(reply, gameIn(saved)));
      } else if (reply.startsWith("Resumed")) {
        // The model does not undo past this. KeptScoreTest does.
        past.clear();
        past.push(announced(reply, lastGame));
      } else if (reply.matches("(?s).* plays \\d.*")) {
        String winner =
            reply.contains("Cat game")
                ? "draw"
                : reply.contains(now.seat() + " wins:") ? "you" : "other";
        boolean counts =
            now.game() != null && !counted.containsKey(now.game()) && !reply.contains(" to move");
        past.push(
            new Step(
                now.match(),
                now.seat(),
                now.game(),
                counts ? new Point(now.match(), winner) : null));
        if (counts) {
          book.add(past.element().point());
          counted.put(now.game(), past.element().point());
        }
      } else {
        boolean empty = command.startsWith("put") && !reply.matches("(?s).* [xo]( \\||\n).*");
        past.push(new Step(now.match(), now.seat(), empty ? new Object() : null, null));
      }
    }

    void checkScore() {
      String match = past.element().match();
      assertThat(prompt.enter("score").lines().toList().get(1).split("\\D+"))
          .as(() -> String.join("> ", log))
          .containsExactly("", count(match, "you"), count(match, "other"), count(match, "draw"));
    }
  }

  private String count(String match, String winner) {
    return ""
        + book.stream()
            .filter(point -> point.match.equals(match) && point.winner.equals(winner))
            .count();
  }

  /** From a line such as "New game: 3x3, 3 in a row, you are O against the computer (easy)." */
  private static Step announced(String reply, Object game) {
    String line = reply.lines().findFirst().orElseThrow();
    String match = line.replaceAll(".*: (\\dx\\d).*(two|easy|medium|hard).*", "$1 $2");
    return new Step(match, line.contains("you are O") ? "O" : "X", game, null);
  }

  private static Object gameIn(Path game) throws IOException {
    boolean fromEmpty =
        Files.exists(game) && Files.readString(game).matches("(?s).*\"start\" : \"\\.+\".*");
    return fromEmpty ? new Object() : null;
  }
}
