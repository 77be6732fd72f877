package tictactoe.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;

/**
 * The prompt's speed with many games, on the terminal that util-linux's {@code script} gives it.
 */
final class Waiting {
  private static final String GAME =
      """
      {"format": 4, "rows": 3, "columns": 3, "inARow": 3, "first": "x", "computer": null,
       "level": "hard", "seed": %s, "seedChosen": true, "start": ".........",
       "moves": [1, 4, 2, 5], "helped": false}
      """;

  private Waiting() {}

  /** One run of the prompt, on a folder that is laid out anew. */
  private record Visit(Path folder, int games, String line) {}

  static void run(Path folder) throws IOException, InterruptedException {
    double[] opening =
        Medians.of(15, Waiting::seconds, new Visit(folder, 0, ""), new Visit(folder, 1_000, ""));
    System.out.printf("no game %.2f s, 1,000 games %.2f s%n", opening[0], opening[1]);
    Target.atMost("the time with 1,000 games over that with none", opening[1] / opening[0], 1.2);

    double[] clearing =
        Medians.of(
            15,
            Waiting::seconds,
            new Visit(folder, 1_000, "resume --list"),
            new Visit(folder, 1_000, "resume --forget 1-1000"));
    System.out.printf("listing %.2f s, forgetting %.2f s%n", clearing[0], clearing[1]);
    Target.atMost("forgetting 1,000 games over listing them", clearing[1] / clearing[0], 3);
  }

  /** Until the first prompt or, if there is a line to type, from there until the next. */
  private static double seconds(Visit visit) throws IOException, InterruptedException {
    ProcessBuilder command = prompt(visit.folder(), visit.games());
    long start = System.nanoTime();
    Process process = command.start();
    try (Scanner screen = new Scanner(process.getInputStream(), UTF_8)) {
      await("\\)>", screen);
      if (!visit.line().isEmpty()) {
        start = System.nanoTime();
        process.getOutputStream().write((visit.line() + "\r").getBytes(UTF_8));
        process.getOutputStream().flush();
        await("\n1000  ", screen);
        await("\\)>", screen);
      }
      double seconds = (System.nanoTime() - start) / 1e9;
      // The end of its input is a Ctrl-D.
      process.getOutputStream().close();
      process.waitFor();
      return seconds;
    }
  }

  private static void await(String pattern, Scanner screen) {
    if (screen.findWithinHorizon(pattern, 0) == null) {
      throw new IllegalStateException("the prompt never showed " + pattern);
    }
  }

  private static ProcessBuilder prompt(Path folder, int games) throws IOException {
    Path home = folder.resolve("state-" + games).toAbsolutePath();
    Path room = Files.createDirectories(home.resolve("tictactoe/unfinished"));
    for (int game = 0; game < games; game++) {
      Files.writeString(room.resolve(game + ".json"), GAME.formatted(game));
    }
    String start = "stty rows 24 cols 80; TERM=xterm " + Launches.LAUNCHER;
    ProcessBuilder prompt = Launches.command("", "script", "-qec", start, "/dev/null");
    prompt.environment().put("XDG_STATE_HOME", home.toString());
    return prompt.redirectOutput(Redirect.PIPE);
  }
}
