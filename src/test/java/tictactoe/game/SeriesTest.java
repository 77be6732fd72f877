package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.engine.ComputerPlayer;
import tictactoe.engine.Level;
import tictactoe.engine.SearchMonitor;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;

class SeriesTest {
  private static final int[] STARTER_WINS = {1, 4, 2, 5, 3};
  private static final int[] DRAWN = {1, 5, 2, 3, 7, 4, 6, 8, 9};

  private final Game game =
      new Game(new ComputerPlayer(SearchMonitor.NONE), Optional::empty, new StartingRules());

  @Test
  void theSidesTakeTurnsToStartAndFinishedGamesCount() {
    play(STARTER_WINS);
    game.again(game.series().settings());
    play(STARTER_WINS);
    game.again(game.series().settings());
    play(DRAWN);
    game.again(game.series().settings());
    play(5);
    game.rematch(game.state().settings());

    assertThat(game.state().score()).isEqualTo(new Score(1, 1, 1));
    assertThat(game.state().board().verdict().turn()).contains(Mark.O);
  }

  @Test
  void undoTakesAGameBack() {
    play(STARTER_WINS);
    game.undo();
    assertThat(game.state().score()).isEqualTo(Score.NONE);
    game.redo();
    assertThat(game.state().score()).isEqualTo(new Score(1, 0, 0));
  }

  @Test
  void anEditKeepsTheScoreButItsGameDoesNotCount() {
    play(STARTER_WINS);
    game.put(Optional.empty(), new Cell(3));
    play(3);
    assertThat(game.state().score()).isEqualTo(new Score(1, 0, 0));
  }

  @Test
  void newSettingsOrALoadStartTheScoreAnew() {
    play(STARTER_WINS);
    game.load(GameState.startingFrom(Boards.board("x........"), Settings.DEFAULT, Score.NONE));
    assertThat(game.state().score()).isEqualTo(Score.NONE);
    game.undo();
    assertThat(game.start(Settings.DEFAULT).state().score()).isEqualTo(Score.NONE);
  }

  @Test
  void theGamesOfASeriesDifferAndReplay() {
    assertThat(openings()).isEqualTo(openings());
    assertThat(Set.copyOf(openings())).hasSizeGreaterThan(5);
  }

  private List<List<Cell>> openings() {
    game.start(new Settings(Geometry.CLASSIC, Optional.of(Mark.O), Level.HARD, new Seed(0, false)));
    return Stream.generate(() -> game.again(game.series().settings()).state().moves())
        .limit(30)
        .toList();
  }

  private void play(int... cells) {
    Boards.cells(cells).forEach(game::move);
  }
}
