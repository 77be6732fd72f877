package tictactoe.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.engine.Analysis;
import tictactoe.engine.Budget;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solver;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;

class AnalysisReportTest {
  @Test
  void everyClassicAnalysisFitsTheScreenWhole() {
    for (Position position : Boards.LIVE) {
      assertThat(fittedText(position, Long.MAX_VALUE)).doesNotContain("--all");
    }
  }

  @Property(tries = 120, seed = "9")
  void anyAnalysisFitsTheScreen(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry geometry = Boards.randomGeometry(random);
    int free = Math.max(2, geometry.cellCount() - random.nextInt(14));
    Boards.randomPosition(geometry, free, random)
        .ifPresent(position -> fittedText(position, 1L << random.nextInt(16)));
  }

  @ParameterizedTest
  @CsvSource({"4, 16, 3", "4, 9, 3", "5, 12, 3", "6, 10, 3", "7, 9, 4", "16, 4, 3"})
  void soDoesOneOfAnOblong(int rows, int columns, int inARow) {
    assertThat(fittedText(Boards.empty(rows, columns, inARow), 100_000)).contains("X wins");
  }

  @Test
  void allGivesEveryMoveALine() {
    Position position = Boards.empty(8, 8, 5);
    Analysis analysis = analyze(position, 10);
    assertThat(new AnalysisReport(position, analysis, true).text(Style.PLAIN, 80).lines())
        .filteredOn(line -> line.matches("  [0-9]+ +unknown .*"))
        .hasSize(64);
    assertThat(new AnalysisReport(position, analysis, false).text(Style.PLAIN, 80))
        .containsOnlyOnce("unknown")
        .contains("Guesses, not proven best: 28, 29 or 36.");
  }

  @Test
  void cellsThatAreOnlyCountedCanBeSeen() {
    assertThat(fittedText(Boards.empty(4, 4, 4), Long.MAX_VALUE))
        .contains("16 cells", "'analyze --all' names every cell");
  }

  @Test
  void noCellIsStarredWhereEveryMoveLoses() {
    assertThat(fittedText(Boards.position("xo..x...."), Long.MAX_VALUE))
        .contains("Every move loses; 9 holds out longest.")
        .doesNotContain("*");
  }

  private static String fittedText(Position position, long nodes) {
    AnalysisReport report = new AnalysisReport(position, analyze(position, nodes), false);
    String text = report.text(Style.PLAIN, 80);
    String lettered = report.text(Style.MONOCHROME, 80);
    for (String each : List.of(text, lettered)) {
      assertThat(each.lines())
          .as(each)
          .hasSizeLessThanOrEqualTo(23)
          .allMatch(line -> line.length() <= 80);
    }
    assertThat(
            report
                .text(Style.COLOUR, 80)
                .lines()
                .map(line -> line.replaceAll("\u001b\\[[0-9;]*m", "").stripTrailing()))
        .containsExactlyElementsOf(lettered.lines().toList());
    return text;
  }

  private static Analysis analyze(Position position, long nodes) {
    return new Solver(position.geometry())
        .analyze(position, Budget.ofNodes(nodes, SearchMonitor.NONE));
  }
}
