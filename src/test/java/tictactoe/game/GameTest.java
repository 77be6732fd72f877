package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.Boards.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.engine.ComputerPlayer;
import tictactoe.engine.Level;
import tictactoe.engine.SearchMonitor;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Move;
import tictactoe.rules.Refusal;

class GameTest {
  private final Game game =
      new Game(
          new ComputerPlayer(SearchMonitor.NONE),
          () -> Optional.of(Seed.random()),
          new StartingRules());

  private static Settings against(Mark computer) {
    return new Settings(Geometry.CLASSIC, Optional.of(computer), Level.HARD, new Seed(0, false));
  }

  @Test
  void aMoveAndItsReplyAreOneStep() {
    assertThat(game.start(against(Mark.O)).plays()).isEmpty();
    Turn turn = game.move(new Cell(1));
    assertThat(turn.plays())
        .map(Turn.Play::move)
        .containsExactly(new Move(Mark.X, new Cell(1)), new Move(Mark.O, new Cell(5)));
    assertThat(turn.plays()).map(Turn.Play::byComputer).containsExactly(false, true);
    assertThat(game.state().lastMove()).contains(new Cell(5));
    game.undo();
    assertThat(game.state().board()).isEqualTo(board("........."));
    assertThat(game.state().lastMove()).isEmpty();
    game.redo();
    assertThat(game.state().moves()).isEqualTo(Boards.cells(1, 5));
  }

  @Test
  void aComputerXOpensAndThatCannotBeUndone() {
    game.move(new Cell(1));
    assertThat(game.start(against(Mark.X)).plays()).hasSize(1);
    assertThatThrownBy(game::undo).hasMessageContaining("nothing to undo");
  }

  @Test
  void theComputerRepliesToItsOwnMoveForTheHuman() {
    game.start(against(Mark.O));
    assertThat(game.computerMove().plays()).hasSize(2).allMatch(Turn.Play::byComputer);
  }

  @Test
  void anEditRestartsTheMovesAndNeverStartsTheComputer() {
    game.start(against(Mark.O));
    game.move(new Cell(1));
    game.put(Optional.empty(), new Cell(5));
    assertThat(game.state().start()).isEqualTo(board("x........"));
    assertThat(game.state().moves()).isEmpty();
    assertThat(game.state().isComputersTurn()).isTrue();
    game.put(Optional.of(Mark.X), new Cell(2));
    game.put(Optional.empty(), new Cell(1));
    assertThat(game.state().board()).isEqualTo(board(".x......."));
    assertThat(game.move(new Cell(9)).plays())
        .map(Turn.Play::move)
        .containsExactly(new Move(Mark.O, new Cell(9)));
  }

  @Test
  void aNewStepDropsWhatCouldBeRedone() {
    game.move(new Cell(1));
    game.move(new Cell(2));
    game.undo();
    game.undo();
    game.move(new Cell(3));
    assertThatThrownBy(game::redo).hasMessageContaining("nothing to redo");
  }

  @Test
  void theLastThousandStepsAreKept() {
    for (int step = 1; step <= 1_005; step++) {
      game.setBoard(Boards.ALL.get(step));
    }
    for (int step = 0; step < 1_000; step++) {
      game.undo();
    }
    assertThat(game.state().board()).isEqualTo(Boards.ALL.get(5));
    assertThatThrownBy(game::undo).isInstanceOf(Refusal.class);
  }

  @Test
  void aRematchKeepsOnlyAChosenSeed() {
    Seed first = game.state().settings().seed();
    assertThat(game.start(game.state().settings()).state().settings().seed()).isNotEqualTo(first);
    Settings chosen =
        new Settings(Geometry.CLASSIC, Optional.empty(), Level.EASY, new Seed(77, true));
    assertThat(game.start(chosen).state().settings()).isEqualTo(chosen);
  }

  @Test
  void aCancelledReplyTakesTheMoveWithIt() {
    Game slow =
        new Game(
            new ComputerPlayer(
                nodes -> {
                  throw new Refusal("Cancelled");
                }),
            Optional::empty,
            new StartingRules());
    GameState before =
        slow.start(
                new Settings(Geometry.of(8, 8), Optional.of(Mark.O), Level.HARD, new Seed(0, true)))
            .state();
    assertThatThrownBy(() -> slow.move(new Cell(28))).hasMessage("Cancelled");
    assertThat(slow.state()).isSameAs(before);
  }

  @Test
  void tryingOutLeavesTheStepsAlone() {
    game.move(new Cell(1));
    game.undo();
    List<Turn> tried = new ArrayList<>();
    game.tryOut(() -> tried.add(game.start(against(Mark.X))));
    assertThat(tried).hasSize(1);
    game.redo();
    assertThat(game.state().board()).isEqualTo(board("x........"));
  }
}
