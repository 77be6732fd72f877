package tictactoe;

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
import org.springframework.shell.core.command.annotation.CommandGroup;

class ArchitectureTest {
  private static final List<String> LAYERS =
      List.of(
          "rules",
          "notation",
          "search",
          "engine",
          "game",
          "files",
          "reading",
          "reading.boards",
          "reading.games",
          "report",
          "report.picture",
          "saving",
          "grading",
          "command.support",
          "shell.syntax",
          "shell.source",
          "shell.spring",
          "shell.terminal",
          "shell",
          "command");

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
  void theListingOfCommandIsTheListOfCommands() {
    classes()
        .that()
        .resideInAPackage("tictactoe.command")
        .and()
        .areTopLevelClasses()
        .and()
        .doNotHaveSimpleName("package-info")
        .should()
        .beAnnotatedWith(CommandGroup.class)
        .check(MAIN);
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
  void filesAndRecordsKnowNothingOfTheGame() {
    noClasses()
        .that()
        .resideInAnyPackage("tictactoe.files", "tictactoe.reading")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "tictactoe\\.(rules\\.(?!Refusal)|engine|game|notation\\.(Board|Cell|Move|Scan)).*")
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
