package tictactoe.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;

/** Whole runs of the program, timed from outside. */
final class Launches {
  static final String LAUNCHER = "scripts/tictactoe";
  private static final String JAVA_HOME = System.getProperty("java.home");
  private static final int MILLION = 1_000_000;
  private static final Pattern HEAP_AFTER_COLLECTION = Pattern.compile("->(\\d+)M");
  private static final List<String> COMMANDS =
      List.of(
          "new --players 1",
          "move 5",
          "show",
          "undo",
          "set-board x,o,x,o,.,o,x,.,x",
          "winner",
          "hint x...o...x",
          "expect winner none",
          "put x 5",
          "show --compact");

  private final Path folder;

  Launches(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
  }

  void startUp() throws IOException, InterruptedException {
    double[] seconds =
        Medians.of(
            15,
            Launches::seconds,
            command("", LAUNCHER, "show"),
            command("", JAVA_HOME + "/bin/java", "-jar", "target/tictactoe.jar", "show"));
    System.out.printf("launcher %.2f s, java -jar %.2f s%n", seconds[0], seconds[1]);
    Target.atMost("the launcher's time over that of java -jar", seconds[0] / seconds[1], 0.6);
  }

  void limits() throws IOException, InterruptedException {
    scale("script", ".ttt", line -> COMMANDS.get(line % COMMANDS.size()));
    scale(
        "judge",
        ".csv",
        line -> line + "," + String.join(",", cells(line).split("")) + ",positive");
    scale("judge", ".jsonl", line -> "{\"id\":%s,\"board\":\"%s\"}".formatted(line, cells(line)));
    scale(
        "judge",
        ".json",
        line ->
            (line == 0 ? "[" : ",")
                + "{\"board\":[\""
                + String.join("\",\"", cells(line).split(""))
                + "\"]}");
    scale("judge --format grid", ".txt", line -> cells(line).replaceAll("...", "$0\n"));
    List<String> games = new ArrayList<>();
    addGames(Board.empty(Geometry.CLASSIC), "", games);
    scale("replay", ".txt", games.size(), games::get);
    Path log = folder.resolve("positions.log");
    double seconds = seconds(command(loggingTo(log), LAUNCHER, "--size", "4x4", "positions"));
    System.out.printf("positions on 4x4: %.1f s, %d MiB%n", seconds, heap(log));
  }

  private static void addGames(Board board, String played, List<String> games) {
    Position.ifPlayable(board)
        .ifPresentOrElse(
            position ->
                Cell.allIn(board.free())
                    .forEach(cell -> addGames(position.play(cell), played + cell + " ", games)),
            () -> games.add(played));
  }

  private void scale(String reader, String ending, IntFunction<String> line)
      throws IOException, InterruptedException {
    scale(reader, ending, MILLION, line);
  }

  private void scale(String reader, String ending, int large, IntFunction<String> line)
      throws IOException, InterruptedException {
    int small = large / 10;
    Path smallLog = folder.resolve("small.log");
    Path largeLog = folder.resolve("large.log");
    double[] seconds =
        Medians.of(
            3,
            Launches::seconds,
            command("-Xmx256m", LAUNCHER, "show"),
            command(loggingTo(smallLog), LAUNCHER, reader, write(small, ending, line)),
            command(loggingTo(largeLog), LAUNCHER, reader, write(large, ending, line)));
    System.out.printf(
        "%s: one command %.2f s; %,d items %.2f s, %d MiB; %,d items %.2f s, %d MiB%n",
        reader + " " + ending,
        seconds[0],
        small,
        seconds[1],
        heap(smallLog),
        large,
        seconds[2],
        heap(largeLog));

    Target.atMost("the larger file's time over the smaller's", seconds[2] / seconds[1], 10);
    Target.atMost(
        "the larger file's heap over the smaller's", (double) heap(largeLog) / heap(smallLog), 1.5);
  }

  /** The boards go through every arrangement in turn. */
  private static String cells(int index) {
    StringBuilder cells = new StringBuilder();
    for (int rest = index; cells.length() < 9; rest /= 3) {
      cells.append("bxo".charAt(rest % 3));
    }
    return cells.toString();
  }

  private String write(int lines, String ending, IntFunction<String> line) throws IOException {
    Stream<String> closing = Stream.of("]").filter(any -> ending.equals(".json"));
    List<String> text = Stream.concat(IntStream.range(0, lines).mapToObj(line), closing).toList();
    return Files.write(folder.resolve(lines + ending), text).toString();
  }

  private static String loggingTo(Path log) {
    return "-Xmx256m -Xlog:gc:file=" + log + "::filecount=0";
  }

  /** The most MiB still in use after any collection. */
  private static int heap(Path log) throws IOException {
    return HEAP_AFTER_COLLECTION
        .matcher(Files.readString(log))
        .results()
        .mapToInt(match -> Integer.parseInt(match.group(1)))
        .max()
        .orElseThrow();
  }

  static ProcessBuilder command(String javaOptions, String... words) {
    ProcessBuilder command =
        new ProcessBuilder(words).redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD);
    command.environment().put("JAVA_HOME", JAVA_HOME);
    command.environment().put("JAVA_OPTS", javaOptions);
    return command;
  }

  private static double seconds(ProcessBuilder command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    int status = command.start().waitFor();
    if (status != 0) {
      throw new IllegalStateException(command.command() + " ended with status " + status);
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
