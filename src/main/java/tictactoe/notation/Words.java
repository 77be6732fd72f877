package tictactoe.notation;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import tictactoe.rules.Mark;

/** Constants as words, and lists and counts as phrases. */
public final class Words {
  private Words() {}

  /** The word for a constant, in commands, JSON and files alike. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  public static <E extends Enum<E>> List<String> allOf(Class<E> type) {
    return Arrays.stream(type.getEnumConstants()).map(Words::of).toList();
  }

  /**
   * The constant for a word, in any letter case.
   *
   * @param what the thing wanted, as in "a level"
   */
  public static <E extends Enum<E>> E parse(String text, Class<E> type, String what) {
    return find(text, List.of(type.getEnumConstants()))
        .orElseThrow(() -> BadText.isNot(text, what, "use " + or(allOf(type))));
  }

  public static <E extends Enum<E>> Optional<E> find(String text, List<E> constants) {
    return constants.stream()
        .filter(constant -> constant.name().equalsIgnoreCase(text.strip()))
        .findFirst();
  }

  /** The mark that a text names, if it is x or o in either case. */
  public static Optional<Mark> mark(String text) {
    return find(text, List.of(Mark.values()));
  }

  /** As in "1, 2 or 3". */
  public static String or(List<?> items) {
    return series(items, " or ");
  }

  /** As in "1, 2 and 3". */
  public static String and(List<?> items) {
    return series(items, " and ");
  }

  /** As in "1 2 3". */
  public static String spaced(List<?> items) {
    return join(items, " ");
  }

  /** As in "1 cell" or "2 cells". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  private static String series(List<?> items, String lastJoint) {
    int last = items.size() - 1;
    return last < 1
        ? spaced(items)
        : join(items.subList(0, last), ", ") + lastJoint + items.get(last);
  }

  private static String join(List<?> items, String joint) {
    StringJoiner text = new StringJoiner(joint);
    items.forEach(item -> text.add(item.toString()));
    return text.toString();
  }
}
