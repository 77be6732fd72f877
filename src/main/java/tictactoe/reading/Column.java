package tictactoe.reading;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Numbers;
import tictactoe.notation.Words;
import tictactoe.rules.Refusal;

/** One column or several, as the user gave them: numbers from 1, ranges, names or JSON keys. */
public record Column(String text) {
  private static final Pattern NUMBERS = Pattern.compile("(-?\\d+)(-(\\d*))?");

  /** More fields than any record needs, so that a range may be left open. */
  private static final int LONGEST_RANGE = 256;

  public static Column parse(String text) {
    Column column = new Column(text.strip());
    column.parts().forEach(Column::numbered);
    return column;
  }

  /** The JSON keys to look for. For {@code a,b} they are "a,b", as it may be one, "a" and "b". */
  public List<String> keys() {
    return Stream.concat(Stream.of(plain(text)), parts().stream()).distinct().toList();
  }

  /** What stands between the commas, as it was typed. */
  public List<String> names() {
    return Stream.of(text.split(",", -1)).map(String::strip).toList();
  }

  /** Whether it ends with a range such as {@code 2-}, which goes as far as each row does. */
  public boolean isOpenEnded() {
    return text.endsWith("-");
  }

  public boolean hasNames() {
    return parts().stream().anyMatch(part -> !NUMBERS.matcher(part).matches());
  }

  /** The indexes of the fields, from 0, unless the header lacks a name. */
  public Optional<List<Integer>> in(List<String> header) {
    List<String> names = header.stream().map(Column::plain).toList();
    if (isOneNameIn(names)) {
      return Optional.of(List.of(names.indexOf(plain(text))));
    }
    List<Integer> indexes = new ArrayList<>();
    for (String part : parts()) {
      if (NUMBERS.matcher(part).matches()) {
        indexes.addAll(numbered(part));
      } else if (names.contains(part)) {
        indexes.add(names.indexOf(part));
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(indexes);
  }

  /** Only for the header that is taken: split at its spaces, any note may have a word twice. */
  public void requireOnceIn(List<String> header) {
    Optional<String> name = nameTwiceIn(header);
    if (name.isPresent()) {
      throw new Refusal("Two columns are called " + Excerpt.of(name.get()) + "; give a number.");
    }
  }

  Optional<String> nameTwiceIn(List<String> header) {
    List<String> names = header.stream().map(Column::plain).toList();
    Stream<String> own =
        isOneNameIn(names)
            ? Stream.of(plain(text))
            : parts().stream().filter(part -> !NUMBERS.matcher(part).matches());
    return own.filter(name -> Collections.frequency(names, name) > 1).findFirst();
  }

  /** As in "columns 2 to 10", of indexes from 0. */
  public static String describe(List<Integer> indexes) {
    List<Integer> numbers = indexes.stream().map(index -> index + 1).toList();
    int last = numbers.get(numbers.size() - 1);
    return numbers.size() > 2 && last == numbers.get(0) + numbers.size() - 1
        ? "columns " + numbers.get(0) + " to " + last
        : (numbers.size() == 1 ? "column " : "columns ") + Words.and(numbers);
  }

  public static String plain(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }

  /** A column may be called "row,col" or "1-9". */
  private boolean isOneNameIn(List<String> names) {
    return !text.matches("\\d+") && names.contains(plain(text));
  }

  private List<String> parts() {
    return names().stream().map(Column::plain).toList();
  }

  private static List<Integer> numbered(String part) {
    Matcher range = NUMBERS.matcher(part);
    if (!range.matches()) {
      return List.of();
    }
    int first = Numbers.parseCount(range.group(1));
    String end = requireNonNullElse(range.group(3), range.group(1));
    int last = end.isEmpty() ? Integer.MAX_VALUE : Numbers.parseCount(end);
    if (last < first) {
      throw BadText.isNot(part, "a range of columns", "give the lower number first, as in 2-10");
    }
    return IntStream.range(first - 1, last).limit(LONGEST_RANGE).boxed().toList();
  }
}
