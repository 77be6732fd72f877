package tictactoe;

import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_USE_FIELD_INJECTION;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final List<String> LAYERS =
      List.of(
          "rules",
          "notation",
          "search",
          "engine",
          "game",
          "files.store",
          "files.records",
          "files.boards",
          "files.games",
          "files",
          "report",
          "report.picture",
          "keeping",
          "grading",
          "command",
          "shell.syntax",
          "shell.source",
          "shell.spring",
          "shell.terminal",
          "shell");

  /** Each is a promise to users, so adding one here is a decision. Other packages are internal. */
  private static final String PUBLIC_TYPES =
      """
      command: Asides Cancelled FileNames Input Purpose RuleOptions Tally Traits Verbatim
      engine: Analysis Budget Census ComputerPlayer GameTree Goal Grading Hint Level
        Listing Outcome Reason Remark Review SearchMonitor Solution Solver Value
      files: BoardFile FileProblem Lines PictureFile SavedGame
      game: Game GameState Opening Score Seed SeedSource SessionScope Settings Turn
      notation: BadText BoardNotation CellNotation Excerpt Numbers Scan Size Words
      report: AnalysisReport BoardReport CensusReport Columns GradedRow Headed HintReport
        Json JudgedRow Message Output Phrases PositionRow PuzzleReport ReplayedRow Report
        ReviewReport ScoreReport SolutionReport Streams Style TreeReport TurnReport
        VerdictReport
      rules: Board Cell Flaw Geometry Line Mark Move Position Refusal Result Symmetry
        TakenCell UnplayableBoard Verdict
      shell: Shell SystemStreams
      """;

  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          // Spring's generated classes have these in their names.
          .withImportOption(location -> !location.contains("__") && !location.contains("CGLIB"))
          .importPackages("tictactoe");

  @Test
  void everyPackageHasItsPlaceAmongTheLayers() {
    assertThat(MAIN.stream().map(JavaClass::getPackageName).distinct())
        .filteredOn(name -> !name.equals("tictactoe"))
        .containsExactlyInAnyOrderElementsOf(
            LAYERS.stream().map(name -> "tictactoe." + name).toList());
  }

  @Test
  void onlyThePromisedTypesArePublic() {
    for (String entry : PUBLIC_TYPES.split("\n(?! )", 0)) {
      List<String> words = List.of(entry.split(":?\\s+", 0));
      assertThat(MAIN.getPackage("tictactoe." + words.get(0)).getClasses())
          .filteredOn(
              type ->
                  type.isTopLevelClass() && !type.isArray() && type.getModifiers().contains(PUBLIC))
          .map(JavaClass::getSimpleName)
          .containsExactlyInAnyOrderElementsOf(words.subList(1, words.size()));
    }
  }

  @Test
  void importsPointOneWay() {
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      String[] later =
          LAYERS.stream().skip(i + 1).map(name -> "tictactoe." + name).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage("tictactoe." + LAYERS.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(MAIN);
    }
  }

  @Test
  void theCoreNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAnyPackage(
            "tictactoe.rules", "tictactoe.notation", "tictactoe.search", "tictactoe.engine")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("", "java..", "org.jspecify..", "tictactoe..")
        .check(MAIN);
  }

  @Test
  void recordsKnowNothingOfTheGame() {
    noClasses()
        .that()
        .resideInAPackage("tictactoe.files.records")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "tictactoe\\.(rules\\.(?!Refusal)|engine|game|notation\\.(Board|Cell|Scan)).*")
        .check(MAIN);
  }

  @Test
  void nothingPrintsPastOutput() {
    noClasses()
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .check(MAIN);
  }

  @Test
  void beansAreInjectedByConstructor() {
    NO_CLASSES_SHOULD_USE_FIELD_INJECTION.check(MAIN);
  }
}
