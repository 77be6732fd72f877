package tictactoe.command;

import java.util.List;
import tictactoe.engine.Budget;
import tictactoe.engine.Goal;
import tictactoe.engine.Outcome;
import tictactoe.engine.Solver;
import tictactoe.engine.Value;
import tictactoe.notation.BadText;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.CellNotation;
import tictactoe.notation.Numbers;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Verdict;

/** What {@code expect} can ask about. Wish and fact are both put in one spelling, to compare. */
enum Expectation {
  WINNER("x", "o", "both", "draw", "none"),
  TURN("x", "o", "none"),
  BOARD,
  REACHABLE("yes", "no"),
  VALUE("x", "o", "draw"),
  PLIES,
  BEST;

  private static final String UNPLAYABLE = "a finished or unreachable board";
  private static final String UNPROVEN = "no proof in the time; give a longer --time";

  @SuppressWarnings(
      "ImmutableEnumChecker") // List.of is immutable, though its type does not say so.
  private final List<String> choices;

  Expectation(String... choices) {
    this.choices = List.of(choices);
  }

  List<String> choices() {
    return choices;
  }

  String wanted(String text, Geometry geometry) {
    return switch (this) {
      case BOARD -> BoardNotation.format(BoardNotation.parse(text, geometry));
      case BEST -> Words.spaced(CellNotation.parseAll(text, geometry));
      case PLIES -> Integer.toString(Numbers.parseCount(text));
      case WINNER -> choose(text.matches("(?i)cat|tie") ? "draw" : text);
      default -> choose(text);
    };
  }

  private String choose(String text) {
    return choices.stream()
        .filter(text::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                BadText.isNot(
                    text,
                    "what 'expect " + Words.of(this) + "' takes",
                    "use " + Words.or(choices)));
  }

  String found(Board board, Budget budget) {
    Verdict verdict = board.verdict();
    return switch (this) {
      case WINNER -> Words.of(verdict.result());
      case TURN -> verdict.turn().map(Words::of).orElse("none");
      case BOARD -> BoardNotation.format(board);
      case REACHABLE -> verdict.isReachable() ? "yes" : "no";
      case VALUE -> verdict.isReachable() ? value(board, budget) : "an unreachable board";
      case PLIES -> verdict.turn().isPresent() ? plies(board, budget) : UNPLAYABLE;
      case BEST -> verdict.turn().isPresent() ? best(board, budget) : UNPLAYABLE;
    };
  }

  private static String value(Board board, Budget budget) {
    Outcome outcome =
        new Solver(board.geometry()).solve(board, Goal.OUTCOME, budget).value().outcome();
    return outcome == Outcome.UNKNOWN ? UNPROVEN : Words.of(outcome);
  }

  private static String plies(Board board, Budget budget) {
    Value value = new Solver(board.geometry()).solve(board, Goal.DISTANCE, budget).value();
    if (value.equals(Value.DRAW)) {
      return "a draw";
    }
    return value.isExact() ? Integer.toString(value.plies().orElseThrow()) : UNPROVEN;
  }

  private static String best(Board board, Budget budget) {
    List<Cell> best = new Solver(board.geometry()).solve(board, Goal.BEST_CELLS, budget).best();
    return best.isEmpty() ? UNPROVEN : Words.spaced(best);
  }
}
