package tictactoe.files.records;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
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

  /** The keys to look for. The whole text is one, as a name may hold a comma. */
  List<String> keys() {
    return Stream.concat(Stream.of(plain(text)), parts().stream()).distinct().toList();
  }

  boolean hasNames() {
    return parts().stream().anyMatch(part -> !NUMBERS.matcher(part).matches());
  }

  /** The indexes of the fields, from 0, unless the header lacks a name. */
  Optional<List<Integer>> in(List<String> header) {
    List<String> names = header.stream().map(Column::plain).toList();
    boolean oneName = !text.matches("\\d+") && names.contains(plain(text));
    List<Integer> indexes = new ArrayList<>();
    for (String part : oneName ? List.of(plain(text)) : parts()) {
      if (!oneName && NUMBERS.matcher(part).matches()) {
        indexes.addAll(numbered(part));
      } else if (!names.contains(part)) {
        return Optional.empty();
      } else if (names.indexOf(part) != names.lastIndexOf(part)) {
        throw new Refusal("Two columns are called " + Excerpt.of(part) + "; give a number.");
      } else {
        indexes.add(names.indexOf(part));
      }
    }
    return Optional.of(indexes);
  }

  static String plain(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }

  private List<String> parts() {
    return Stream.of(text.split(",", -1)).map(Column::plain).toList();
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
