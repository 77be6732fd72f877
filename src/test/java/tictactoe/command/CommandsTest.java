package tictactoe.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.shell.core.command.CommandParser;
import org.springframework.shell.core.command.CommandRegistry;
import org.springframework.shell.test.ShellAssertions;
import org.springframework.shell.test.ShellScreen;
import org.springframework.shell.test.ShellTestClient;
import tictactoe.Fuzz;
import tictactoe.Program;
import tictactoe.engine.Level;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.game.Seed;
import tictactoe.game.Settings;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Refusal;

/** The commands one at a time, through Spring Shell's test client. */
class CommandsTest {
  private static final List<String> SEQUENCE_STEPS =
      List.of(
          "new",
          "new --players 1",
          "new --computer x --level easy",
          "new --size 2x3",
          "new --size 3x4 --level medium",
          "move 1",
          "move 2",
          "3",
          "2 2",
          "move 6",
          "7",
          "8",
          "9",
          "move 12",
          "computer-move",
          "computer-move",
          "undo",
          "again",
          "score",
          "new --first o --players 1",
          "redo",
          "put x 1",
          "put o 5",
          "put . 1",
          "set-board xxxoo....",
          "set-board x...o...x",
          "set-board",
          "show",
          "winner",
          "analyze",
          "solve",
          "hint",
          "review",
          "tree",
          "count",
          "expect turn x",
          "expect best 5",
          "expect value draw",
          "expect refused move 1");

  @Test
  void optionsSeatTheComputerAndResetTheRest() {
    session(
        shell -> {
          assertThat(shell.settingsAfter("new --players 1").computer()).contains(Mark.O);
          assertThat(shell.settingsAfter("new --level easy").computer()).contains(Mark.O);
          assertThat(shell.settingsAfter("new --players 2 --level easy").computer()).isEmpty();
          Settings all =
              new Settings(
                  Geometry.of(3, 5, 4), Optional.of(Mark.X), Level.MEDIUM, new Seed(-3, true));
          assertThat(
                  shell.settingsAfter(
                      "NEW --Computer=X --level MEDIUM --seed -3 --size 3X5 --in-a-row=4"))
              .isEqualTo(all);
          assertThat(shell.settingsAfter("new")).isEqualTo(all);
          assertThat(shell.settingsAfter("new --size 3x3")).isEqualTo(Settings.DEFAULT);
        });
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
        move 5                       | Cell 5 is taken by X
        move                         | CELL is missing
        move -1                      | cells go from 1 to 9
        move 1 --fast                | 'move' has no option '--fast'
        mvoe 1                       | did you mean 'move'?
        analyse                      | did you mean 'analyze'?
        xyzzy                        | 'help' lists them
        resume forget 1              | no use for 'forget'; did you mean 'resume --forget'?
        retry time 5                 | did you mean 'retry --time'?
        help mvoe                    | did you mean 'move'?
        new 7                        | 'new' has no use for '7'
          new easy                     | did you mean 'new --level easy'?
          play 4x4                     | did you mean 'play --size 4x4'?
          new game                     | type 'new' alone
          Play Again                   | type 'again' alone
          level medium                 | 'new --level medium'
          restart                      | 'new'
          reset                        | 'new'
          rematch                      | 'again'
          resign                       | 'again'
          board                        | 'show'
          print                        | 'show'
          display                      | 'show'
          z                            | 'help' lists them
          d1                           | columns go from a to c
          x 1                          | type '1' alone
          O a1                         | type 'a1' alone
          x1                           | type '1' alone
          1 x                          | type '1' alone
          move o 1,1                   | type '1,1' alone
          x                            | type a cell's number
          x 1, o 2                     | plays a list of moves
          put 1 q                      | '1' is not a mark
        new --player 1               | did you mean '--players'?
        new --players                | needs a value
        new --players=               | needs a value
        new --players --level easy   | needs a value
        new --players 3              | use 1 or 2
        new --seed 1 --SEED 2        | given twice
        new --seed 1.5               | not a whole number
        new --players 2 --computer o | no seat for --computer
        new --size 9x9               | 81 cells
        new --in-a-row 4             | choose from 2 to 3
        show --compact=no            | takes no value
        show --json                  | comes before the command
        show ""                      | Found 0 cells
        put o 5                      | taken
        put q 1                      | 'q' is not a mark
        put x                        | CELL is missing
        solve xxxoo....              | The game is over (X wins)
        hint xx.......               | No game reaches this board
        count o........              | No game reaches this board
        solve --time 0               | above zero
        grade a.csv                  | --winners-in, --move and --winner
          grade a --winner 2 --perfect | are for moves
          judge a.csv --marks 1,1,0    | three different signs
          judge a.csv --column 0       | counting from 1
          positions xx.......          | No game reaches this board
          redo                         | nothing to redo
        save my game.json            | in quotes
        save "my game.json           | never closed
        save new/                    | not a file but a folder
          save -f                      | has no option '-f'
        load ""                      | name is empty
        expect colour red            | use winner, turn, board, reachable, value, plies or best
          expect plies 3               | Expected plies 3, but found a draw
          expect plies soon            | not a whole number
          tree ......... --depth 5     | the most that fits is --depth 4
          tree xxxoo....               | The game is over
        expect winner me             | use x, o, both, draw or none
        expect turn x                | Expected turn x, but found o.
        expect best 1 3              | Expected best 1 3, but found 1 3 7 9.
        expect refused move 1        | to be refused, but it was accepted
        expect refused new           | to be refused, but it was accepted
        expect refused play          | asks questions
        expect refused SET-BOARD     | asks questions
        expect refused load a.json   | touches files
        expect refused exit          | leaves
        """)
  void aRefusalNamesItsCauseAndChangesNothing(String line, String cause) {
    session(
        shell -> {
          shell.send("move 5");
          assertThat(shell.attempt(line)).get().asString().contains(cause);
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"c1", "MOVE C1", "put x c1", "put 3 x", "put c1 X", "put 1 3 x", "put (1,3) x"})
  void aCellIsTakenAsPeopleTypeIt(String line) {
    session(
        shell -> ShellAssertions.assertThat(shell.screenAfter(line)).containsText(" 1 | 2 | x"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      xxxoo....        | X wins: 1-2-3                           | true
      xxxoo....        | X wins: 3, 2, 1.                        | true
      xxxoo....        | X wins: 7-8-9                           | false
      xxxoo....        | X wins: 1 2                             | false
      xxxoo....        | X wins: 1-2-3, 1-4-7                    | false
      xxxxooxoo        | X wins: 1-2-3, 1-4-7                    | true
      xxxxooxoo        | X wins: 1-4-7                           | true
      xxxooo...        | Both players have won: X 1-2-3, O 4-5-6 | true
      xxxooo...        | Both players have won: O 1-2-3, X 4-5-6 | false
      xoxxoooxx        | draw: 1-2-3                             | false
      xxxx/oo../o.../.... | X wins: 2-3-4                        | true
      xxxx/oo../o.../.... | X wins: 1-2-4                        | false
      """)
  void linesThatAnExpectationGivesAreChecked(String board, String verdict, boolean holds) {
    session(
        shell -> {
          shell.send("new --in-a-row 3 --size " + (board.contains("/") ? "4x4" : "3x3"));
          shell.send("set-board " + board);
          assertThat(
                  shell
                      .attempt("expect winner " + verdict)
                      .map(it -> it.toString().contains("Expected the line")))
              .isEqualTo(holds ? Optional.empty() : Optional.of(true));
        });
  }

