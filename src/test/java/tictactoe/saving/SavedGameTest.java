package tictactoe.saving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.Fuzz;
import tictactoe.engine.Level;
import tictactoe.game.GameState;
import tictactoe.game.Score;
import tictactoe.game.Seed;
import tictactoe.game.Settings;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Refusal;

class SavedGameTest {
  /** As the first release wrote it. It must load in every later one, so it never changes. */
  private static final Path FORMAT_1 = Path.of("src/test/resources/saved/format-1.json");

  @TempDir Path folder;

  @Test
  void format1Loads() {
    GameState state = load(FORMAT_1);
    Geometry geometry = Geometry.of(3, 4, 3);
    assertThat(state.settings())
        .isEqualTo(
            new Settings(
                geometry, Optional.of(Mark.O), Level.MEDIUM, new Seed(9_000_000_000L, true)));
    assertThat(state.start()).isEqualTo(Boards.board(geometry, "x.../..../...."));
    assertThat(state.moves()).isEqualTo(Boards.cells(6, 12));
    assertThat(state.board()).isEqualTo(Boards.board(geometry, "x.../.o../...x"));
  }

  @Test
  void format2LoadsAndIsWrittenWhereOStarted() {
    Path format2 = FORMAT_1.resolveSibling("format-2.json");
    GameState state = load(format2);
    assertThat(state.board())
        .isEqualTo(Boards.board(Geometry.CLASSIC.withFirst(Mark.O), "x...o...o"));
    SavedGame.save(state, folder.resolve("game.json"), false);
    assertThat(folder.resolve("game.json")).hasSameTextualContentAs(format2);
  }

  @Test
  void format3HasTheScoreOfTheEarlierGamesAndSaveStillLeavesItOut() {
    Path format3 = FORMAT_1.resolveSibling("format-3.json");
    GameState state = load(format3);
    assertThat(state.score()).isEqualTo(new Score(6, 2, 1));

    SavedGame.save(state, folder.resolve("game.json"), false);
    assertThat(folder.resolve("game.json"))
        .content()
        .contains("\"format\" : 1")
        .doesNotContain("xWins");
  }

  @Test
  void whatIsSavedLoadsWhole() {
    GameState impossible =
        GameState.startingFrom(Boards.board("xxxoooxxx"), Settings.DEFAULT, Score.NONE);
    for (GameState state : new GameState[] {impossible, load(FORMAT_1)}) {
      SavedGame.save(state, folder.resolve("game.json"), true);
      assertThat(load(folder.resolve("game.json")))
          .usingRecursiveComparison()
          .ignoringFields("origin")
          .isEqualTo(state);
    }
    assertThat(folder.resolve("game.json")).hasSameTextualContentAs(FORMAT_1);
    assertThat(folder.toFile().list()).containsExactly("game.json");
  }

