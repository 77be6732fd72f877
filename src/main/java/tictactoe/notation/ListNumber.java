package tictactoe.notation;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A place in a numbered list, as it was typed. It is checked only against the list, so that any
 * slip can be answered with the numbers that would do.
 */
public record ListNumber(String text) {
  /** The item that has this number, counting from 1. */
  public <T> Optional<T> in(List<T> items) {
    String digits = text.strip().replaceFirst("^0+", "");
    return IntStream.range(0, items.size())
        .filter(index -> digits.equals(Integer.toString(index + 1)))
        .mapToObj(items::get)
        .findFirst();
  }
}
