package tictactoe.shell.syntax;

import static java.util.Comparator.comparingInt;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jline.utils.Levenshtein;

/** Finds what a mistyped word was meant to be. */
final class Suggestion {
  private static final int LONGEST_WORD = 30;

  private Suggestion() {}

  /** "did you mean 'move'?" if one of the words is close, and otherwise the fallback. */
  static String orElse(String typed, Collection<String> words, String fallback) {
    return closest(typed.toLowerCase(Locale.ROOT), words)
        .map(word -> "did you mean '" + word + "'?")
        .orElse(fallback);
  }

  static boolean isSlipFor(String typed, String word) {
    String start = typed.substring(0, Math.min(typed.length(), word.length()));
    return Levenshtein.distance(start.toLowerCase(Locale.ROOT), word) <= 2;
  }

  private static Optional<String> closest(String typed, Collection<String> words) {
    if (typed.length() > LONGEST_WORD) {
      return Optional.empty();
    }
    int slips = typed.length() > 4 ? 2 : 1;
    ToIntFunction<String> distance = word -> Levenshtein.distance(typed, word);
    return words.stream()
        // Every letter is one slip from '?', and is not meant as that.
        .filter(it -> it.length() > slips)
        .filter(
            it -> (!typed.isEmpty() && it.startsWith(typed)) || distance.applyAsInt(it) <= slips)
        .min(comparingInt(distance).thenComparing(it -> it));
  }
}
