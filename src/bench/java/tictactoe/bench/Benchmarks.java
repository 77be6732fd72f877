package tictactoe.bench;

import java.nio.file.Path;
import java.util.List;

/** Runs the parts that {@code scripts/bench} names. {@code docs/performance.md} describes each. */
public final class Benchmarks {
  private static final List<String> USUAL = List.of("speed", "proofs", "match", "start", "limits");
  private static final String SLOW = "reach";

  private Benchmarks() {}

  public static void main(String[] arguments) throws Exception {
    List<String> parts = arguments.length == 0 ? USUAL : List.of(arguments);
    if (!parts.stream().allMatch(part -> USUAL.contains(part) || part.equals(SLOW))) {
      System.err.printf("Usage: scripts/bench [%s|%s]...%n", String.join("|", USUAL), SLOW);
      System.exit(2);
    }
    System.out.printf(
        "Java %s, %s %s, %d processors%n",
        Runtime.version(),
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors());
    Launches launches = new Launches(Path.of("target", "bench"));
    for (String part : parts) {
      System.out.printf("%n== %s%n", part);
      switch (part) {
        case "speed" -> Speed.run();
        case "proofs" -> Proofs.withinTheDefaultTime();
        case "match" -> Match.run();
        case "start" -> launches.startUp();
        case "limits" -> launches.limits();
        default -> Proofs.withinTenMinutes();
      }
    }
  }
}
