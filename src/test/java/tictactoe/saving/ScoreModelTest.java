package tictactoe.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.springframework.util.FileSystemUtils;
import tictactoe.Prompt;

/**
 * Random evenings at two prompts, beside a person who watches the screen. To that person a first
 * move starts a game, and it is the same game wherever it is saved, loaded or resumed.
 */
class ScoreModelTest {
  private static final List<String> COMMANDS =
      List.of(
          """
          1;2;3;5;computer-move;computer-move;computer-move;computer-move;computer-move;\
          computer-move;computer-move;computer-move;moves 1 4 2 5;moves 1 4 2 5;moves 1 4 2 5 3;\
          undo;undo;undo;undo;redo;redo;again;again;new;new --players 2;new --players 2;\
          new --level easy;new --level easy --computer x;new --level medium --first o;\
          new --size 2x2;score --reset;resume;resume;resume;set-board xx.oo....;\
          save GAME --force;save GAME --force;load GAME;load GAME;load GAME;\
          expect refused computer-move;expect refused undo;expect refused score --reset"""
              .split(";"));

  /** The games that are in a score now. */
  private final List<Point> book = new ArrayList<>();

  /** The games that have had their point, though a reset may have taken it. */
  private final Set<Object> counted = new HashSet<>();

  /**
   * Each step so far, by what 'save' writes of it. That tells which game a 'resume' has brought.
   */
  private final Map<String, Step> seen = new HashMap<>();

  private Step saved;

  private record Point(Object game, String match, String winner) {}

  /**
   * What the person knows after a command.
   *
   * @param seat their mark against the computer, and otherwise X
   * @param game stands for the game, or is null if that did not start from the empty board
   * @param resume stands for the 'resume' that this step is a part of, or is null
   */
  private record Step(
      String match, String seat, Object game, long marks, boolean helped, Object resume) {}

  @Property(tries = 12, seed = "22", shrinking = ShrinkingMode.OFF)
  void everyScoreIsThePersonsCount(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Path home = Files.createTempDirectory("evenings");
    book.clear();
    List<Player> players = new ArrayList<>(List.of(new Player(home), new Player(home)));
    try {
      for (int i = 0; i < 250; i++) {
        int who = random.nextInt(4) / 3;
        if (random.nextInt(30) == 0) {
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
    final Path home;
    final Prompt prompt;
    final Deque<Step> past =
        new ArrayDeque<>(List.of(new Step("3x3 two", "X", new Object(), 0, false, null)));
    final Deque<Step> future = new ArrayDeque<>();

    /** The steps that a move ended a game with, and who won. */
    final IdentityHashMap<Step, Point> endings = new IdentityHashMap<>();

    final IdentityHashMap<Step, Point> added = new IdentityHashMap<>();
    final List<String> log = new ArrayList<>();

    Player(Path home) throws IOException {
      this.home = home;
      prompt = new Prompt(home);
    }

    void enter(String command) throws IOException {
      String reply =
          prompt.enter(command.replace("GAME", '"' + home.resolve("game.json").toString() + '"'));
      log.add(command + "\n" + reply);
      Step now = past.element();
      assertThat(reply).doesNotContain("Internal error");
      if (command.equals("score --reset")) {
        book.removeIf(point -> point.match().equals(now.match()));
      } else if (command.startsWith("save")) {
        saved = now;
      } else if (!reply.contains("|")) {
        // No board was drawn: it was refused, or is no step.
        return;
      } else if (command.equals("undo")) {
        undo(reply);
      } else if (command.equals("redo")) {
        past.push(future.pop());
        count(past.element());
      } else {
        future.clear();
        past.push(step(command, reply, now));
        count(past.element());
      }
      seen.put(asSaved(), past.element());
    }

    private void undo(String reply) {
      Step undone = past.pop();
      future.push(undone);
      if (undone.resume() != null && reply.contains("took back the whole")) {
        past.removeIf(step -> step.resume() == undone.resume());
      } else if (undone.resume() != null) {
        past.push(copy(undone, marksIn(reply), undone.resume()));
      }
      if (book.remove(added.get(undone))) {
        counted.remove(added.remove(undone).game());
        assertThat(reply).contains("no longer counts");
      }
    }

    private Step step(String command, String reply, Step now) throws IOException {
      long marks = marksIn(reply);
      if (reply.startsWith("New game")) {
        past.clear();
        String line = reply.lines().findFirst().orElseThrow();
        String match = line.replaceAll(".*: (\\dx\\d).*(two|easy|medium|hard).*", "$1 $2");
        return new Step(
            match, line.contains("you are O") ? "O" : "X", new Object(), marks, false, null);
      } else if (reply.startsWith("Loaded")) {
        return copy(saved, marks, null);
      } else if (reply.startsWith("Resumed")) {
        return copy(seen.get(asSaved()), marks, new Object());
      } else if (command.startsWith("set-board")) {
        return new Step(now.match(), now.seat(), null, marks, false, null);
      }
      boolean first = now.marks() == 0;
      boolean helped =
          (now.helped() && !first) || (command.startsWith("moves") && !now.match().endsWith("two"));
      Step next =
          new Step(now.match(), now.seat(), first ? new Object() : now.game(), marks, helped, null);
      if (next.game() != null && !helped && !reply.contains(" to move")) {
        String winner = reply.contains(now.seat() + " wins:") ? "you" : "other";
        endings.put(
            next,
            new Point(next.game(), now.match(), reply.contains("Cat game") ? "draw" : winner));
      }
      return next;
    }

    private void count(Step step) {
      Point point = endings.get(step);
      if (point != null && counted.add(point.game())) {
        book.add(point);
        added.put(step, point);
      }
    }

    private String asSaved() throws IOException {
      Path file = home.resolve("present.json");
      prompt.enter("save --force \"" + file + '"');
      return Files.readString(file);
    }

    void checkScore() {
      String match = past.element().match();
      assertThat(prompt.enter("score").lines().toList().get(1).split("\\D+"))
          .as(() -> String.join("> ", log))
          .containsExactly("", points(match, "you"), points(match, "other"), points(match, "draw"));
    }
  }

  private String points(String match, String winner) {
    return ""
        + book.stream()
            .filter(it -> it.match().equals(match) && it.winner().equals(winner))
            .count();
  }

  private static Step copy(Step step, long marks, Object resume) {
    return new Step(step.match(), step.seat(), step.game(), marks, step.helped(), resume);
  }

  private static long marksIn(String reply) {
    return reply
        .lines()
        .filter(line -> line.contains("|"))
        .flatMapToInt(String::chars)
        .filter(c -> c == 'x' || c == 'o')
        .count();
  }
}
