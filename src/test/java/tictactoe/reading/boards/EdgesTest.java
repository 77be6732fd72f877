package tictactoe.reading.boards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.files.Lines;
import tictactoe.reading.Column;
import tictactoe.reading.Format;
import tictactoe.reading.ReadLog;
import tictactoe.rules.Geometry;

/** Where reading stops, waits or refuses: each limit from both sides, and missing keys. */
class EdgesTest {
  private static final String BOARD = "x...o...x";
  private static final String OBJECT = "{\"board\":\"" + BOARD + "\"}";

  private final List<FoundBoard> found = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();

  @Test
  void aLineHoldsTenThousandCharacters() {
    String longest = BOARD + "," + "n".repeat(9_990);
    assertThat(read("f", longest + "\n" + longest + "n\n" + longest).stop())
        .contains("f:2: A line may hold at most 10,000 characters. The rest is not read.");
    assertThat(found).hasSize(1);
  }

  @Test
  void theFirstBoardComesWithinTenThousandLines() {
    assertThat(read("f", "a title\n".repeat(9_999) + BOARD).records()).isEqualTo(1);
    assertThatThrownBy(() -> read("f", "a title\n".repeat(10_000) + BOARD))
        .hasMessageContaining("f:10000: The search ends here. The rest is not read.");
  }

  @Test
  void theFirstBoardComesWithinThreeHundredThousandCharacters() {
    String title = "a title of".repeat(100) + "\n";
    assertThat(read("f", title.repeat(299) + BOARD).records()).isEqualTo(1);
    assertThatThrownBy(() -> read("f", title.repeat(300) + BOARD))
        .hasMessageContaining("f:300: The search ends here.");
  }

  @Test
  void aQuoteThatStaysOpenTooLongIsAStray() {
    String row = BOARD + ",a\n";
    assertThat(read("f", BOARD + ",\"open\n" + row.repeat(9_000) + BOARD + ",5\"").records())
        .isEqualTo(9_001);
    assertThat(faults).singleElement().asString().startsWith("f:1: A quote opens here");
  }

  @Test
  void faultsBeforeTheFirstBoardWaitOnlyUpToALimit() {
    assertThat(read("f.jsonl", "\"oops\"\n".repeat(10_005) + OBJECT).faults()).isEqualTo(10_005);
    assertThat(faults).hasSize(10_001);
    assertThat(faults.get(9_999)).doesNotContain("only counted");
    assertThat(faults.get(10_000)).endsWith("only counted.");
  }

  @Test
  void aLongListGivesEachBoardOnce() {
    read("f.json", "[" + ("\"" + BOARD + "\",").repeat(2_500) + "\"x........\"]");
    assertThat(found).hasSize(2_501);
    assertThat(faults).isEmpty();
  }

  @Test
  void aBadLineOfJsonTakesBackOnlyItsOwnBoards() {
    read("f.jsonl", OBJECT + "\noops\n[" + OBJECT + "," + OBJECT + ",\n" + OBJECT);
    assertThat(found).map(FoundBoard::line).containsExactly(1L, 4L);
    assertThat(faults)
        .map(fault -> fault.split(" ", 2)[0])
        .containsExactly("f.jsonl:2:", "f.jsonl:3:");
  }

  @Test
  void jsonLinesMayStartWithABrokenOne() {
    read("f.jsonl", "{\"board\":\n" + OBJECT);
    assertThat(found).map(FoundBoard::line).containsExactly(2L);
  }

  @Test
  void aDocumentOverSeveralLinesIsReadWhateverItsName() {
    read("f.jsonl", "[\n" + OBJECT + "\n]");
    assertThat(found).hasSize(1);
    assertThat(faults).isEmpty();
  }

  @Test
  void aMissingKeyIsNamed() {
    assertThatThrownBy(() -> read("f.json", "{\"id\":1}"))
        .hasMessageContaining("No object has the key 'board'.");
    assertThatThrownBy(() -> read("f.json", OBJECT, Optional.of(Column.parse("move"))))
        .hasMessageContaining("There is no key 'move' here.");
  }

  @Test
  void anAnswerGivenTwiceIsAFault() {
    String twice = OBJECT.replace("}", ",\"move\":2,\"Move\":3}");
    assertThatThrownBy(() -> read("f.json", twice, Optional.of(new Column("move"))))
        .hasMessageContaining("f.json:1: The key 'move' is given twice.");
  }

  @Test
  void aBackwardRangeIsRefusedBeforeAnythingIsRead() {
    assertThatThrownBy(() -> Column.parse("10-2")).hasMessageContaining("the lower number first");
  }

  private ReadLog<FoundBoard> read(String name, String text) {
    return read(name, text, Optional.empty());
  }

  private ReadLog<FoundBoard> read(String name, String text, Optional<Column> answer) {
    BoardParser boards = new BoardParser(Geometry.CLASSIC, Signs.USUAL);
    return new BoardReader(Format.ofName(name), boards, Optional.empty(), answer)
        .read(
            new Lines(new ByteArrayInputStream(text.getBytes(UTF_8)), name),
            found::add,
            faults::add);
  }
}
