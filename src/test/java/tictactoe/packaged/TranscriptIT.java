package tictactoe.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.util.FileSystemUtils;

/**
 * Runs each {@code console} block of the manual on the release, and compares the whole block. Its
 * commands are the lines after {@code $}, or after the program's own prompt.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The blocks are written for sh")
class TranscriptIT {
  private static final Pattern BLOCK = Pattern.compile("(?s)```console\n(.*?)```");
  private static final Pattern PROMPT = Pattern.compile("(?m)^tictactoe \\(.*?\\)> ");

  private static Path release;

  @TempDir Path folder;

  @BeforeAll
  static void install() throws Exception {
    release = Sandbox.install();
  }

  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(List.of(Path.of("README.md")));
    for (String place : List.of("docs", "src/test/resources/transcripts")) {
      try (Stream<Path> files = Files.list(Path.of(place))) {
        for (Path page : files.sorted().toList()) {
          if (!blocks(page).isEmpty()) {
            pages.add(page);
          }
        }
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void aPageShowsWhatTheProgramPrints(Path page) throws Exception {
    FileSystemUtils.copyRecursively(release.resolve("scripts"), folder.resolve("scripts"));
    new Sandbox(folder).writeScript("scripts/tictactoe", "exec tictactoe \"$@\"");
    assertThat(blocks(page)).isNotEmpty();
    for (String block : blocks(page)) {
      if (block.startsWith("$ ")) {
        assertThat(inTheSystemShell(block)).isEqualTo(block);
      } else {
        String echoed = PROMPT.matcher(block).replaceAll("> ");
        assertThat(throughAPipe(echoed)).isEqualTo(echoed);
      }
    }
  }

  private String inTheSystemShell(String block) throws IOException, InterruptedException {
    StringBuilder script = new StringBuilder("exec 2>&1; status=0\n");
    for (String command : commands(block, "$ ")) {
      // Showing a command must not change the status that it may ask for.
      script.append(
          """
          cat <<'END'
          $ %1$s
          END
          (exit $status)
          %1$s
          status=$?
          """
              .formatted(command));
    }
    return new Sandbox(folder).sh(script.toString()).out();
  }

  private String throughAPipe(String block) throws IOException, InterruptedException {
    String input = String.join("\n", commands(block, "> "));
    return new Sandbox(folder).run(input, "sh", "-c", "tictactoe --echo 2>&1").out();
  }

  private static List<String> commands(String block, String prompt) {
    return block
        .lines()
        .filter(line -> line.startsWith(prompt))
        .map(line -> line.substring(prompt.length()))
        .toList();
  }

  private static List<String> blocks(Path page) throws IOException {
    return BLOCK.matcher(Files.readString(page)).results().map(block -> block.group(1)).toList();
  }
}
