package tictactoe.bench;

import java.nio.file.Path;
import java.util.List;

/** Runs the parts that {@code scripts/bench} names. {@code docs/performance.md} describes each. */
public final class Benchmarks {
  private static final List<String> USUAL =
      List.of("speed", "proofs", "shapes", "match", "start", "waiting", "limits");
  private static final List<String> SLOW = List.of("reach");
  private static final Path FOLDER = Path.of("target", "bench");

  private Benchmarks() {}

  public static void main(String[] arguments) throws Exception {
    List<String> parts = arguments.length == 0 ? USUAL : List.of(arguments);
    if (!parts.stream().allMatch(part -> USUAL.contains(part) || SLOW.contains(part))) {
      System.err.printf(
          "Usage: scripts/bench [%s|%s]...%n", String.join("|", USUAL), String.join("|", SLOW));
      System.exit(2);
    }
    System.out.printf(
        "Java %s, %s %s, %d processors%n",
        Runtime.version(),
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors());
    Launches launches = new Launches(FOLDER);
    for (String part : parts) {
      System.out.printf("%n== %s%n", part);
      switch (part) {
        case "speed" -> Speed.run();
        case "proofs" -> Proofs.withinTheDefaultTime();
        case "shapes" -> Shapes.run(FOLDER.resolve("shapes.txt"));
        case "match" -> Match.run();
        case "start" -> launches.startUp();
        case "waiting" -> Waiting.run(FOLDER);
        case "limits" -> launches.limits();
        default -> Proofs.withinTenMinutes();
      }
    }
  }
}
