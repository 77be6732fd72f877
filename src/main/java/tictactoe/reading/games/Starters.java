package tictactoe.reading.games;

import static tictactoe.reading.DataRecord.textOf;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.reading.Column;
import tictactoe.reading.DataRecord;
import tictactoe.reading.ReadLog;
import tictactoe.rules.Mark;
import tools.jackson.databind.JsonNode;

/**
 * Finds who started each game of a log.
 *
 * @param given what {@code --starter} says: the name that records have it under, or else a side
 */
record Starters(Optional<String> given, ReadLog<?> log) {
  private static final Set<String> KNOWN_NAMES =
      Set.of(
          "first",
          "starter",
          "started",
          "firstplayer",
          "firstmover",
          "firstmove",
          "startplayer",
          "startingplayer",
          "whostarted");
  private static final Pattern ONE_WORD = Pattern.compile("[\\p{L}\\w.-]++");

  /** An x or o that is a word, as in "Player O" and "Mark.O", and not in "gpt-4o" or "O'Brien". */
  private static final Pattern MARK_AS_WORD =
      Pattern.compile("(?i)(?<![\\p{L}\\d]|\\p{L}['\u2019])[xo](?![\\p{L}\\d]|['\u2019]\\p{L}{2})");

  /** Whether a mark under this name says who started, or might be thought to. */
  static boolean mayGoBy(String name) {
    return name.contains("first") || name.contains("start");
  }

  /** The mark that a value is. Under a known name, it may also be the one word that is a mark. */
  static Optional<Mark> markUnder(String name, JsonNode value) {
    Optional<Mark> alone = markIn(value);
    if (alone.isPresent() || !value.isString() || !mayGoBy(name) || !isKnown(name)) {
      return alone;
    }
    List<MatchResult> words = MARK_AS_WORD.matcher(value.stringValue()).results().toList();
    return words.size() == 1 ? Words.mark(words.get(0).group()) : Optional.empty();
  }

  private static Optional<Mark> markIn(JsonNode value) {
    return value.stringValueOpt().flatMap(Words::mark);
  }

  /**
   * Who started, if the option or the values beside the moves say.
   *
   * @param firstMove all that is known of the first move
   * @throws BadText if that is in doubt
   */
  Optional<Mark> of(DataRecord game, JsonNode firstMove) {
    if (given.isPresent()) {
      return Optional.of(asGiven(given.get(), game, firstMove));
    }
    Optional<Mark> known = underKnownName(game);
    if (known.isEmpty()) {
      requireNoDoubtfulName(game);
    }
    return known;
  }

  /** What {@code --move row,col} leaves out may show that O made the first move. */
  static void requireNoOtherThan(Mark assumed, JsonNode opening, JsonNode reply) {
    for (String name : opening.propertyNames()) {
      if (markIn(opening.path(name)).equals(Optional.of(assumed.other()))
          && markIn(reply.path(name)).equals(Optional.of(assumed))) {
        throw new BadText(
            "By " + Excerpt.of(name) + ", " + assumed.other() + " started; add it to --move.");
      }
    }
  }

  private static Mark asGiven(String name, DataRecord game, JsonNode firstMove) {
    JsonNode value = game.get(name);
    Optional<Mark> mark =
        value.isMissingNode() ? Words.mark(name) : markUnder(Column.plain(name), value);
    Optional<Mark> atFirst = markUnder(Column.plain(name), firstMove.path(Column.plain(name)));
    if (mark.isEmpty() || (atFirst.isPresent() && !atFirst.equals(mark))) {
      String wayOut = "--starter needs one mark, x or o, under " + Excerpt.of(name);
      throw BadText.isNot(textOf(value), "who started", wayOut);
    }
    return mark.get();
  }

  /**
   * The nearest object that says it counts. There "first", which 'save' writes, has the last word.
   */
  private Optional<Mark> underKnownName(DataRecord game) {
    for (JsonNode scope : game.scopes()) {
      List<String> known = namesOfMarks(scope, Starters::isKnown);
      List<String> names = known.contains("first") ? List.of("first") : known;
      if (names.isEmpty()) {
        continue;
      }
      if (names.stream().map(name -> markUnder(name, scope.path(name))).distinct().count() > 1) {
        throw new BadText("Several values say who started, and differ; name one with --starter.");
      }
      log.note("Took who started from " + Excerpt.of(names.get(0)) + ".");
      return markUnder(names.get(0), scope.path(names.get(0)));
    }
    return Optional.empty();
  }

  /** The mark under "first_to_play" says who started, and that under "first_mistake" does not. */
  private static void requireNoDoubtfulName(DataRecord game) {
    for (JsonNode scope : game.scopes()) {
      List<String> names = namesOfMarks(scope, Starters::mayGoBy);
      if (!names.isEmpty()) {
        String name = names.get(0);
        String typed = ONE_WORD.matcher(name).matches() ? name : '"' + name + '"';
        throw new BadText(
            "If %s says who started, add --starter %s. If not, add --starter x or --starter o."
                .formatted(Excerpt.of(name), Excerpt.printable(typed)));
      }
    }
  }

  private static boolean isKnown(String name) {
    return KNOWN_NAMES.contains(name.replace(" ", "").replace("_", "").replace("-", ""));
  }

  private static List<String> namesOfMarks(JsonNode scope, Predicate<String> isWanted) {
    return scope.propertyNames().stream()
        .filter(name -> isWanted.test(name) && markUnder(name, scope.path(name)).isPresent())
        .toList();
  }
}
