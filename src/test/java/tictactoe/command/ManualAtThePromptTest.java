package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.Prompt;

/** Runs each {@code console prompt} block of the manual: what a pipe would not be told. */
class ManualAtThePromptTest {
  private static final Pattern BLOCK = Pattern.compile("(?s)```console prompt\n(.*?)```");
  private static final Pattern LINE = Pattern.compile("(?m)^tictactoe \\(.*?\\)> (.*)\n");

  @TempDir Path home;

  static List<String> blocks() throws IOException {
    List<String> blocks = new ArrayList<>();
    try (Stream<Path> pages = Files.list(Path.of("docs"))) {
      for (Path page : pages.sorted().toList()) {
        BLOCK.matcher(Files.readString(page)).results().forEach(it -> blocks.add(it.group(1)));
      }
    }
    return blocks;
  }

  @ParameterizedTest(name = "block {index}")
  @MethodSource("blocks")
  void aBlockShowsWhatThePromptSays(String block) throws IOException {
    StringBuilder screen = new StringBuilder();
    try (Prompt prompt = new Prompt(home, 80)) {
      LINE.matcher(block)
          .results()
          .forEach(line -> screen.append(line.group()).append(prompt.enter(line.group(1))));
    }

    assertThat(undated(screen.toString())).isEqualTo(undated(block));
  }

  private static String undated(String text) {
    return text.replaceAll("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d", "TIME");
  }
}
