package tictactoe.command.support;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import tictactoe.engine.Goal;
import tictactoe.engine.Outcome;
import tictactoe.engine.Solution;
import tictactoe.engine.Value;
import tictactoe.grading.ResultWords;
import tictactoe.notation.BadText;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.CellNotation;
import tictactoe.notation.Numbers;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Verdict;

/**
 * What {@code expect} can ask about. What is wanted and what is found become text in one spelling,
 * so that {@code expect best 4,2} and the solver's cells are both "2 4".
 */
public enum Expectation {
  WINNER("x", "o", "both", "draw", "none"),
  TURN("x", "o", "none"),
  BOARD,
  REACHABLE("yes", "no"),
  VALUE("x", "o", "draw"),
  PLIES,
  BEST;

  private static final String UNPLAYABLE = "a finished or unreachable board";
  public static final String UNPROVEN = "no proof in the time; give a longer --time";

  @SuppressWarnings(
      "ImmutableEnumChecker") // List.of is immutable, though its type does not say so.
  private final List<String> choices;

  Expectation(String... choices) {
    this.choices = List.of(choices);
  }

  static List<String> choicesOf(String name) {
    return Words.find(name, List.of(values())).map(it -> it.choices).orElse(List.of());
  }

  public String wanted(String text, Geometry geometry) {
    return switch (this) {
      case BOARD -> BoardNotation.format(BoardNotation.parse(text, geometry));
      case BEST -> Words.spaced(CellNotation.parseAll(text, geometry));
      case PLIES -> Integer.toString(Numbers.parseCount(text));
      case WINNER -> choose(ResultWords.parse(text).map(Words::of).orElse(text));
      default -> choose(text);
    };
  }

  private String choose(String text) {
    String word = text.toLowerCase(Locale.ROOT);
    if (!choices.contains(word)) {
      throw BadText.isNot(
          text, "what 'expect " + Words.of(this) + "' takes", "use " + Words.or(choices));
    }
    return word;
  }

  public String found(Board board, Function<Goal, Solution> solver) {
    Verdict verdict = board.verdict();
    return switch (this) {
      case WINNER -> Words.of(verdict.result());
      case TURN -> verdict.turn().map(Words::of).orElse("none");
      case BOARD -> BoardNotation.format(board);
      case REACHABLE -> verdict.isReachable() ? "yes" : "no";
      case VALUE ->
          verdict.isReachable() ? value(solver.apply(Goal.OUTCOME)) : "an unreachable board";
      case PLIES ->
          verdict.turn().isPresent() ? plies(solver.apply(Goal.DISTANCE).value()) : UNPLAYABLE;
      case BEST ->
          verdict.turn().isPresent() ? best(solver.apply(Goal.BEST_CELLS).best()) : UNPLAYABLE;
    };
  }

  private static String value(Solution solution) {
    Outcome outcome = solution.value().outcome();
    return outcome == Outcome.UNKNOWN ? UNPROVEN : Words.of(outcome);
  }

  private static String plies(Value value) {
    if (value.equals(Value.DRAW)) {
      return "a draw";
    }
    return value.isExact() ? Integer.toString(value.plies().orElseThrow()) : UNPROVEN;
  }

  private static String best(List<Cell> best) {
    return best.isEmpty() ? UNPROVEN : Words.spaced(best);
  }
}
