package tictactoe.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import tictactoe.Boards;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.search.Search.Answer;

/** Compares a prover with {@link Search} on boards that are too open for a plain search. */
final class OpenBoards {
  private static final int POSITIONS = 40;
  private static final int NODES = 30_000;

  private OpenBoards() {}

  /** Checks answers and moves, and returns how many of them both could give. */
  static int answersCheckedBySearch(Prover prover, Geometry geometry, int free) {
    Search search = new Search(geometry, Memory.FIXED);
    Random random = new Random(7);
    List<Position> positions =
        Stream.generate(() -> Boards.randomPosition(geometry, free - random.nextInt(4), random))
            .limit(POSITIONS)
            .flatMap(Optional::stream)
            .toList();
    int checked = 0;
    for (Position position : positions) {
      for (Mark attacker : Mark.values()) {
        Answer answer = askInSlices(prover, position, attacker);
        Answer truth = askToTheEnd(search, position, attacker);
        if (answer != Answer.UNDECIDED && truth != Answer.UNDECIDED) {
          assertThat(answer).as("%s attacks in %s", attacker, position.board()).isEqualTo(truth);
          checked++;
        }
        if (answer == Answer.SUCCEEDS) {
          assertThat(prover.move() & position.board().free()).isNotZero();
          position
              .after(Cell.firstIn(prover.move()))
              .ifPresent(
                  next ->
                      assertThat(askToTheEnd(search, next, attacker))
                          .isNotEqualTo(Answer.SUCCEEDS));
        }
      }
    }
    return checked;
  }

  /** As the engine does, so what an interrupted search leaves behind is checked too. */
  private static Answer askInSlices(Prover prover, Position position, Mark attacker) {
    Answer answer = Answer.UNDECIDED;
    for (int slice = 8; slice < NODES && answer == Answer.UNDECIDED; slice *= 3) {
      answer = prover.ask(position, attacker, new CountedNodes(slice));
    }
    return answer;
  }

  private static Answer askToTheEnd(Search search, Position position, Mark attacker) {
    int free = position.board().freeCount();
    int plies = Search.isAttacking(free) == (attacker == position.turn()) ? free : free - 1;
    return search.ask(position, plies, new CountedNodes(NODES));
  }
}
