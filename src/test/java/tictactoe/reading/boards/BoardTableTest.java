package tictactoe.reading.boards;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Fuzz;
import tictactoe.files.Lines;
import tictactoe.notation.BoardNotation;
import tictactoe.reading.Column;
import tictactoe.reading.Format;
import tictactoe.reading.ReadLog;
import tictactoe.rules.Geometry;

class BoardTableTest {
  private final List<String> boards = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "o.x...xo.",
        "game7   o.x...xo. 5",
        "7 o b x b b b x o b \"a, b\"",
        "\"Big\" game,o.x...xo.",
        "7,\"was; xo.......; before\",o.x...xo.,a;b",
        "7,o.x...xo.,true",
        "o,b,x,b,b,b,x,o,b,negative",
        "7;O;;X;;;;X;O;;1,5",
        "o,,x,,,,x,o,",
        "id 7\to\t\tx\t\t\t\tx\to\t\tb, or not",
        "\"7\",\"o\",\"\",\"x\",\"\",\"\",\"\",\"x\",\"o\",\"\"",
        "'o', 'b', 'x', 'b', 'b', 'b', 'x', 'o', 'b', 'it''s, fine'",
        "\"say \"\"x,o\"\"; or not\",\"o,.,x,.,.,.,x,o,.\"",
        "bob's game,o.x/.../xo.,,,,,,,,,,",
        "7;o,.,x,.,.,.,x,o,.;note",
        "o,.,x;.,.,.;x,o,.",
        "[\"o\",null,\"x\",null,null,null,\"x\",\"o\",null]",
        "7,\"o.x\n...\nxo.\",drawn in one field",
        "\"a note\n\n# that goes on\",o,b,x,b,b,b,x,o,b"
      })
  void findsTheBoardInARow(String row) {
    read(row);
    assertThat(boards).containsExactly("1:o.x...xo.");
    assertThat(faults).isEmpty();
  }

  @Test
  void skipsAndCountsWhatComesBeforeTheFirstBoard() {
    ReadLog<FoundBoard> log =
        read(
            "\ufeff% ARFF\r\nMy boards,,,,,,,,,\r\n----------------\r\n,,,,,,,,,\r\n@attribute a {x,o,b}\r\nboard,x,o\r\n\r\nx........\r\n# note\r\n ; ;\r\n.x.......");
    assertThat(log.faults()).isZero();
    assertThat(log.summary().toString()).contains("4 headings", "board,x,o");
    assertThat(boards).containsExactly("8:x........", "11:.x.......");
  }

  @Test
  void ignoresBytesThatAreNotUtf8InOtherColumns() {
    read(
        new Lines(new ByteArrayInputStream("caf\u00e9,x........".getBytes(ISO_8859_1)), "f"),
        Optional.empty());
    assertThat(boards).containsExactly("1:x........");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7,x...q...x",
        "x0x0x0x0.",
        "7,x...o...",
        "........",
        "xox",
        "7,\"X   O    \"",
        "7,x,o,e,e,e,e,e,e,e",
        "<x>,<x>,<x>,<o>,<o>,<e>,<e>,<e>,<e>",
        "b'x',b'x',b'x',b'o',b'o',b'b',b'b',b'b',b'b'",
        "7,100020001",
        "cells=[x,o,x,o,b,o,x,b,x],",
        "7,xx/ooo/x...",
        "x,o,x,o,?,o,x,b,x",
        "x,o,x",
        "x,o,x,o,b,o,x,b,x,o"
      })
  void aMistypedBoardIsNeverAHeader(String row) {
    assertThat(read(row + "\n....x....\n.x.......").faults()).isEqualTo(1);
    assertThat(faults).singleElement().asString().startsWith("f:1: ");
    assertThat(boards).containsExactly("2:....x....", "3:.x.......");
  }

  @Test
  void afterTheFirstBoardEveryRowMustHoldOne() {
    read("x........\ntotal,1\n.x.......");
    assertThat(faults).singleElement().asString().startsWith("f:2: 'total' is not a 3x3 board");
    assertThat(boards).hasSize(2);
  }

  @Test
  void aQuoteThatIsNeverClosedCostsOnlyItsOwnRow() {
    read(
        "x........,\"open\n.x.......\n..x......,\"closed\"\n...x.....,\"open to the end\n....x....");
    assertThat(boards).containsExactly("2:.x.......", "3:..x......", "5:....x....");
    assertThat(faults)
        .map(fault -> fault.substring(0, 12))
        .containsExactly("f:1: A quote", "f:4: A quote");
  }

  @Test
  void quotesThatNeverEndRefuseTheRest() {
    assertThat(read("7,x........\n" + "a\",\"\n".repeat(40_000)).stop().orElseThrow())
        .startsWith("f:2: Later quotes")
        .endsWith("The rest is not read.");
  }

  @Test
  void aColumnSettlesAnAmbiguousRow() {
    read(
        lines("winner,board\nx,o,,,,,,,,x,o\no,.x.......,..x......\n...x.....,7\n"),
        Optional.of(new Column("2")));
    assertThat(boards).containsExactly("2:o.......x", "3:.x.......");
    assertThat(faults).singleElement().asString().startsWith("f:4: ");
  }

  @Test
  void aFileWithNoBoardIsRefused() {
    assertThatThrownBy(() -> read("")).hasMessageStartingWith("No 3x3 board found. f holds none.");
    assertThatThrownBy(() -> read("# a\nname,age"))
        .hasMessageContaining("f:2: The first row is 'name,age'");
  }

  @Test
  void aSlipInTheFirstCellDoesNotTurnALabelIntoTheLast() {
    read("x,,,,,,,,,note\n0,x,,,x,,,,,\n,x,,,,,,,,note\n7,,,x,,,,,,,note");
    assertThat(boards).containsExactly("1:x........", "3:.x.......");
    assertThat(faults).hasSize(2);
  }

  @Test
  void theRowsBeforeAnUnreadableLineAreStillJudged() {
    assertThat(
            read("x........\n.x.......,\"open\n..x......\n" + "y".repeat(10_001))
                .stop()
                .orElseThrow())
        .startsWith("f:4: A line may hold");
    assertThat(boards).hasSize(2);
    assertThat(faults).hasSize(1);
  }

  @Property(tries = 1500, seed = "12")
  void noTextHidesTheBoardsAroundIt(@ForAll("text") String text) {
    boards.clear();
    faults.clear();
    // As a quoted note, any text is one field of one row.
    String note = '"' + text.replace("\"", "\"\"").replace('\0', ' ') + '"';
    read("x........,a\n..x......," + note + "\n.x.......,b");
    assertThat(boards)
        .map(board -> board.substring(board.indexOf(':') + 1))
        .containsExactly("x........", "..x......", ".x.......");
    assertThat(faults).isEmpty();
  }

  @Property(tries = 1500, seed = "13")
  void noLineHidesTheBoardsAroundIt(@ForAll("text") String text) {
    boards.clear();
    faults.clear();
    read("x........\n" + text.replaceAll("[\0\r\n]", "") + "\n.x.......\n..x......");
    assertThat(boards).startsWith("1:x........").endsWith("3:.x.......", "4:..x......");
    assertThat(faults).allMatch(Fuzz::isFitToShow);
  }

  @Provide
  Arbitrary<String> text() {
    return Fuzz.textWith("x,", "o,", ";", "xo.", "\n", "\r", ",\"", "b", "note");
  }

  private static Lines lines(String text) {
    return new Lines(new ByteArrayInputStream(text.getBytes(UTF_8)), "f");
  }

  private ReadLog<FoundBoard> read(String text) {
    return read(lines(text), Optional.empty());
  }

  private ReadLog<FoundBoard> read(Lines lines, Optional<Column> column) {
    return new BoardReader(
            Format.TABLE, new BoardParser(Geometry.CLASSIC, Signs.USUAL), column, Optional.empty())
        .read(
            lines,
            found -> boards.add(found.line() + ":" + BoardNotation.format(found.board())),
            faults::add);
  }
}
