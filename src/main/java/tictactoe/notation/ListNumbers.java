package tictactoe.notation;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Several places in a numbered list, as they were typed: "1 3 5-9", or "1,3,5-9". */
public record ListNumbers(String text) {
  private static final Pattern DASH = Pattern.compile(" \\p{Pd} |\\p{Pd}");
  private static final Pattern GAP = Pattern.compile("[\\s,]+");

  /**
   * The numbers in rising order, each once. A range is checked before it is counted out, so a huge
   * one costs nothing.
   *
   * @param refusal for a part that a list of this size does not have
   */
  public NavigableSet<Integer> upTo(int size, Function<String, BadText> refusal) {
    NavigableSet<Integer> numbers = new TreeSet<>();
    for (String part : parts()) {
      String[] ends = part.split("-", 2);
      int first = Numbers.countOrZero(ends[0]);
      int last = Numbers.countOrZero(ends[ends.length - 1]);
      if (first < 1 || first > last || last > size) {
        throw refusal.apply(part);
      }
      IntStream.rangeClosed(first, last).forEach(numbers::add);
    }
    return numbers;
  }

  /** At least one, so that commas alone are refused too. */
  private List<String> parts() {
    List<String> parts =
        GAP.splitAsStream(DASH.matcher(text).replaceAll("-")).filter(it -> !it.isEmpty()).toList();
    return parts.isEmpty() ? List.of(text) : parts;
  }
}