  @Test
  void aByteOrderMarkAndWindowsLineEndsDoNoHarm() throws IOException {
    String text = "\ufeff" + Files.readString(FORMAT_1).replace("\n", "\r\n");
    assertThat(loadText(text).moves()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "format" : 1,  | "format" : 5, "x" : 0, | it has format 5, and this version reads up to 4
          "format" : 1   | "format" : 2           | 'first' is missing
          "rows" : 3     | "first":"o", "rows":3  | the field 'first' is unknown
          "format" : 1   | "format" : 0           | there is no format 0
          "format" : 1   | "format" : "1"         | 'format' must be a small whole number
          "rows" : 3,    | ``                     | 'rows' is missing
          "rows" : 3     | "rows" : 3.5           | 'rows' must be
          "rows" : 3     | "rows" : 30            | each side goes from 2 to 16
          "rows" : 3     | "rows" : 3, "rows" : 4 | a field is given twice at line 3
          "rows" : 3     | "rows" : 3, "note" : 4 | the field 'note' is unknown
          "rows" : 3,    | "rows" : 3             | not valid JSON at line 4
          "o"            | "q"                    | 'q' is not a seat
          "medium"       | "tough"                | use easy, medium or hard
          true           | 1                      | true or false
          x...........   | x..                    | Found 3 cells
          x...........   | xxx.oo......           | move 1 is illegal, as the board is finished
          6, 12          | 6, 6                   | move 2 is illegal, as cell 6 is taken
          6, 12          | 6, 13                  | move 2 must be a cell number from 1 to 12
          6, 12          | 0                      | move 1 must be a cell number
          6, 12          | null                   | move 1 must be a cell number
          }              | } {}                   | not valid JSON
          }              | ``                     | cut short
          """)
  void anEditedFileIsRefusedByCause(String original, String edit, String cause) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.json"), Files.readString(FORMAT_1).replace(original, edit));
    assertThatThrownBy(() -> load(file))
        .hasMessageStartingWith("Cannot load ")
        .hasMessageContaining(cause);
  }

  @Test
  void everyTruncationIsRefused() throws IOException {
    String text = Files.readString(FORMAT_1).strip();
    for (int length = 0; length < text.length(); length++) {
      String cut = text.substring(0, length);
      assertThatThrownBy(() -> loadText(cut))
          .as("%s characters", length)
          .hasMessageMatching(".*: it is (empty|cut short).*");
    }
  }

  @Test
  void whatIsNoSavedGameIsRefusedByCause() throws IOException {
    Path big =
        Files.writeString(folder.resolve("big"), Files.readString(FORMAT_1) + " ".repeat(1 << 20));
    Path deep = Files.writeString(folder.resolve("deep"), "[".repeat(100_000));
    assertThatThrownBy(() -> load(big)).hasMessageContaining("over 1 MiB");
    assertThatThrownBy(() -> load(deep)).hasMessageContaining("not valid JSON");
    assertThatThrownBy(() -> load(folder)).hasMessageContaining("it is a folder");
    assertThatThrownBy(() -> load(folder.resolve("none"))).hasMessageContaining("no such file");
  }

  @Test
  void onlyForceOverwrites() throws IOException {
    Path file = Files.writeString(folder.resolve("a.json"), "precious");
    GameState state = load(FORMAT_1);
    assertThatThrownBy(() -> SavedGame.save(state, file, false)).hasMessageContaining("--force");
    assertThatThrownBy(() -> SavedGame.save(state, folder, true))
        .hasMessageContaining("it is a folder");
    assertThatThrownBy(() -> SavedGame.save(state, folder.resolve("no/a.json"), true))
        .hasMessageContaining("no such file or folder");
    assertThat(file).hasContent("precious");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions")
  void overwritingSwapsTheFileAndKeepsLinksAndPermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("a.json"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    Path oldContent = Files.createLink(folder.resolve("old"), file);

    SavedGame.save(load(FORMAT_1), link, true);

    assertThat(link).isSymbolicLink().hasSameTextualContentAs(FORMAT_1);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
    assertThat(oldContent).as("never written to in place").hasContent("old");
  }

  @Test
  void linesEndInLfOnEverySystem() throws IOException {
    SavedGame.save(load(FORMAT_1), folder.resolve("a.json"), false);

    assertThat(Files.readString(folder.resolve("a.json"))).endsWith("}\n").doesNotContain("\r");
  }

  @Property(tries = 1500, seed = "11")
  void anyEditLoadsOrIsRefusedClearly(
      @ForAll @IntRange(max = 180) int at,
      @ForAll @IntRange(max = 9) int cut,
      @ForAll("text") String text)
      throws IOException {
    String edited =
        new StringBuilder(Files.readString(FORMAT_1)).replace(at, at + cut, text).toString();
    try {
      GameState state = loadText(edited);
      assertThat(state.start().freeCount() - state.board().freeCount())
          .isEqualTo(state.moves().size());
    } catch (Refusal refusal) {
      assertThat(refusal.getMessage()).matches(Fuzz::isFitToShow);
    }
  }

  private static GameState load(Path file) {
    return SavedGame.load(file, () -> {});
  }

  private static GameState loadText(String text) throws IOException {
    Path file = Files.createTempFile("game", ".json");
    try {
      return load(Files.write(file, text.getBytes(UTF_8)));
    } finally {
      Files.delete(file);
    }
  }

  @Provide
  Arbitrary<String> text() {
    return Fuzz.textWith("1", "null", "[", "{", "}", "]", ":", "1e999", "\\u0000", "")
        .map(text -> text.substring(0, Math.min(text.length(), 8)));
  }
}