  @Test
  void aCatGameIsADraw() {
    session(
        shell -> {
          shell.send("set-board xoxxoooxx");
          assertThat(shell.send("expect winner Cat") + shell.send("expect winner tie"))
              .isEqualTo("ok: winner draw\n".repeat(2));
        });
  }

  @Test
  void aMoveShowsTheBoardAndWhoIsNext() {
    session(
        shell ->
            ShellAssertions.assertThat(shell.screenAfter("move 5"))
                .containsText(" 4 | x | 6")
                .containsText("O to move."));
  }

  @Test
  void aBoardArgumentLeavesTheGameAlone() {
    session(
        shell -> {
          GameState before = shell.game().state();
          Stream.of("show", "winner", "analyze", "solve", "hint", "tree", "count")
              .forEach(verb -> shell.send(verb + " --x-o----"));
          assertThat(shell.game().state()).isSameAs(before);
          assertThat(shell.send("winner o.xox.x..")).isEqualTo("X wins: 3-5-7\n");
          assertThat(
                  shell.send("show [\"x\",\" \",\" \", \"o\",\"\",\"\",\"\",\"\",\" \"] --compact"))
              .startsWith("x|.|.\n-----\no|.|.\n");
        });
  }

  @Test
  void aDistanceIsExpectedInPlies() {
    session(
        shell -> {
          shell.send("set-board xo.......");
          assertThat(shell.send("expect plies 05")).isEqualTo("ok: plies 5\n");
        });
  }

