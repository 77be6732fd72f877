package tictactoe.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The prompt, on the pseudo-terminal that util-linux's {@code script} gives it. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs a pseudo-terminal from util-linux")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PromptIT {
  private static final String CTRL_C = "\u0003";
  private static final String CTRL_D = "\u0004";
  private static final String UP = "\u001bOA";
  private static final String X_PROMPT = "tictactoe (X)> ";
  private static final String O_PROMPT = "tictactoe (O)> ";

  @TempDir Path folder;
  private Process terminal;

  @BeforeAll
  static void install() throws Exception {
    Sandbox.install();
    assumeTrue(
        new Sandbox(Sandbox.SHARED).sh("command -v script && env --default-signal true").status()
            == 0);
  }

  @BeforeEach
  void open() throws IOException {
    open("xterm");
  }

  private void open(String term) throws IOException {
    // A build that runs in the background would hand down its deafness to Ctrl-C.
    String start =
        "stty rows 50 cols 120; exec env --default-signal HOME=\"$PWD\" TERM=%s tictactoe"
            .formatted(term);
    terminal = new Sandbox(folder).command("script", "-qec", start, "/dev/null").start();
    assertThat(readThrough(X_PROMPT)).contains("'help' lists the commands");
  }

  @AfterEach
  void close() {
    Sandbox.kill(terminal);
  }

  @Test
  void theComputerDoesNotPlayTheSameGameEveryTime() throws IOException {
    Set<String> openings = new HashSet<>();
    for (int game = 0; game < 20; game++) {
      type("new --computer x\r", "plays ");
      openings.add(readThrough("."));
      readThrough(O_PROMPT);
    }
    assertThat(openings).hasSizeGreaterThan(1);
  }

  @Test
  void tabOffersOnlyTheFreeCells() throws IOException {
    type("set-board xox.o.x..\r", O_PROMPT);
    assertThat(type("move \t", "9")).containsPattern("\n4 +6 +8 +9$");
  }

  @Test
  void tabAfterALetterOffersItsColumnAndNoNearMisses() throws IOException {
    type("new --size 4x4\rd2\r", O_PROMPT);
    assertThat(type("move d\t", "4").replaceAll("\u001b\\[[0-9;]*m", ""))
        .containsPattern("\nd1 +d3 +d4$");
    type(CTRL_C, O_PROMPT);
    assertThat(type("move z\t\r", "not a cell")).doesNotContain("others", "original");
  }

  @Test
  void tabOffersTheWaitingGamesAndTheOptionsOfResume() throws IOException {
    type("5\rnew\r1\rnew\rwinner\r", "No winner yet");
    readThrough(X_PROMPT);
    assertThat(type("resume \t", "--restore"))
        .containsPattern("\n1 +2 +--list +--forget +--restore$");
    type(CTRL_C, X_PROMPT);
    type("resume --forget \t", "\n1");
    assertThat(readThrough("2")).matches(" +2");
    type(CTRL_C, X_PROMPT);
    assertThat(type("resume --forget 1 \t\r", "--restore")).contains("Forgot 2 games");
  }

  @Test
  void ctrlCDropsALineAQuestionOrASearchAndKeepsTheGame() throws Exception {
    type("new --size 8x8\r", X_PROMPT);
    type("28\r", O_PROMPT);
    type("move 1", "move 1");
    type(CTRL_C, O_PROMPT);
    type("set-board\r", "is empty): ");
    assertThat(type(CTRL_C, O_PROMPT)).contains("Cancelled");
    type("solve --time 600\r", "Searching");
    assertThat(type(CTRL_C, O_PROMPT)).contains("Cancelled");
    assertThat(type("show\r", O_PROMPT)).contains(" 1 |  2 ", "27 |  x | 29");
    type(CTRL_D, "\n");
    assertThat(terminal.waitFor()).isZero();
  }

  @Test
  void ctrlCOnADumbTerminalKeepsTheGame() throws IOException {
    close();
    open("dumb");
    type("5\r", O_PROMPT);
    type(CTRL_C, O_PROMPT);
    assertThat(type("show\r", "O to move")).contains(" 4 | x | 6");
  }

  @Test
  void ctrlCDropsTheRestOfAPaste() throws IOException {
    type("\u001b[200~new --size 8x8\rsolve --time 600\rmove 1\u001b[201~\r", "Searching");
    type(CTRL_C, "Cancelled");
    assertThat(type("expect turn x\r", "ok: turn x")).doesNotContain("plays");
  }

  @Test
  void ctrlCEndsTheWaitForAPipe() throws Exception {
    new Sandbox(folder).sh("mkfifo pipe");
    for (String command : List.of("load", "judge", "script")) {
      // The version shows that the editor has handed over.
      type(
          "\u001b[200~version\r" + command + " pipe\u001b[201~\r",
          System.getProperty("release").replace('-', ' '));
      Thread.sleep(300);
      assertThat(type(CTRL_C, X_PROMPT)).contains("Cancelled");
    }
  }

  @Test
  void ctrlCStopsACommandFileThatIsInPlay() throws IOException {
    Files.writeString(folder.resolve("a.ttt"), "play\n2\n" + "0\n".repeat(1_000_000) + "version");
    type("script a.ttt\r", "not on the board");
    assertThat(type(CTRL_C, X_PROMPT))
        .contains("Cancelled")
        .doesNotContain(System.getProperty("release").replace('-', ' '));
  }

  @Test
  void fileNamesAreCompletedWithoutColour() throws IOException {
    Files.createDirectories(folder.resolve("game1"));
    Files.createDirectories(folder.resolve("game2"));
    assertThat(type("load game\t", "game2")).doesNotContainPattern("\u001b\\[[0-9;]*3[0-7][;m]");
  }

  @Test
  void aFileNameIsTextAtTabToo() throws IOException {
    Files.createFile(folder.resolve("a\u001b]0;title\u0007\u001b[41m1"));
    Files.createFile(folder.resolve("az"));
    String listed = type("judge a\t", "az");
    String chosen = type("\t\r\r", "holds none");
    assertThat(listed).contains("?]0;title?");
    assertThat(listed + chosen).doesNotContain("\u001b]0", "\u001b[41m");
  }

  @Test
  void tabAndACommandMeanTheSameHomeFolder() throws IOException {
    Files.writeString(folder.resolve("at-home.txt"), "xxxoo....");
    assertThat(type("judge ~/at-h\t\r", X_PROMPT)).contains("1,xxxoo....,x");
  }

  @Test
  void aCompletedNameReadsBackWhateverItsQuotes() throws IOException {
    Files.createDirectory(folder.resolve("mum's games"));
    Files.writeString(folder.resolve("mum's games/bob's \"best\".txt"), "xxxoo....");
    assertThat(type("judge mum'\tb\t\r", "Judged")).contains("1,xxxoo....,x");
  }

  @Test
  void theHistoryLastsAndHoldsNoAnswers() throws Exception {
    type("play\r", "(1/2): ");
    type("quit\r", X_PROMPT);
    type(CTRL_D, "\n");
    terminal.waitFor();
    open();
    assertThat(type(UP + "\r", "\n")).startsWith("play");
  }

  @Test
  void aSeriesOutlastsAClosedTerminalAStrayMoveAndAPuzzle() throws IOException {
    type("moves 1 4 2 5 3\ragain\r", O_PROMPT);
    type("puzzle\r", "Win in 2");
    readThrough(")> ");
    close();
    open();
    type("9\r", O_PROMPT);
    assertThat(type("resume\r", "draws.")).contains("O first, two players", "X 1, O 0");
  }

  @Test
  void theChangeOfACommandFileThatQuitsIsKept() throws Exception {
    Files.writeString(folder.resolve("a.ttt"), "move 5\nquit");
    type("script a.ttt\r", "O to move");
    type("quit\r", "quit");
    terminal.waitFor();
    open();
    assertThat(type("resume\r", "O to move")).contains(" 4 | x | 6");
  }

  @Test
  void twoPromptsThatPlayAtOnceBothCount() throws Exception {
    String games = "moves 1 4 2 5 3\rnew\r".repeat(40);
    Process other = terminal;
    open();
    other.getOutputStream().write((games + "quit\r").getBytes(UTF_8));
    other.getOutputStream().flush();
    CompletableFuture<Long> drained =
        CompletableFuture.supplyAsync(() -> other.inputReader().lines().count());

    type(games + "version\r", System.getProperty("release").replace('-', ' '));
    drained.get();

    assertThat(type("score\r", "draws.")).contains("X 80, O 0");
  }

  @Test
  void aHeldLockIsToldOnceAndTheGameIsWrittenOnLeaving() throws Exception {
    type("1\r", "O to move");
    Path lock = folder.resolve("state/tictactoe/lock");
    type("winner\r", "No winner yet");
    try (FileChannel held = FileChannel.open(lock, StandardOpenOption.WRITE)) {
      held.lock();
      assertThat(type("4\r2\r5\r3\rwinner\r", "Score: X 1")).containsOnlyOnce("holds the lock");
    }
    type("quit\r", "quit");
    terminal.getInputStream().readAllBytes();
    open();
    assertThat(type("resume\r", "'again'")).contains("X wins", "Score: X 1, O 0");
  }

  @Test
  void playAloneKeepsItsScore() throws Exception {
    Sandbox.kill(terminal);
    String start = "stty rows 50 cols 120; tictactoe play";
    terminal = new Sandbox(folder).command("script", "-qec", start, "/dev/null").start();
    readThrough("(1/2): ");
    type("2\r1\r4\r2\r5\r3\r", "Score: X 1");
    terminal.getInputStream().readAllBytes();
    open();
    assertThat(type("resume\r", "'again'")).contains("X wins", "Score: X 1, O 0");
  }

  @Test
  void textBreaksBetweenWords() throws IOException {
    String message = type("expect refused save " + "a".repeat(40) + "\r", "refused'.");
    assertThat(message.substring(message.indexOf("'expect refused' cannot")).lines())
        .hasSize(2)
        .allMatch(line -> line.length() <= 120);
  }

  /** Presses keys, and returns what the screen is sent from then until some text. */
  private String type(String keys, String awaited) throws IOException {
    terminal.getOutputStream().write(keys.getBytes(UTF_8));
    terminal.getOutputStream().flush();
    return readThrough(awaited);
  }

  private String readThrough(String awaited) throws IOException {
    StringBuilder text = new StringBuilder();
    while (text.indexOf(awaited, text.length() - awaited.length()) < 0) {
      int next = terminal.getInputStream().read();
      assertThat(next).as("more output after: %s", text).isNotNegative();
      text.append((char) next);
    }
    return text.toString();
  }
}
