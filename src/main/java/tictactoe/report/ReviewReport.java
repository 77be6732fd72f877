package tictactoe.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tictactoe.engine.Review;
import tictactoe.engine.Review.Miss;
import tictactoe.engine.Review.Step;
import tictactoe.engine.Value;
import tictactoe.game.GameState;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Words;
import tictactoe.report.Style.Ink;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Move;

/** The moves of a game, with each mistake marked, explained and put right. */
public record ReviewReport(GameState game, Review review) implements Report {
  /** Where there are more moves than this, those with nothing to say share lines. */
  private static final int MAX_LISTED_MOVES = 12;

  @Override
  public String text(Style style, int width) {
    List<Step> steps = review.steps();
    if (steps.isEmpty()) {
      return "No moves have been played since the start or the last edit.";
    }
    CellNames names = new CellNames(game.board().geometry(), style);
    Columns columns = new Columns();
    columns.add("Move", "Played", "Value", "");
    int first = 0;
    while (first < steps.size()) {
      int last = steps.size() > MAX_LISTED_MOVES ? endOfQuietRun(first) : first;
      Step step = steps.get(first);
      String value = Phrases.of(Value.of(step.after()));
      if (last > first) {
        columns.add(game.numberOf(first) + "-" + game.numberOf(last), "...", value, "");
      } else {
        columns.add(
            "" + game.numberOf(first), names.of(step.move()), value, StepText.criticism(step));
      }
      first = last + 1;
    }
    List<String> lines =
        new ArrayList<>(columns.wrappedLines(text -> style.paint(Ink.BAD, text), width));
    lines.add(summary());
    review.hiddenMistakes().stream().map(this::describe).forEach(lines::add);
    howItIsWon().ifPresent(lines::add);
    whereItCouldHoldOut().ifPresent(lines::add);
    firstWhere(Step::isMistake)
        .map(index -> lookAt(index, "the first mistake"))
        .or(
            () ->
                firstWhere(step -> step.missed().isPresent())
                    .map(index -> lookAt(index, "the first miss")))
        .or(
            () ->
                review.hastyDefences().stream()
                    .findFirst()
                    .map(index -> lookAt(index, "move " + game.numberOf(index))))
        .ifPresent(lines::add);
    return Screen.wrap(String.join("\n", lines), width);
  }

  @Override
  public Json json() {
    return Json.of(game.board())
        .with("moves", IntStream.range(0, review.steps().size()).mapToObj(this::json).toList());
  }

  private Json json(int index) {
    Step step = review.steps().get(index);
    return new Json()
        .with("mark", step.move().mark())
        .with("cell", step.move().cell())
        .with("before", step.before())
        .with("after", step.after())
        .with("mistake", step.mistake())
        .with("best", Optional.of(step.best()).filter(best -> !best.isEmpty()))
        .with("board", BoardNotation.format(boardBefore(index)))
        .with("missed", step.missed())
        .with("reason", ReasonText.of(step.reason()));
  }

  private int endOfQuietRun(int first) {
    List<Step> steps = review.steps();
    int end = first;
    while (end < steps.size()
        && StepText.criticism(steps.get(end)).isEmpty()
        && steps.get(end).after() == steps.get(first).after()) {
      end++;
    }
    return Math.max(first, end - 1);
  }

  private String summary() {
    long mistakes = count(Step::isMistake);
    long unproven = count(step -> step.mistake().isEmpty());
    String none = unproven == 0 ? "No mistakes" : "No one move is proven a mistake";
    List<String> found =
        new ArrayList<>(List.of(mistakes == 0 ? none : Words.count(mistakes, "mistake")));
    for (Miss miss : Miss.values()) {
      long misses = count(step -> !step.isMistake() && step.missed().equals(Optional.of(miss)));
      if (misses > 0) {
        found.add(Words.count(misses, "missed " + Words.of(miss)));
      }
    }
    String rest = "; " + Words.count(unproven, "move") + " not judged (" + Phrases.MORE_TIME + ")";
    return Words.and(found) + (unproven == 0 ? "" : rest) + ".";
  }

  /** For a game that is won, or proven to be: from which move on, and by which line. */
  private Optional<String> howItIsWon() {
    List<Step> steps = review.steps();
    Optional<Mark> winner = steps.get(steps.size() - 1).after().winner();
    if (winner.isEmpty()) {
      return Optional.empty();
    }
    int first = review.decisiveStep();
    if (first < 0) {
      return Optional.of(
          "%2$s was lost %3$s: with best play %1$s wins, whatever %2$s does."
              .formatted(winner.get(), winner.get().other(), Phrases.sinceTheOutset(game)));
    }
    Board end = boardBefore(first + 1);
    for (Move move : review.winningLine()) {
      end = end.with(move.mark(), move.cell());
    }
    String move = game.numberOf(first) + ", " + CellNames.NUMBERS.of(steps.get(first).move());
    String line =
        review.winningLine().isEmpty()
            ? ""
            : ". By force: " + CellNames.NUMBERS.of(review.winningLine());
    String stop = end.verdict().isFinishedGame() ? "." : "...";
    return Optional.of(winner.get() + "'s win is proven after move " + move + line + stop);
  }

  private Optional<String> whereItCouldHoldOut() {
    List<Integer> hasty = review.hastyDefences();
    if (hasty.isEmpty()) {
      return Optional.empty();
    }
    Mark loser = review.steps().get(hasty.get(0)).move().mark();
    String numbers = Words.and(hasty.stream().map(game::numberOf).toList());
    String moves = (hasty.size() == 1 ? "move " : "moves ") + numbers;
    return Optional.of(loser + " could have held out longer at " + moves + ".");
  }

  private String describe(Review.HiddenMistake hidden) {
    return "The value went from '%s' to '%s', so %s made a mistake among moves %s to %s."
        .formatted(
            Phrases.of(Value.of(hidden.from())),
            Phrases.of(Value.of(hidden.to())),
            hidden.loser(),
            game.numberOf(hidden.first()),
            game.numberOf(hidden.last()));
  }

  private String lookAt(int index, String what) {
    String before = BoardNotation.format(boardBefore(index));
    return "To see the position before " + what + ":\n  analyze " + before;
  }

  private Board boardBefore(int index) {
    return review.boardBefore(index, game.board());
  }

  private Optional<Integer> firstWhere(Predicate<Step> test) {
    return review.steps().stream().filter(test).findFirst().map(review.steps()::indexOf);
  }

  private long count(Predicate<Step> test) {
    return review.steps().stream().filter(test).count();
  }
}
