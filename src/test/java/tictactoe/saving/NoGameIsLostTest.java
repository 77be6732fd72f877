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
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.springframework.util.FileSystemUtils;
import tictactoe.Prompt;
import tictactoe.game.Game;
import tictactoe.game.GameId;
import tictactoe.game.GameState;
import tictactoe.game.Settings;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * Random evenings at two prompts: a game ends only in front of the person who ends it. This knows
 * what each person typed and saw, and what the folder holds before and after. It does not know
 * which file is whose.
 */
class NoGameIsLostTest {
  /** A plus joins commands that are typed one after the other. */
  private static final List<String> COMMANDS =
      List.of(
          """
          1;5;9;computer-move;computer-move;computer-move;computer-move;computer-move;\
          computer-move;computer-move;moves 1 4 2 5;moves 2 3;undo;undo;undo;undo;undo;undo;redo;\
          redo;redo;new;new --players 2;new --level easy;new --computer x;new --seed 3;\
          set-board xo.......;put . 5;puzzle;retry;save A --force;save B --force;load A;load A;\
          load B;resume;resume;resume;resume 1;resume 2;resume --list;resume --list;\
          resume --forget 1;resume --forget 2;resume --forget 1 3;resume --forget 2,4;\
          resume --list+resume --forget 1+resume --forget 2+resume --restore;resume --restore;\
          resume --restore;expect refused resume --forget 1;expect refused resume --list;\
          resume+undo+undo+undo+undo+undo;resume+undo+computer-move;\
          undo+undo+undo+undo+redo+redo+redo+redo"""
              .split(";"));

  private static final Pattern LINE_OF_LIST =
      Pattern.compile("(?m)^(\\d+) .*\\b(\\d+) moves?(?:: ([\\d ]*\\d))?");

  private final List<String> story = new ArrayList<>();
  private Path home;
  private int gamesEnded;
  private boolean severalRestored;

  /** A game, move for move. */
  private record Played(Settings settings, Board start, List<Cell> moves) {
    static Played of(GameState state) {
      return new Played(state.settings(), state.start(), state.moves());
    }

    boolean leadsTo(Played later) {
      List<Cell> first = later.moves.subList(0, Math.min(moves.size(), later.moves.size()));
      return equals(new Played(later.settings, later.start, first));
    }
  }

  /** What a line of the list says of its game. */
  private record Line(int moveCount, String firstMoves) {
    boolean fits(Played game) {
      return game.moves().size() == moveCount && Words.spaced(game.moves()).startsWith(firstMoves);
    }
  }

  @Property(tries = 10, seed = "40", shrinking = ShrinkingMode.OFF)
  void aGameEndsOnlyInFrontOfThePersonWhoEndsIt(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    home = Files.createTempDirectory("evenings");
    story.clear();
    gamesEnded = 0;
    severalRestored = false;
    Person[] people = {new Person(), new Person()};
    try {
      for (int i = 0, who = 0; i < 400; i++) {
        who = random.nextInt(5) == 0 ? 1 - who : who;
        if (random.nextInt(80) == 0) {
          people[who].leave(random.nextInt(3));
          people[who] = new Person();
        } else {
          people[who].typeAll("AB".charAt(who), COMMANDS.get(random.nextInt(COMMANDS.size())));
        }
      }
      assertThat(gamesEnded).as("games that were finished, undone or forgotten").isGreaterThan(10);
      assertThat(severalRestored)
          .as("a --restore had more than one --forget to take back")
          .isTrue();
    } finally {
      Stream.of(people).forEach(person -> person.prompt.close());
      FileSystemUtils.deleteRecursively(home);
    }
  }

  private final class Person {
    final Prompt prompt = new Prompt(home);
    final Map<String, Line> lines = new HashMap<>();
    final List<Played> undone = new ArrayList<>();
    List<Played> waitingAtTheList = List.of();

    /** The games that were waiting when they came onto this board, as they were then. */
    final Map<GameId, Played> found = new HashMap<>();

    /** Those that may since have gone on as a second game, which was not there before. */
    final Set<GameId> branched = new HashSet<>();

    /** What each --forget dropped, the latest first. */
    final Deque<List<Played>> forgotten = new ArrayDeque<>();

    Person() throws IOException {
      type('+', "resume --list");
    }

    void typeAll(char name, String commands) throws IOException {
      GameState board = board();
      boolean waited = waiting().contains(Played.of(board));
      for (String command : commands.split("\\+", 0)) {
        type(name, command);
      }
      if (waited && board.equals(board())) {
        check(
            commands.startsWith("resume") || waiting().stream().anyMatch(Played.of(board)::leadsTo),
            "a game that is undone and redone still waits");
      }
    }

