package tictactoe.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.Outcome;
import tictactoe.engine.Reason;
import tictactoe.engine.Remark;
import tictactoe.engine.Review.Miss;
import tictactoe.engine.Review.Step;
import tictactoe.engine.Value;
import tictactoe.game.GameState;
import tictactoe.game.Task;
import tictactoe.notation.Words;

/**
 * What a player is told of a move after {@code retry}, or of a slip in a puzzle.
 *
 * @param played the move that it is tried in place of; in a puzzle, the slip itself
 * @param reply the move that is on the board after it, if one is
 */
public record TryReport(Step played, Step attempt, Optional<Step> reply, GameState state)
    implements Report {
  /** Whether it does what was asked, if that is proven either way. */
  public Optional<Boolean> succeeds() {
    return task().isMetBy(attempt);
  }

  @Override
  public String text(Style style, int width) {
    CellNames names = new CellNames(state.settings().geometry(), style);
    String cell = names.of(attempt.move().cell());
    return succeeds()
        .map(good -> good ? praise(cell, names) : objection(cell, names))
        .orElseGet(() -> unproven(cell) + "; 'review' searches longer.");
  }

  @Override
  public Json json() {
    return new Message(text(Style.PLAIN, Screen.WIDTH)).json();
  }

  private Task task() {
    return Task.at(played, state.isPuzzle());
  }

  private String praise(String cell, CellNames names) {
    return switch (task()) {
      case QUICKEST_WIN -> "Well done: %s holds the win, and wins soonest.".formatted(cell);
      case LONGEST_DEFENCE -> "Well done: %s holds out longest.%s".formatted(cell, gain(names));
      // The try may be the first to prove that there was nothing to hold.
      case SOUND_MOVE ->
          attempt.wasLost()
              ? "Playing %s is no mistake, as every move loses here.".formatted(cell)
              : "Well done: %s holds the %s.".formatted(cell, StepText.stake(attempt.before()));
    };
  }

  /** As in "X needs 3 moves to win after it, but only 2 after 7.", on a line of its own. */
  private String gain(CellNames names) {
    if (!played.isHastyDefence() || !played.value().isExact() || !attempt.value().isExact()) {
      return "";
    }
    return "\n%s needs %s moves to win after it, but only %s after %s."
        .formatted(
            attempt.move().mark().other(),
            Phrases.winnersMoves(attempt.value()),
            Phrases.winnersMoves(played.value()),
            names.of(played.move().cell()));
  }

  private String objection(String cell, CellNames names) {
    if (attempt.isMistake()) {
      return "Playing %s gives the %s away%s"
          .formatted(cell, StepText.stake(attempt.before()), why(names));
    }
    if (attempt.missed().isPresent()) {
      Miss miss = attempt.missed().get();
      String rest = miss == Miss.WIN ? ": another move ends the game at once." : why(names);
      return "Playing %s misses a %s%s".formatted(cell, Words.of(miss), rest);
    }
    if (attempt.wasLost()) {
      return "Playing %s loses sooner than need be%s".formatted(cell, why(names));
    }
    return attempt.isSlowWin()
        ? "Playing %s still wins, but there is a quicker way.".formatted(cell)
        : "No win is proven after %s, and there is a quicker way.".formatted(cell);
  }

  private String unproven(String cell) {
    if (attempt.mistake().isPresent()) {
      String aim = attempt.wasLost() ? "the longest defence" : "the quickest win";
      return "It is not proven whether %s is %s".formatted(cell, aim);
    }
    if (attempt.before() != Outcome.UNKNOWN) {
      return "No %s is proven after %s".formatted(StepText.stake(attempt.before()), cell);
    }
    return attempt.after() == Outcome.UNKNOWN
        ? "Nothing is proven about " + cell
        : "After %s it is '%s', but what the other moves are worth is not proven"
            .formatted(cell, Phrases.of(Value.of(attempt.after())));
  }

  /** It starts with the reply that is on the board, so that it can be followed there. */
  private String why(CellNames names) {
    if (reply.isEmpty()) {
      return ": " + ownReason(names);
    }
    Step answer = reply.get();
    String move = names.of(answer.move());
    if (answer.after() == attempt.after()) {
      return ". " + move + " " + whatItDoes(answer, names);
    }
    String mover =
        state.settings().computer().isPresent() ? "you" : attempt.move().mark().toString();
    String lead =
        answer.after() == Outcome.UNKNOWN
            ? ". It is not proven that %s makes use of that".formatted(move)
            : ". But %s lets %s off".formatted(move, mover);
    return answer.best().isEmpty()
        ? lead + "; against the best reply, " + ownReason(names)
        : "%s; %s could have played %s."
            .formatted(lead, answer.move().mark(), StepText.some(answer.best(), names));
  }

  private static String whatItDoes(Step answer, CellNames names) {
    Reason reason = answer.reason();
    if (answer.after() != Outcome.DRAW) {
      return Screen.sentence(ReasonText.of(reason, names));
    }
    return reason.remarks().stream()
        .filter(Remark.Blocks.class::isInstance)
        .map(block -> ReasonText.of(new Reason(reason.opponent(), List.of(block)), names) + " and ")
        .collect(joining("", "", "leaves only a draw."));
  }

  /** "Holds" is the word for a good try, so a win that is thrown away does not "hold the draw". */
  private String ownReason(CellNames names) {
    return Screen.sentence(ReasonText.clause(attempt.reason(), names, "leaves a draw"));
  }
}
