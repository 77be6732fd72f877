package tictactoe.saving;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.springframework.util.FileSystemUtils;
import tictactoe.Prompt;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Random evenings at two prompts, beside a plain list of the games that should wait. After each
 * command the folder must hold just those, so none is lost and none comes back.
 */
class WaitingModelTest {
  private static final List<String> COMMANDS =
      List.of(
          """
          1;5;9;computer-move;computer-move;computer-move;computer-move;computer-move;\
          computer-move;computer-move;moves 1 4 2 5;moves 2 3;undo;undo;undo;undo;undo;undo;redo;\
          redo;new;new --players 2;new --level easy;new --computer x;new --seed 3;\
          set-board xo.......;put . 5;puzzle;retry;save GAME --force;save GAME --force;load GAME;\
          load GAME;resume;resume;resume 2;resume 3;resume --forget 1;\
          resume --forget 2;expect refused resume --forget 1"""
              .split(";"));

  private final List<Entry> list = new ArrayList<>();
  private final List<String> log = new ArrayList<>();

  /** What a file says of a game. */
  private record Saved(
      long seed, boolean chosen, String computer, String start, List<Integer> moves) {
    static Saved in(Path file) {
      JsonNode json = JsonMapper.shared().readTree(file);
      return new Saved(
          json.get("seed").asLong(),
          json.get("seedChosen").asBoolean(),
          json.get("computer").asString(""),
          json.get("start").asString(),
          json.get("moves").valueStream().map(JsonNode::asInt).toList());
    }

    Saved after(int count) {
      return new Saved(seed, chosen, computer, start, moves.subList(0, count));
    }

    boolean leadsTo(Saved later) {
      return moves.size() <= later.moves.size() && equals(later.after(moves.size()));
    }

    boolean isComputersTurn() {
      return computer.equals((start.replace(".", "").length() + moves.size()) % 2 == 0 ? "x" : "o");
    }

    boolean isBegun() {
      boolean opening = start.equals(".........") && after(0).isComputersTurn();
      return moves.size() > (opening ? 1 : 0);
    }
  }

  private record Entry(Object game, Saved saved, int time) {}

  /** One prompt's hold on an entry of the list. If another takes that out, it stays out. */
  private final class Hold {
    final Object game;
    final Entry found;
    Entry left;

    Hold(Entry found) {
      this.found = found;
      left = found;
      game = found == null ? new Object() : found.game();
    }

    boolean isLost() {
      return left != null && list.stream().noneMatch(it -> it.game() == game);
    }

    void leave(Entry entry) {
      if (!isLost() && !Objects.equals(entry, left)) {
        list.removeIf(it -> it.game() == game);
        Stream.ofNullable(entry).forEach(list::add);
        left = entry;
      }
    }
  }

  /** A game from its first move, its resume or its load, which may be of a longer one's save. */
  private final class Visit {
    Hold own;
    Hold branch = new Hold(null);
    Saved longer;

    Visit(Entry found, Saved longer) {
      own = new Hold(found);
      this.longer = longer;
    }

    Hold at(Saved saved) {
      return (longer == null || saved.leadsTo(longer) || longer.leadsTo(saved)) ? own : branch;
    }

    void restore() {
      own.leave(own.found);
      branch.leave(null);
    }

    void startAfresh() {
      own = new Hold(null);
      branch = new Hold(null);
      longer = null;
    }
  }

  /** The game in earnest, which a puzzle or practice may hide. */
  private record Step(Visit visit, Saved saved, boolean finished, boolean hidden) {}

  @Property(tries = 10, seed = "35", shrinking = ShrinkingMode.OFF)
  void theFolderHoldsTheGamesOfTheList(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Path home = Files.createTempDirectory("evenings");
    list.clear();
    log.clear();
    List<Player> players = new ArrayList<>(List.of(new Player(home), new Player(home)));
    try {
      for (int i = 0; i < 300; i++) {
        int who = random.nextInt(4) / 3;
        log.add("(prompt " + who + ")");
        if (random.nextInt(40) == 0) {
          players.get(who).end(random.nextInt(3));
          players.set(who, new Player(home));
        } else {
          players.get(who).enter(COMMANDS.get(random.nextInt(COMMANDS.size())));
        }
        assertThat(stored(home))
            .as(() -> String.join("> ", log))
            .containsExactlyInAnyOrderElementsOf(list.stream().map(Entry::saved).toList());
      }
    } finally {
      players.forEach(player -> player.prompt.close());
      FileSystemUtils.deleteRecursively(home);
    }
  }

  private static List<Saved> stored(Path home) throws IOException {
    Path folder = home.resolve("tictactoe/unfinished");
    try (Stream<Path> files = Files.exists(folder) ? Files.list(folder) : Stream.of()) {
      return files.map(Saved::in).toList();
    }
  }

  private Stream<Entry> latestFirst() {
    return list.stream().sorted(comparingInt(it -> -it.time()));
  }

