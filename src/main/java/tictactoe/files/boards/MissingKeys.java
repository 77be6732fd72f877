package tictactoe.files.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.notation.Excerpt;

/** Accounts for the objects that stand where others hold a board, and have none. */
final class MissingKeys {
  private static final int MOST_WAITING = 1_000;

  /**
   * An object without the key.
   *
   * @param path the keys that lead to it
   * @param otherKey a key of its own whose value would pass for a board
   */
  record Gap(String path, long line, Optional<String> otherKey) {}

  private final Findings findings;
  private final String key;
  private final List<Gap> waiting = new ArrayList<>();
  private @Nullable String boardPath;

  MissingKeys(Findings findings, String key) {
    this.findings = findings;
    this.key = key;
  }

  void boardAt(String path) {
    boardPath = path;
    List<Gap> earlier = List.copyOf(waiting);
    waiting.clear();
    earlier.forEach(this::add);
  }

  void add(Gap gap) {
    if (boardPath == null) {
      if (waiting.size() < MOST_WAITING) {
        waiting.add(gap);
      }
    } else if (gap.path().equals(boardPath)) {
      gap.otherKey()
          .ifPresentOrElse(
              other -> report(gap, other), () -> findings.skip(Findings.Skip.OBJECT, 1));
    }
  }

  /** In a file without the key, points to the one that may have been meant. */
  void end() {
    waiting.stream()
        .filter(gap -> gap.otherKey().isPresent())
        .findFirst()
        .ifPresent(gap -> report(gap, gap.otherKey().orElseThrow()));
  }

  private void report(Gap gap, String other) {
    findings.fault(
        gap.line(),
        "There is no key %s here, but a board under %s; mend that, or give --column %s."
            .formatted(Excerpt.of(key), Excerpt.of(other), Excerpt.ofName(other)),
        "");
  }
}
