package tictactoe.shell;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.call;
import static tictactoe.Program.feed;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.config.BeanPostProcessor;
import tictactoe.Boards;
import tictactoe.Program;
import tictactoe.Program.Run;
import tictactoe.game.Game;
import tictactoe.report.Streams;

/** Whole runs: where commands come from, what stops them, and the exit status. */
class ShellTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "--jsno, did you mean '--json'?",
    "--echo --echo, given twice",
    "-c, needs a command",
    "--size 9x9 show, 81 cells",
    "--in-a-row 4, choose from 2 to 3",
    "--first q, use x or o",
    "--size --echo, needs a value",
    "--echo=1, takes no value",
    "-c show --json, flags come first",
    "-c move 5, quote each -c command",
    "-c show @a.ttt, cannot be mixed",
    "@missing.ttt, no such file",
    "@src, it is a folder"
  })
  void aWrongCallHasStatus2AndRunsNothing(String arguments, String cause) {
    Run run = call(arguments.split(" "));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(cause).hasLineCount(1);
  }

  @Test
  void flagsSetTheGameOfEachFileAndPrintNothing() throws IOException {
    String file = "@" + write("a.ttt", "move 8");
    assertThat(call("--size=2x4", "--first", "o", "--json", file, file).json())
        .map(reply -> reply.get("board").stringValue())
        .containsExactly(".......o", ".......o");
    assertThat(call("--size", "1x1", "--json").json().get(0).has("error")).isTrue();
  }

  @Test
  void argumentsReachTheirCommandUnchanged() {
    // Windows allows no double quote in a name.
    String best = OS.WINDOWS.isCurrentOs() ? "best" : "\"best\"";
    Path file = folder.resolve("bob's " + best + " #1 = game.json");
    assertThat(call("save", file.toString()).status()).isZero();
    assertThat(file).exists();
    assertThat(call("winner", "x x x", "o o .", "...").out()).startsWith("X wins");
    assertThat(call("winner xxxoo....").out()).startsWith("X wins");
  }

  @Test
  void anArgumentAfterTheNameIsOnlyEverAValue() {
    Path file = folder.resolve("made.json");
    assertThat(call("winner", "xxxoo....\nsave " + file + "\n#").status()).isEqualTo(1);
    assertThat(call("", "save", file.toString()).status()).isEqualTo(1);
    assertThat(file).doesNotExist();
    assertThat(call("winner", "xxx\noo.\n...").out()).startsWith("X wins");
    assertThat(call("winner", "xxxoo....\r").out()).startsWith("X wins");
    assertThat(call("solve", "--time", "1000000000\r").out()).contains("draw");
    assertThat(call("--json", "-c", "move 1\nmove 2").json()).hasSize(2);
  }

  @Test
  void theFirstErrorStopsTheRunUnlessItKeepsGoing() throws IOException {
    String first =
        write(
            "a.ttt", "\ufeff# note\r\n\r\n  // note\r\nmove 1  # corner\rmove 1\nwinner xxxoo....");
    String second = write("b.ttt", "winner ooo.xx..x");
    assertThat(call("@" + first, "@" + second))
        .satisfies(run -> assertThat(run.status()).isEqualTo(1))
        .satisfies(
            run -> assertThat(run.err()).startsWith(first + ":5: Cell 1 is taken").hasLineCount(1))
        .satisfies(run -> assertThat(run.out()).doesNotContain("wins"));
    assertThat(call("--keep-going", "@" + first, "@" + second))
        .satisfies(run -> assertThat(run.status()).isEqualTo(1))
        .satisfies(run -> assertThat(run.out()).containsSubsequence("X wins", "O wins"));
  }

  @Test
  void eachFileHasItsOwnGameAndAScriptSharesItsCallers() throws IOException {
    write("in/b.ttt", "move 2");
    String file = "@" + write("in/a.ttt", "move 1\nscript b.ttt\nexpect board xo.......");
    assertThat(call(file, file))
        .extracting(Run::status, Run::err)
        .containsExactly(0, "2 passed, 0 failed\n");
  }

  @Test
  void springMakesAGameForEachFileAndLeavesTheUsedOneAsItWas() throws IOException {
    List<String> files = List.of("@" + write("a.ttt", "move 5"), "@" + write("b.ttt", "move 1"));
    List<Game> made = new ArrayList<>();
    BeanPostProcessor watcher =
        new BeanPostProcessor() {
          @Override
          public Object postProcessAfterInitialization(Object bean, String name) {
            if (bean.getClass() == Game.class) {
              made.add((Game) bean);
            }
            return bean;
          }
        };
    OutputStream unseen = OutputStream.nullOutputStream();

    Program.runner(Program.piped(InputStream.nullInputStream(), unseen, unseen))
        .withBean(BeanPostProcessor.class, () -> watcher)
        .run(context -> context.getBean(Shell.class).run(files));

    assertThat(made)
        .map(game -> game.state().moves())
        .containsExactly(Boards.cells(5), Boards.cells(1));
  }

  @Test
  void anErrorInAScriptIsReportedOnceAndItsFinishedStepsStay() throws IOException {
    String inner = write("inner.ttt", "move 1\nmove 1\nmove 2");
    Run run = call("--json", "-c", "script '" + inner + "'", "-c", "show");
    assertThat(run.json()).hasSize(2);
    assertThat(run.err()).startsWith(inner + ":2: ").hasLineCount(1);
  }

  @Test
  void filesNestSixteenDeep() throws IOException {
    for (int depth = 1; depth <= 16; depth++) {
      write(depth + ".ttt", "script " + (depth + 1) + ".ttt");
    }
    write("17.ttt", "show");
    assertThat(call("@" + folder.resolve("2.ttt")).status()).isZero();
    assertThat(call("@" + folder.resolve("1.ttt")).err())
        .contains("16.ttt:1: Command files may nest at most 16 deep");
  }

  @Test
  void aFileThatRunsItselfTwiceEndsPromptly() throws IOException {
    Run run = call("--keep-going", "@" + write("a.ttt", "script a.ttt\nscript a.ttt\nversion"));
    assertThat(run.err()).hasLineCount(2);
    assertThat(run.out()).hasLineCount(1);
  }

  @Test
  void quitEndsOnlyWhatItStandsIn() throws IOException {
    String quits = "@" + write("a.ttt", "expect turn x\nEXIT\nexpect turn o");
    assertThat(call(quits, quits).err()).isEqualTo("2 passed, 0 failed\n");
    assertThat(call("@" + write("b.ttt", "script a.ttt\nexpect turn o")).err())
        .endsWith("1 passed, 1 failed\n");
    assertThat(call("-c", "quit", "-c", "show")).isEqualTo(new Run(0, "", ""));
    assertThat(feed("move 0\nquit\n", "--keep-going").status()).isEqualTo(1);
  }

  @Test
  void answersAreTheLinesThatFollow() {
    Run run = feed("play\n# seats\nthree\n2\n5\nq?\n5\nmove 1\nquit\nexpect board o...x....");
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsSubsequence(
            "(1/2): three\n", "(1/2): 2\n", "O's move (a cell, or quit): q?\nO's move");
    assertThat(run.err().lines()).hasSize(4).element(1).asString().startsWith("'q?' is not a cell");
  }

  @Test
  void aSlipAboutWhereOneIsGetsTheWayOut() {
    assertThat(feed("play\n2\nnew\nquit").err()).contains("first answer quit", "hint, redo");
    assertThat(call("game.ttt").err()).contains("'script FILE' runs a command file");
  }

  @Test
  void inputThatEndsInAQuestionIsAnErrorAtItsCommand() {
    Run run = feed("show\nset-board\nx\no\n", "--keep-going");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).startsWith("stdin:2: Input ended").hasLineCount(1);
  }

  @Test
  void anExpectationThatCannotBeReadHasFailed() {
    assertThat(
            feed(
                    "expect turn x\nexpect winner\nexpect turn x --time 0\nexpect refused",
                    "--keep-going")
                .err())
        .endsWith("1 passed, 3 failed\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mvoe 5",
        "new --levl easy",
        "move",
        "undo it",
        "expect winer x",
        "expect turn q",
        "move 5 // taken",
        "move 1 2 3"
      })
  void aSlipIsNoRefusalToExpect(String slip) {
    Run run = feed("expect refused move 10\nexpect refused expect turn o\nexpect refused " + slip);
    assertThat(run.err()).endsWith("2 passed, 1 failed\n");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aRefusedCommandOrAMistypedExpectInAGuidedGameIsAnError() {
    for (String slip : List.of("expct turn x", "save \"" + folder + '"')) {
      assertThat(feed("play\n2\n" + slip + "\nquit").status()).as(slip).isEqualTo(1);
    }
    assertThat(feed("play\n2\ncentre\n10\nquit").status()).isZero();
  }

  @Test
  void helpIsNoExpectation() {
    assertThat(feed("expect winner o --help\nexpect refused --help").err()).isEmpty();
  }

  @Test
  void anExpectationInPlaceOfAnAnswerCountsAndAFalseOneFailsAtItsLine() {
    String game =
        "play\nexpect turn x\n2\n1\nexpect turn o\nexpect winner x\n4\nquit\nexpect turn x";
    Run stopped = feed(game);
    assertThat(stopped.err())
        .isEqualTo("stdin:6: Expected winner x, but found none.\n2 passed, 1 failed\n");
    assertThat(stopped.status()).isEqualTo(1);
    assertThat(feed(game, "--keep-going").err()).endsWith("3 passed, 1 failed\n");
  }

  @Test
  void judgeTakesTheRestOfStandardInput() {
    assertThat(feed("new --size 2x2\njudge -\nxo..\n").out()).endsWith("3,xo..,none,true,x\n");
  }

  @Test
  void aTildeAndTheSystemsSeparatorAreTheHomeFolder() {
    Streams streams =
        Program.piped(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream());
    Program.run(streams, List.of("save", "~" + File.separator + "a.json"), "HOME=" + folder);

    assertThat(folder.resolve("a.json")).exists();
  }

  @Test
  @EnabledOnOs(value = OS.WINDOWS, disabledReason = "Other systems allow these names")
  void aForbiddenNameIsRefusedForItsCharacter() {
    assertThat(call("save", "12:30.json").err())
        .contains("forbids the ':'")
        .doesNotContain("locale");
    assertThat(call("save", "aux.json").err()).contains("for a device");
  }

  @ParameterizedTest
  @ValueSource(strings = {"judge -", "grade - --move 2", "replay -", "judge - --format json"})
  void utf16GetsItsCauseAndNoAdviceOnOptions(String command) {
    Run run = feed(new ByteArrayInputStream("\ufeffxxxoo....\r\n".getBytes(UTF_16LE)), command);

    assertThat(run.err()).contains("UTF-16", "Set-Content").doesNotContain("--");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aBrokenOutputEndsTheRun() {
    assertThat(errorsWhenWritingFails("No space left on device"))
        .isEqualTo("Cannot write to standard output: no space left on device.\n");
  }

  @Test
  void colourOnlyRepeatsThePlainText() {
    String[] arguments = {
      "-c", "analyze x...o...x", "-c", "set-board xx.oo....", "-c", "3", "-c", "review"
    };
    String coloured = onATerminal(arguments);
    assertThat(coloured)
        .contains("\u001b[4m\u001b[7m\u001b[1;36mx", "\u001b[31mX wins in 2", "\u001b[1;32mdraw");
    assertThat(coloured.replaceAll("\u001b\\[[0-9;]*m", ""))
        .isEqualTo(call(arguments).out())
        .isEqualTo(onATerminal(arguments, "NO_COLOR=1"));
  }

  private static String onATerminal(String[] arguments, String... properties) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Program.run(
        new Streams(InputStream.nullInputStream(), out, out, Streams.Name.OUT::equals),
        List.of(arguments),
        properties);
    return out.toString(UTF_8);
  }

  private static String errorsWhenWritingFails(String cause) {
    OutputStream broken =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException(cause);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Program.run(
            Program.piped(InputStream.nullInputStream(), broken, err),
            List.of("--keep-going", "-c", "show", "-c", "nonsense"));
    assertThat(status).isEqualTo(1);
    return err.toString(UTF_8);
  }

  private String write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text).toString();
  }
}