  private final class Player {
    final Path home;
    final Prompt prompt;
    final Deque<Step> past = new ArrayDeque<>();
    final Deque<Step> future = new ArrayDeque<>();

    Player(Path home) throws IOException {
      this.home = home;
      prompt = new Prompt(home);
      past.push(new Step(new Visit(null, null), onTheBoard(), false, false));
    }

    void end(int how) throws IOException {
      switch (how) {
        case 0 -> prompt.hangUp();
        case 1 -> prompt.closeTerminal();
        default -> prompt.close();
      }
    }

    void enter(String command) {
      Step before = past.element();
      List<Entry> offered = latestFirst().filter(it -> !isOnTheBoard(it)).toList();
      if (command.equals("resume") && offered.isEmpty()) {
        return;
      }
      String reply = prompt.enter(command.replace("GAME", quoted("game.json")));
      log.add(command + "\n" + reply);
      assertThat(reply).doesNotContain("Internal error", "Cannot save");
      if (command.startsWith("resume")) {
        int number = Integer.parseInt(command.replaceAll("^resume$", "1").replaceAll("\\D", ""));
        assertThat(reply.contains("|")).isEqualTo(number <= offered.size());
        offered.stream().skip(number - 1L).limit(1).forEach(it -> resumeOrForget(command, it));
      } else if (!reply.contains("|")) {
        // No board was drawn: it was refused, or is no step.
        return;
      } else if (command.equals("undo")) {
        future.push(past.pop());
      } else if (command.equals("redo")) {
        past.push(future.pop());
      } else {
        Step next = step(command, !reply.contains(" to move"), before);
        future.clear();
        past.removeIf(any -> command.startsWith("new"));
        past.push(next);
      }
      follow(before, past.element(), command);
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isOnTheBoard(Entry entry) {
      Step now = past.element();
      Entry left = now.visit().at(now.saved()).left;
      return !now.hidden()
          && left != null
          && left.game() == entry.game()
          && left.saved() == now.saved();
    }

    private void resumeOrForget(String command, Entry entry) {
      if (command.contains("forget")) {
        list.remove(entry);
        return;
      }
      assertThat(onTheBoard()).as(() -> String.join("> ", log)).isEqualTo(entry.saved());
      future.clear();
      Visit visit = new Visit(entry, null);
      int moves = entry.saved().moves().size();
      for (int count = 0; count <= moves; count++) {
        Saved then = entry.saved().after(count);
        if (count == moves || !then.isComputersTurn()) {
          past.push(new Step(visit, then, false, false));
        }
      }
    }

    private Step step(String command, boolean finished, Step before) {
      boolean isMove = command.matches("\\d|computer-move|moves.*");
      if (command.matches("puzzle|retry") || (isMove && before.hidden())) {
        return new Step(before.visit(), before.saved(), before.finished(), true);
      }
      Saved saved = onTheBoard();
      Visit visit = new Visit(null, null);
      if (isMove && !before.saved().moves().isEmpty()) {
        visit = before.visit();
      } else if (command.startsWith("load") && !finished && saved.isBegun()) {
        Entry same =
            latestFirst()
                .filter(it -> isSame(saved, it.saved()))
                .min(comparingInt(it -> Math.abs(it.saved().moves().size() - saved.moves().size())))
                .orElse(null);
        boolean isEarlier = same != null && !same.saved().leadsTo(saved);
        visit = new Visit(same, isEarlier ? same.saved() : null);
      }
      return new Step(visit, saved, finished, false);
    }

    /** Only a seed that was drawn at random names its game. */
    private static boolean isSame(Saved one, Saved other) {
      return one.equals(other) || (!one.chosen() && (one.leadsTo(other) || other.leadsTo(one)));
    }

    @SuppressWarnings("ReferenceEquality")
    private void follow(Step before, Step now, String command) {
      if (now.saved() == before.saved()) {
        return;
      }
      if (command.equals("undo") && now.visit() != before.visit()) {
        before.visit().restore();
      }
      Visit visit = now.visit();
      boolean moved = visit == before.visit() && !command.matches("undo|redo");
      if (moved && (!before.saved().isBegun() || visit.at(now.saved()).isLost())) {
        visit.startAfresh();
      }
      Hold hold = visit.at(now.saved());
      boolean behind =
          visit.longer != null && hold == visit.own && !visit.longer.leadsTo(now.saved());
      visit.restore();
      if (now.finished() && !now.saved().moves().isEmpty()) {
        visit.own.leave(null);
      } else if (now.saved().isBegun() && !behind) {
        hold.leave(new Entry(hold.game, now.saved(), log.size()));
      }
    }

    private Saved onTheBoard() {
      prompt.enter("save --force " + quoted("board.json"));
      return Saved.in(home.resolve("board.json"));
    }

    private String quoted(String name) {
      return "\"" + home.resolve(name) + '"';
    }
  }
}
