package tictactoe.files.games;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import tictactoe.files.games.MoveNotation.Step;
import tictactoe.files.records.Subject;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.rules.Mark;

/** A whole game, as a list of moves in a file. */
public record GameSubject(MoveNotation notation) implements Subject<List<Step>> {
  /** Fewer could be the row and column of one move. */
  public static final int SHORTEST_CLEAR_LIST = 3;

  private static final Pattern TWO_MOVES = Pattern.compile("(?<!\\w)\\d\\d?[\\s,]++\\d\\d?(?!\\w)");
  private static final Pattern STARTS_WITH_MOVE =
      Pattern.compile(
          "(?i)[\\s\"'(\\[]*+([xo][\\s:(\\[]*+\\d|\\d\\d?(?!\\d)|\\d++\\p{L}|[a-c]\\d[\\s,])");

  @Override
  public String key() {
    return "moves";
  }

  @Override
  public boolean isSought() {
    return false;
  }

  @Override
  public int width(String firstField) {
    return 1;
  }

  @Override
  public Optional<List<Step>> ofFields(List<String> fields) {
    return fields.isEmpty() ? Optional.empty() : ofItems(fields);
  }

  @Override
  public Optional<List<Step>> ofItems(List<String> items) {
    // A blank item keeps its place, or the later moves would change sides.
    return notation.tryToParse(
        items.stream().map(item -> item.isBlank() ? "?" : item).collect(joining(" ")), first());
  }

  @Override
  public boolean standsAlone(List<String> items) {
    return ofItems(items).filter(game -> game.size() >= SHORTEST_CLEAR_LIST).isPresent();
  }

  /** Padding alone, or a header such as {@code m1,m2,m3}, only passes for a game. */
  @Override
  public boolean isHollow(List<String> fields) {
    List<Step> game = ofFields(fields).orElse(List.of());
    return game.isEmpty()
        || (game.size() >= SHORTEST_CLEAR_LIST
            && game.stream().anyMatch(step -> step.cell().isEmpty())
            && game.stream()
                .allMatch(
                    step ->
                        step.text().matches("\\p{L}\\d+")
                            && step.text().charAt(0) == game.get(0).text().charAt(0)));
  }

  @Override
  public boolean resembles(List<String> fields) {
    return fields.stream()
        .anyMatch(
            field ->
                STARTS_WITH_MOVE.matcher(field).lookingAt() || TWO_MOVES.matcher(field).find());
  }

  @Override
  public String problem(String text) {
    try {
      notation.parse(text, first());
      return "This row has no moves in that column.";
    } catch (BadText problem) {
      return problem.getMessage();
    }
  }

  @Override
  public String show(List<Step> game) {
    return Excerpt.of(Words.spaced(game.stream().map(Step::text).toList()));
  }

  private Mark first() {
    return notation.geometry().first();
  }
}
