package tictactoe.saving;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tictactoe.notation.Words;

/** What waits in a state folder, read from its files and not through a prompt. */
final class StoredGames {
  private StoredGames() {}

  /** The moves of each game, as in "1 4 2", in the order of the alphabet. */
  static List<String> in(Path stateHome) throws IOException {
    try (Stream<Path> files = Files.list(stateHome.resolve("tictactoe/unfinished"))) {
      return files.map(it -> Words.spaced(SavedGame.load(it, () -> {}).moves())).sorted().toList();
    }
  }
}
