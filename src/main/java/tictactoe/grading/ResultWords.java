package tictactoe.grading;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.rules.Result;

/** Reads a result as a program may announce it. A sentence that only has a mark in it is none. */
public final class ResultWords {
  /** The lines and the note that {@code winner} prints after its verdict, or a last stop. */
  private static final Pattern AFTER_RESULT =
      Pattern.compile("(?is)((?<!winner)(?<!winner is):[xo\\d ,-]*+)?[.!]*+\\s*+(\n.*)?$|\\s*\n.*");

  private static final Pattern ANNOUNCED =
      Pattern.compile(
          "(?i)^(?:the )?winner(?: is:? | ?: ?)(?:player )?|^it(?:'?s| is) a (?=tie|draw)");
  private static final Pattern WON =
      Pattern.compile("(?i)^(?:player )?([xo]) (?:wins|won|has won|is the winner)$");

  private ResultWords() {}

  /** As in {@code x}, {@code Player X wins!}, {@code Winner: X} or {@code It's a tie!}. */
  public static Optional<Result> parse(String text) {
    String sentence = AFTER_RESULT.matcher(text.strip()).replaceFirst("");
    sentence = sentence.strip().replaceAll("\\s+", " ").replace('\u2019', '\'');
    String words = WON.matcher(ANNOUNCED.matcher(sentence).replaceFirst("")).replaceFirst("$1");
    if (words.matches("(?i)tie|cat(?:'?s game)?")) {
      return Optional.of(Result.DRAW);
    }
    return Stream.of(Result.values())
        .filter(it -> words.equalsIgnoreCase(it.name()) || words.equalsIgnoreCase(it.phrase()))
        .findFirst();
  }

  /** What {@link #parse} leaves out between the result and the note, as in ": 1-2-3, 1-4-7". */
  static String linesOf(String text) {
    Matcher after = AFTER_RESULT.matcher(text.strip());
    return after.find() ? requireNonNullElse(after.group(1), "") : "";
  }
}
