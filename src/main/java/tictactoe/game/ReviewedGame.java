package tictactoe.game;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.Review;
import tictactoe.rules.Mark;

/** A game with its review, for finding what to try again. The computer's moves are passed over. */
public record ReviewedGame(GameState state, Review review) {
  public List<ReviewedMove> ownMoves() {
    return state.ownMoveNumbers().stream().map(this::move).toList();
  }

  /** The moves that are proven to have given away a win or a draw. */
  public List<ReviewedMove> mistakes() {
    return ownMoves().stream().filter(move -> move.step().isMistake()).toList();
  }

  /** The numbers of the moves at which a person, lost all along, could have held out longer. */
  public List<Integer> hastyDefences() {
    return review.hastyDefences().stream()
        .map(state::numberOf)
        .filter(state.ownMoveNumbers()::contains)
        .toList();
  }

  public ReviewedMove move(int number) {
    int index = state.moveNumbers().indexOf(number);
    return new ReviewedMove(
        number, review.boardBefore(index, state.board()), review.steps().get(index));
  }

  /**
   * Where time ran out, the review may still show that a person let the game slip: among some
   * moves, or by the one after which it is proven lost. This is their last move up to there.
   */
  public Optional<ReviewedMove> turningPoint() {
    List<Review.Step> steps = review.steps();
    Optional<Mark> winner =
        steps.isEmpty() ? Optional.empty() : steps.get(steps.size() - 1).after().winner();
    return review.hiddenMistakes().stream()
        .flatMap(hidden -> lastMoveOf(hidden.loser(), hidden.last()).stream())
        .findFirst()
        .or(() -> winner.flatMap(mark -> lastMoveOf(mark.other(), review.decisiveStep())));
  }

  private Optional<ReviewedMove> lastMoveOf(Mark side, int lastIndex) {
    return ownMoves().stream()
        .filter(move -> move.step().move().mark() == side)
        .filter(move -> move.number() <= state.numberOf(lastIndex))
        .reduce((earlier, later) -> later)
        .filter(move -> move.step().mistake().isEmpty());
  }
}
