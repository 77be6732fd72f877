package tictactoe.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.Program.Run;

/** {@code java -jar}, with no launcher. */
class JarIT {
  @TempDir Path folder;

  static List<Path> examples() throws IOException {
    try (Stream<Path> files = Files.list(Sandbox.PROJECT.resolve("scripts/examples"))) {
      return files.filter(file -> file.toString().endsWith(".ttt")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void anExamplePassesAsAFileAndThroughAPipe(Path example) throws Exception {
    Run asFile = run("", "@" + example);
    assertThat(asFile.status()).isZero();
    assertThat(asFile.err()).matches("[1-9]\\d* passed, 0 failed\n");
    assertThat(run(Files.readString(example))).isEqualTo(asFile);
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({
    "--version, 0, tictactoe \\d.*",
    "move 0, 1, .*not on the board.*",
    "--verbose, 2, There is no flag.*"
  })
  void aCallEndsWithItsStatusAndOneLine(String arguments, int status, String line)
      throws Exception {
    Run run = run("", arguments.split(" "));
    assertThat(run.status()).isEqualTo(status);
    assertThat(status == 0 ? run.out() : run.err()).matches(line + "\n");
    assertThat(status == 0 ? run.err() : run.out()).isEmpty();
  }

  @Test
  void anotherProgramsSpringSettingsInTheFolderAreIgnored() throws Exception {
    Files.writeString(folder.resolve("application.properties"), "spring.main.banner-mode=console");
    assertThat(run("", "winner")).isEqualTo(new Run(0, "No winner yet\n", ""));
  }

  @Test
  void anotherProgramsSpringVariablesAreIgnored() throws Exception {
    ProcessBuilder command = new Sandbox(folder).command(call("winner"));
    command.environment().put("SPRING_MAIN_BANNER_MODE", "console");

    assertThat(Sandbox.run("", command)).isEqualTo(new Run(0, "No winner yet\n", ""));
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aClosedPipeEndsTheRunInSilence() throws Exception {
    Process process = new Sandbox(folder).command(call("positions", "--which", "all")).start();
    process.getInputStream().close();

    assertThat(process.getErrorStream()).isEmpty();
    assertThat(process.waitFor()).isEqualTo(1);
  }

  @Test
  void theExampleBotNeedsOnlyTheJdk() throws Exception {
    String bot = Sandbox.PROJECT.resolve("scripts/examples/Bot.java").toString();

    assertThat(new Sandbox(folder).run("xx.oo....\nxxo.o....\n", Sandbox.JAVA, bot).out().lines())
        .containsExactly("3", "4");
  }

  @Test
  void theJarHoldsTheLicencesOfItsLibraries() throws IOException {
    try (ZipFile jar = new ZipFile(Sandbox.JAR.toFile())) {
      assertThat(jar.stream().map(entry -> entry.getName().replace("META-INF/licenses/", "")))
          .contains(
              "README.txt",
              "jline.txt",
              "commons-logging/META-INF/LICENSE.txt",
              "jackson-core/META-INF/NOTICE",
              "spring-core/META-INF/LICENSE");
    }
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void eachAnswerComesBeforeTheNextCommandIsSent() throws Exception {
    Process process = new Sandbox(folder).command(call("--json")).start();
    try (BufferedReader answers = process.inputReader(UTF_8);
        PrintStream commands = new PrintStream(process.getOutputStream(), true, UTF_8)) {
      commands.println("move 1");
      assertThat(answers.readLine()).contains("\"x........\"");
      commands.println("move 2");
      assertThat(answers.readLine()).contains("\"xo.......\"");
    }
    assertThat(process.waitFor()).isZero();
  }

  @Test
  void neitherTranscriptsNorWidthFillTheSmallestHeap() throws Exception {
    String game = "{\"transcript\":\"" + "so ".repeat(17_000) + "\",\"moves\":[1,4,2,5,3]}\n";
    Files.writeString(folder.resolve("games.jsonl"), game.repeat(1_500));
    Files.writeString(folder.resolve("wide.csv"), ("x,".repeat(4_900) + "x\n").repeat(40));
    String[] call = {Sandbox.JAVA, "-Xmx48m", "-jar", Sandbox.JAR.toString()};

    Run run = new Sandbox(folder).run("replay games.jsonl\njudge wide.csv", call);

    assertThat(run.err()).contains("Replayed 1500 games", "Judged 40 boards");
  }

  private Run run(String input, String... arguments) throws IOException, InterruptedException {
    return new Sandbox(folder).run(input, call(arguments));
  }

  private static String[] call(String... arguments) {
    return Stream.concat(
            Stream.of(Sandbox.JAVA, "-jar", Sandbox.JAR.toString()), Stream.of(arguments))
        .toArray(String[]::new);
  }
}
