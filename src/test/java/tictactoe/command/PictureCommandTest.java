package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import tictactoe.Program;

class PictureCommandTest {
  @TempDir Path folder;

  @Test
  void theReadmesPictureIsWhatTheProductDraws() throws IOException {
    assertThat(draw("--depth 2"))
        .as("redraw it with: scripts/tictactoe picture docs/openings.svg --depth 2 --force")
        .isEqualTo(Files.readString(Path.of("docs/openings.svg")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          xxxoo....           | X's line
          xxxoooxx.           | Both players have won
          x...o...x --analyze | in 2
          xx.oo.... --analyze | now
          xx.oo.... --depth 2 | O wins in 1
          """)
  void isWellFormedAndSaysItsValuesInWords(String arguments, String words) throws Exception {
    String text = draw(arguments);
    Element svg =
        DocumentBuilderFactory.newDefaultNSInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(text)))
            .getDocumentElement();
    assertThat(svg.getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
    assertThat(svg.getElementsByTagName("title").item(0).getTextContent()).contains("3x3");
    assertThat(svg.getTextContent()).contains(words);
    assertThat(text).doesNotContain("href", "url(", "<style", "<script");
  }

  @Test
  void aCaptionInATreeIsTheValueOfItsBoard() throws IOException {
    assertThat(draw("xo....... --depth 1").split(">X wins in 2<", -1)).hasSize(4);
  }

  @Test
  void aScreenReaderIsToldWhatIsDrawn() throws IOException {
    assertThat(draw("", "moves 1 4 2 5 3"))
        .containsPattern(
            "<desc>.*X is in 1, 2 and 3. O is in 4 and 5. The last move was 3. X has the line 1-2-3.</desc>");
    assertThat(draw("x...o...x --analyze"))
        .containsPattern("<desc>.*If O plays 3 or 7: X wins in 2.*</desc>");
    assertThat(draw("--depth 2")).containsPattern("<desc>.*After X 1, O 5: draw.*</desc>");
  }

  @Test
  void onlyTheGamesOwnBoardHasALastMove() throws IOException {
    assertThat(draw("", "5")).contains("last move");
    assertThat(draw("....x....", "5")).doesNotContain("last move");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.png |                     | ends in .svg
          a.svg | --depth 4           | the most that fits is --depth 3
          a.svg | --depth 1 --analyze | not both
          a.svg | xxxoo.... --analyze | The game is over
          """)
  void aRefusalWritesNothing(String name, String arguments, String message) {
    String command = "picture \"" + folder.resolve(name) + "\" " + Objects.toString(arguments, "");
    assertThat(Program.feed(command).err()).contains(message);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void keepsAFileThatExistsAndSaysSoBeforeSearching() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.SVG"), "mine");
    assertThat(
            Program.call("--size", "8x8", "picture", file.toString(), "--analyze", "--time", "9999")
                .err())
        .contains("--force");
    assertThat(file).hasContent("mine");
  }

  private String draw(String arguments, String... moves) throws IOException {
    Path file = folder.resolve("picture.svg");
    String commands = String.join("\n", moves) + "\npicture --force \"" + file + "\" " + arguments;
    assertThat(Program.feed(commands).err()).isEmpty();
    return Files.readString(file);
  }
}