    void type(char name, String command) throws IOException {
      List<Played> before = waiting();
      GameState board = board();
      String reply = prompt.enter(command.replaceAll("[AB]", path() + "$0.json\""));
      story.add(name + "> " + command + "\n" + reply);
      List<Played> after = waiting();
      List<Played> gone = without(before, after);
      List<Played> come = without(after, before);

      check(!reply.contains("Internal error") && !reply.contains("Cannot save"), "no trouble");
      for (Played game : gone) {
        check(wasInFront(game, command, board), game + " was in front of this person");
      }
      if (!gone.isEmpty() && !command.startsWith("resume --forget")) {
        check(mayTakeThePlaceOf(board, command, come), come + " may take the place of " + gone);
      }
      if (come.size() > gone.size()) {
        check(mayBringBack(come, command, board), come + " was asked for");
      }
      boolean computerOpens = board.board().isEmpty() && board.isComputersTurn();
      if (isMove(command)
          && reply.contains(" plays ")
          && isUnfinishedGame(board())
          && !computerOpens) {
        check(after.contains(Played.of(board())), "the game waits after a move");
      }
      if (command.equals("resume --restore")) {
        List<Played> latest = forgotten.isEmpty() ? List.of() : forgotten.pop();
        check(without(latest, come).isEmpty(), "all that was forgotten last is back");
        check(without(come, latest).isEmpty(), "nothing else is back");
        severalRestored |= !forgotten.isEmpty();
      }
      gamesEnded += Math.max(0, gone.size() - come.size());
      remember(command, reply, before, gone);
      boolean arrived = command.matches("(resume|load).*") && !isStillOnBoard(board);
      if (arrived && before.contains(Played.of(board()))) {
        found.put(board().origin().id(), Played.of(board()));
      } else if (gone.isEmpty() && !board.equals(board()) && hasNewMoves(command, come)) {
        branched.add(board().origin().id());
      }
    }

    /**
     * A game goes with nothing in its place only at a finish, or at an undo that leaves the folder
     * as it was before the game came onto the board.
     */
    private boolean mayTakeThePlaceOf(GameState earlier, String command, List<Played> come) {
      if (isStillOnBoard(earlier) && board().isUnderWay()) {
        return come.equals(List.of(Played.of(board())));
      }
      if (command.equals("undo")) {
        GameId id = earlier.origin().id();
        return come.equals(Stream.ofNullable(found.get(id)).toList())
            || (come.isEmpty() && branched.contains(id));
      }
      return come.isEmpty() && board().board().verdict().isFinishedGame();
    }

    private boolean hasNewMoves(String command, List<Played> come) {
      boolean finished = board().board().verdict().isFinishedGame();
      return isMove(command) || (command.equals("redo") && (finished || !come.isEmpty()));
    }

    private boolean isStillOnBoard(GameState earlier) {
      return earlier.origin().id().equals(board().origin().id());
    }

    void leave(int how) throws IOException {
      List<Played> before = waiting();
      switch (how) {
        case 0 -> prompt.hangUp();
        case 1 -> prompt.closeTerminal();
        default -> prompt.close();
      }
      assertThat(waiting()).containsExactlyInAnyOrderElementsOf(before);
    }

    private boolean wasInFront(Played game, String command, GameState board) {
      if (command.startsWith("resume --forget")) {
        return waitingAtTheList.contains(game)
            && Stream.of(command.split("\\D+", 0))
                .anyMatch(number -> lines.containsKey(number) && lines.get(number).fits(game));
      }
      return (isMove(command) || command.matches("undo|redo")) && game.equals(Played.of(board));
    }

    private boolean mayBringBack(List<Played> games, String command, GameState board) {
      return switch (command) {
        case "resume --restore" -> !forgotten.isEmpty();
        case "undo" -> board.board().verdict().isFinishedGame();
        case "redo" -> games.stream().allMatch(undone::remove);
        default -> isMove(command) || command.startsWith("load");
      };
    }

    private void remember(String command, String reply, List<Played> before, List<Played> gone) {
      if (command.equals("undo")) {
        undone.addAll(gone);
      } else if (command.startsWith("resume --forget") && !gone.isEmpty()) {
        forgotten.push(gone);
      } else if (command.equals("resume --list")) {
        waitingAtTheList = before;
        lines.clear();
        for (var line : LINE_OF_LIST.matcher(reply).results().toList()) {
          String moves = line.group(3) == null ? "" : line.group(3);
          lines.put(line.group(1), new Line(Integer.parseInt(line.group(2)), moves));
        }
      }
    }

    private GameState board() {
      return prompt.bean(Game.class).state();
    }
  }

  private static boolean isMove(String command) {
    return command.matches("\\d|computer-move|moves.*");
  }

  private static boolean isUnfinishedGame(GameState board) {
    return board.board().verdict().turn().isPresent()
        && !board.isPuzzle()
        && board.practice().isEmpty();
  }

  private static List<Played> without(List<Played> games, List<Played> others) {
    List<Played> rest = new ArrayList<>(games);
    others.forEach(rest::remove);
    return rest;
  }

  private void check(boolean holds, String promise) {
    List<String> latest = story.subList(Math.max(0, story.size() - 25), story.size());
    assertThat(holds).as(() -> promise + ", after\n" + String.join("", latest)).isTrue();
  }

  /** The opening quote and the folder of a save, fit to be a replacement. */
  private String path() {
    return '"' + home.toString().replace('\\', '/') + '/';
  }

  private List<Played> waiting() throws IOException {
    Path folder = home.resolve("tictactoe/unfinished");
    try (Stream<Path> files = Files.exists(folder) ? Files.list(folder) : Stream.of()) {
      return files.map(file -> Played.of(SavedGame.load(file, () -> {}))).toList();
    }
  }
}
