package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Boards.board;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.Boards;
import tictactoe.Minimax;

class VerdictTest {
  private static final List<String> LINES =
      List.of("1-2-3", "1-4-7", "1-5-9", "2-5-8", "3-5-7", "3-6-9", "4-5-6", "7-8-9");

  @ParameterizedTest
  @EnumSource
  void judgesEveryBoardAsAPlainReferenceDoes(Mark first) {
    Geometry geometry = Geometry.CLASSIC.withFirst(first);
    Set<Board> reached = reachedByPlay(geometry);
    assertThat(Boards.all(geometry)).hasSize(19_683);
    assertThat(reached).hasSize(5_478);
    assertThat(Boards.LIVE).hasSize(2 * 4_520);
    for (Board board : Boards.all(geometry).toList()) {
      List<String> xs = linesHeld(board, Mark.X);
      List<String> os = linesHeld(board, Mark.O);
      Result result = board.free() == 0 ? Result.DRAW : Result.NONE;
      if (!xs.isEmpty() || !os.isEmpty()) {
        result = xs.isEmpty() ? Result.O : os.isEmpty() ? Result.X : Result.BOTH;
      }
      boolean live = result == Result.NONE && reached.contains(board);

      Verdict verdict = board.verdict();
      assertThat(verdict.result()).isEqualTo(result);
      assertThat(verdict.lines().subList(0, xs.size())).map(Line::toString).isEqualTo(xs);
      assertThat(verdict.lines().stream().skip(xs.size())).map(Line::toString).isEqualTo(os);
      assertThat(verdict.isReachable()).isEqualTo(reached.contains(board));
      assertThat(verdict.turn())
          .isEqualTo(
              Optional.of(board.freeCount() % 2 == 1 ? first : first.other()).filter(any -> live));
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 5, 2", "5, 2, 3", "2, 6, 3", "3, 3, 2"})
  void knowsWhichOblongBoardsAreReachable(int rows, int columns, int inARow) {
    Geometry geometry = Geometry.of(rows, columns, inARow);
    Set<Board> reachable = new HashSet<>();
    for (long xs = 0; xs <= geometry.allCells(); xs++) {
      for (long os = 0; os <= geometry.allCells(); os++) {
        if ((xs & os) == 0 && new Board(geometry, xs, os).verdict().isReachable()) {
          reachable.add(new Board(geometry, xs, os));
        }
      }
    }
    assertThat(reachable.equals(reachedByPlay(geometry))).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "o........, O has more marks",
    "xx......., X is two or more marks ahead",
    "xxxooo..., both players have a line",
    "xxxoo.o.., play went on",
    "oooxx.x.x, play went on"
  })
  void saysWhyNoGameReachesABoard(String cells, String flaw) {
    assertThat(board(cells).verdict().flaw().orElseThrow()).startsWith(flaw);
  }

  @ParameterizedTest
  @CsvSource({
    "4, 4, 3, ..xx/x.../oo../...., ''",
    "4, 4, 3, .ox./ox../x.../...., 3-6-9",
    "4, 4, 3, xx.x/oo../..../...., ''",
    "4, 4, 3, xxxx/oo../o.../...., 1-2-3-4",
    "2, 8, 3, xxx.xxx./oo.oo.o., 1-2-3 5-6-7",
    "3, 2, 2, xx/x./.., 1-2 1-3 2-3"
  })
  void findsUnbrokenRunsThatStayOnTheBoard(
      int rows, int columns, int inARow, String cells, String lines) {
    Verdict verdict = board(Geometry.of(rows, columns, inARow), cells).verdict();
    assertThat(String.join(" ", verdict.lines().stream().map(Line::toString).toList()))
        .isEqualTo(lines);
  }

  @Test
  void aFlawNamesTheOtherStarterOnlyWhereThatWouldHelp() {
    Geometry oFirst = Geometry.CLASSIC.withFirst(Mark.O);
    assertThat(board("o........").whyUnreachable()).get().asString().endsWith("--first o");
    assertThat(board(oFirst, "x........").whyUnreachable())
        .get()
        .asString()
        .startsWith("X has more")
        .endsWith("--first x");
    assertThat(board(oFirst, "oo.......").whyUnreachable())
        .get()
        .asString()
        .startsWith("O is two")
        .doesNotContain("--first");
  }

  private static List<String> linesHeld(Board board, Mark mark) {
    return LINES.stream()
        .filter(
            line ->
                line.chars()
                    .filter(Character::isDigit)
                    .allMatch(digit -> new Cell(digit - '0').isIn(board.marksOf(mark))))
        .toList();
  }

  private static Set<Board> reachedByPlay(Geometry geometry) {
    Set<Board> reached = new HashSet<>();
    play(Board.empty(geometry), geometry.first(), reached);
    return reached;
  }

  private static void play(Board board, Mark mover, Set<Board> reached) {
    if (reached.add(board)) {
      for (Cell cell : Cell.allIn(board.free())) {
        if (Minimax.completesLine(board, mover, cell)) {
          reached.add(board.with(mover, cell));
        } else {
          play(board.with(mover, cell), mover.other(), reached);
        }
      }
    }
  }
}
