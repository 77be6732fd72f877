package tictactoe.files.boards;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Numbers;
import tictactoe.rules.Refusal;

/** Turns the columns that the user gave into numbers, by the header if any of them is a name. */
final class Header {
  private static final int NOT_GIVEN = 0;

  private final Reading reading;
  private List<String> names = List.of();
  private int board;
  private int answer;
  private boolean awaited;

  Header(Reading reading) {
    this.reading = reading;
    awaited = !wantedNames().isEmpty();
    if (!awaited) {
      number();
    }
  }

  /** Whether a column's name has yet to be found. */
  boolean isAwaited() {
    return awaited;
  }

  /** Takes a row before the first board as the header, if it has the names. */
  void offer(List<String> fields) {
    List<String> offered = fields.stream().map(Header::plain).toList();
    if (awaited && offered.containsAll(wantedNames())) {
      names = offered;
      awaited = false;
      number();
    } else if (awaited && offered.size() >= names.size()) {
      names = offered;
    }
  }

  Refusal notFound(String fileName) {
    String wanted =
        wantedNames().stream().filter(name -> !names.contains(name)).findFirst().orElse("");
    String found =
        names.isEmpty()
            ? "it has no header"
            : "its header is " + Excerpt.of(String.join(",", names));
    return new Refusal(
        "%s has no column %s (%s); give a number, counting from 1, or --format."
            .formatted(fileName, Excerpt.of(wanted), found));
  }

  /** Where the board starts, counting from 1. */
  OptionalInt board() {
    return board == NOT_GIVEN ? OptionalInt.empty() : OptionalInt.of(board);
  }

  OptionalInt answer() {
    return answer == NOT_GIVEN ? OptionalInt.empty() : OptionalInt.of(answer);
  }

  /** Whether a row has more in it than the header names, so that a name may miss its field. */
  boolean isOverrunBy(List<String> fields) {
    return !names.isEmpty()
        && fields.stream().skip(names.size()).anyMatch(field -> !field.isBlank());
  }

  private void number() {
    board = reading.column().map(this::numberOf).orElse(NOT_GIVEN);
    answer = reading.answer().map(this::numberOf).orElse(NOT_GIVEN);
    if (board == answer && board != NOT_GIVEN) {
      throw new Refusal("The board and the answer cannot both be in column " + board + ".");
    }
  }

  private int numberOf(Column column) {
    if (column.isNumber()) {
      return Numbers.parseCount(column.name());
    }
    String name = plain(column.name());
    if (names.indexOf(name) != names.lastIndexOf(name)) {
      throw new Refusal("Two columns are called " + Excerpt.of(name) + "; give a number instead.");
    }
    return names.indexOf(name) + 1;
  }

  private List<String> wantedNames() {
    return Stream.of(reading.column(), reading.answer())
        .flatMap(Optional::stream)
        .filter(column -> !column.isNumber())
        .map(column -> plain(column.name()))
        .toList();
  }

  private static String plain(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }
}
