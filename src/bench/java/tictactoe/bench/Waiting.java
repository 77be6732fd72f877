package tictactoe.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;

/** How long the prompt takes to open, on the terminal that util-linux's {@code script} gives it. */
final class Waiting {
  private static final String GAME =
      """
      {"format": 4, "rows": 3, "columns": 3, "inARow": 3, "first": "x", "computer": null,
       "level": "hard", "seed": %s, "seedChosen": true, "start": ".........",
       "moves": [1, 4, 2, 5], "helped": false}
      """;

  private Waiting() {}

  static void run(Path folder) throws IOException, InterruptedException {
    double[] seconds =
        Medians.of(15, Waiting::untilThePrompt, prompt(folder, 0), prompt(folder, 1_000));
    System.out.printf("no game %.2f s, 1,000 games %.2f s%n", seconds[0], seconds[1]);
    Target.atMost("the time with 1,000 games over that with none", seconds[1] / seconds[0], 1.2);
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

  private static double untilThePrompt(ProcessBuilder command)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = command.start();
    try (Scanner screen = new Scanner(process.getInputStream(), UTF_8)) {
      if (screen.findWithinHorizon("\\)>", 0) == null) {
        throw new IllegalStateException("the prompt did not open");
      }
      double seconds = (System.nanoTime() - start) / 1e9;
      // The end of its input is a Ctrl-D.
      process.getOutputStream().close();
      process.waitFor();
      return seconds;
    }
  }
}
