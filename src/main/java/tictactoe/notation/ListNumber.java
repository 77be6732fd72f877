package tictactoe.notation;

import java.util.List;
import java.util.Optional;

/**
 * A place in a numbered list, as it was typed. It is checked only against the list, so that any
 * slip can be answered with the numbers that would do.
 */
public record ListNumber(String text) {
  /** It is 0, which no list has, if the text is no number or has too many digits. */
  public int value() {
    return Numbers.countOrZero(text.strip());
  }

  /** The item that has this number, counting from 1. */
  public <T> Optional<T> in(List<T> items) {
    return value() < 1 ? Optional.empty() : items.stream().skip(value() - 1L).findFirst();
  }
}