  @Test
  void largerGridsStayAligned() {
    session(
        shell -> {
          shell.send("new --size 4x16 --in-a-row 3");
          shell.send("move 2,8");
          for (String command : List.of("show", "analyze --time 0.01")) {
            List<String> grid =
                shell
                    .send(command)
                    .lines()
                    .takeWhile(line -> line.contains("|") || line.contains("+"))
                    .toList();
            assertThat(grid).hasSizeGreaterThan(6).allMatch(line -> line.length() <= 80);
            assertThat(
                    grid.stream()
                        .map(
                            line -> line.replaceAll("[^|+]", " ").replace('+', '|').stripTrailing())
                        .distinct())
                .hasSize(1);
          }
        });
  }

  @Test
  void helpCoversEveryCommandWithinEightyColumns() {
    session(
        shell -> {
          String list = shell.send("help");
          assertThat(list.lines()).allMatch(line -> line.length() <= 80);
          shell
              .registry()
              .getCommands()
              .forEach(
                  command -> {
                    String help = shell.send("help " + command.getName());
                    assertThat(list).contains("  " + command.getName());
                    assertThat(help)
                        .startsWith("Usage: " + command.getName())
                        .contains("Example")
                        .isEqualTo(shell.send(command.getName() + " --help"));
                    assertThat(help.lines()).allMatch(line -> line.length() <= 80);
                  });
        });
  }

  @Property(tries = 5, seed = "13")
  void inAnySequenceAStepSucceedsOrChangesNothing(@ForAll long seed) {
    Random random = new Random(seed);
    session(
        shell -> {
          long refused =
              random
                  .ints(500, 0, SEQUENCE_STEPS.size())
                  .mapToObj(SEQUENCE_STEPS::get)
                  .flatMap(step -> shell.attempt(step).stream())
                  .count();
          assertThat(refused).isBetween(50L, 450L);
        });
  }

  @Property(tries = 4, seed = "14")
  void anyLineSucceedsOrIsRefusedClearly(@ForAll("lines") List<String> lines) {
    session(shell -> lines.forEach(shell::attempt));
  }

  @Provide
  Arbitrary<List<String>> lines() {
    Arbitrary<String> rest =
        Fuzz.textWith(
            " 1",
            " x",
            " --",
            "--players",
            "--seed ",
            "--time ",
            "--compact",
            " refused ",
            "best ",
            "move ",
            "x...o...x",
            "--help");
    return Arbitraries.of(
            "", "new ", "move ", "put ", "show ", "expect ", "expect refused ", "help ", "solve ")
        .flatMap(verb -> rest.map(text -> verb + text))
        .list()
        .ofSize(700);
  }

  private static void session(Consumer<Session> test) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Program.start(
        Program.piped(InputStream.nullInputStream(), out, out),
        context -> {
          CommandRegistry registry = context.getBean(CommandRegistry.class);
          ShellTestClient client =
              new ShellTestClient(context.getBean(CommandParser.class), registry);
          test.accept(new Session(client, registry, context.getBean(Game.class), out));
        });
  }

  private record Session(
      ShellTestClient client, CommandRegistry registry, Game game, ByteArrayOutputStream out) {
    String send(String line) {
      out.reset();
      assertThat(attempt(line)).as(line).isEmpty();
      return out.toString(UTF_8);
    }

    /** The client's own screen stays blank, as all that a command prints goes through Output. */
    ShellScreen screenAfter(String line) {
      return new ShellScreen(send(line).lines().toList());
    }

    Settings settingsAfter(String line) {
      send(line);
      return game.state().settings();
    }

    /** The refusal, if there is one, having checked that it is clear and changed nothing. */
    Optional<String> attempt(String line) {
      GameState before = game.state();
      Throwable failure = catchThrowable(() -> client.sendCommand(line));
      if (failure == null) {
        return Optional.empty();
      }
      while (failure.getCause() != null) {
        failure = failure.getCause();
      }
      assertThat(failure).as(line).isInstanceOf(Refusal.class);
      assertThat(failure.getMessage()).as(line).matches(Fuzz::isFitToShow);
      assertThat(game.state()).as(line).isSameAs(before);
      return Optional.of(failure.getMessage());
    }
  }

  @Test
  void aQuestionMarkIsHelp() {
    String lines = "help\nhelp move\nplay\nhelp\n2\nhelp undo\nquit";

    assertThat(Program.feed(lines.replace("help", "?")).out())
        .contains("move CELL", "Usage: move", "Usage: play", "Usage: undo")
        .isEqualTo(Program.feed(lines).out().replace("): help", "): ?"));
  }
}
