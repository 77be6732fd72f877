package tictactoe;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/** Text for parsers: any characters at all, mixed with pieces that get past the first check. */
public final class Fuzz {
  private Fuzz() {}

  public static Arbitrary<String> textWith(String... pieces) {
    return Arbitraries.frequencyOf(
            List.of(
                Tuple.of(12, Arbitraries.of(pieces)),
                Tuple.of(
                    4,
                    Arbitraries.of(
                        " ", ",", "\"", "'", "-", "(", ")", "#", "=", "\t", "\u001b", "%s")),
                Tuple.of(1, Arbitraries.strings().ofMaxLength(5))))
        .list()
        .ofMaxSize(24)
        .map(parts -> String.join("", parts));
  }

  /** Whether a message is one short line that a terminal can show as it is. */
  public static boolean isFitToShow(String message) {
    return !message.isBlank()
        && message.length() < 400
        && message.chars().noneMatch(Character::isISOControl)
        && !message.contains("Exception");
  }
}
