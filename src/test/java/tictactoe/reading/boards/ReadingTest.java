package tictactoe.reading.boards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.files.Lines;
import tictactoe.notation.BoardNotation;
import tictactoe.reading.Column;
import tictactoe.reading.Format;
import tictactoe.reading.ReadLog;
import tictactoe.rules.Geometry;

/** Each format, and the options, on small files. A tilde is a line end. */
class ReadingTest {
  private final List<String> boards = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      TABLE !           ! after ! before,After~xo.......,x...o...x
      TABLE !           ! a,b   ! "a,b",c~x...o...x,x........
      TABLE !           ! b     ! # a,b~xo.......,x...o...x
      TABLE !           ! board ! OXO~name,board~ann,x...o...x
      TABLE !           !       ! OXO~name,board~ann,x...o...x
      TABLE !           !       ! note;board~a\tb;x...o...x
      TABLE !           !       ! 1|x...o...x|open
      TABLE !           ! 1     ! | x | . | . | . | o | . | . | . | x | x |
      TABLE !           !       ! | board |~|---------|~| x...o...x |
      TABLE !           !       ! | id | board |~| --- | --------- |~| 7 | x...o...x |
      TABLE !           !       ! board      note~---------  ----~x...o...x  ok~---------  ----
      TABLE !           ! board ! "board" "n"~"1" "x...o...x" 5
      TABLE !           ! board ! board~x...o...x,a note
      TABLE !           !       ! My games,,,,,,,,,~7,x,,,,o,,,,x
      TABLE !           !       ! x...o...x,was xo....... before
      TABLE !           !       ! 7, "a, xo......., b", x...o...x
      TABLE !           !       ! 7,x,.,.;.,o,.;.,.,x
      TABLE !           !       ! 7,"a~xo.......~x........~.x.......~b",x...o...x
      TABLE !           !       ! 7 ,  "x,.,.,.,o,.,.,.,x"  , a
      TABLE ! 1,-1,0    !       ! c1,c2,c3,c4,c5,c6,c7,c8,c9,result,reachable,turn~1,0,0,0,-1,0,0,0,1,1,true,o
      TABLE ! 1,-1,0    !       ! 0,1,2,3,4,5,6,7,8,won~1,0,0,0,-1,0,0,0,1,no
      TABLE ! 1,-1,0    ! 2     ! 1  1 0 0 0 -1 0 0 0 1  0
      TABLE ! 1,-1,0    !       ! 1.0e+00 -0.0 0. 0 -1.0E0 +0 0.00 0 1
      TABLE ! 1.0,-1.0,0.0 !    ! 7;[1, 0, 0, 0, -1, 0, 0, 0, 1]
      TABLE ! 1,0,.     !       ! 1...0...1
      TABLE ! 1,2,0     !       ! 100020001;7
      TABLE ! X,O,E     !       ! xEEEOEEEX
      TABLE ! x,o,space !       ! X   O   X,2
      TABLE ! x,o,space !       ! "['X', ' ', ' ', ' ', 'O', ' ', ' ', ' ', 'X']",2
      TABLE ! x,o,space !       ! x, , , , o,,,,x
      TABLE ! x,o,space !       ! id,board~7,"X  ~ O ~  X"
      TABLE ! x,o,space !       ! 7, "X, , , ,O, , , ,X" ,a
      TABLE !           !       ! ['X', '', '', '', 'O', '', '', '', 'X'];none
      TABLE !           !       ! "Best" game,x...o...x
      TABLE ! #,o,.     !       ! #...o...#
      JSON  !           !       ! {"a":[{"b":{"Board":"X   O   X"}}]}
      JSON  !           !       ! {"board":["X",2,3,4,"O",6,7,8,"X"],"v":NaN}
      JSON  !           !       ! {"board":["X",null,"",".","O"," ",null,"-","X"]}
      JSON  !           !       ! {"board":["X  "," O ","  X"]}
      JSON  !           !       ! {"board":"X  / O /  X"}
      JSON  !           !       ! {"board":[["X",2,3],[4,"O",6],[7,8,"X"]]}
      JSON  !           ! all   ! {"all":["x...o...x"]}
      JSON  !           !       ! {"start":{"at":"........."},"games":[{"board":"x...o...x"}]}
      JSON  !           !       ! "x...o...x"
      JSON  !           !       ! [["x","",""],["","o",""],["","","x"]]
      JSON  ! 1,2,0     !       ! [[[1,0,0],~[0,2,0],~[0,0,1]]]
      GRID  !           !       ! 100~x..~.o.~..x~win
      GRID  !           !       ! `x..~.o.~..x~   ~`
      GRID  !           !       ! x--~-o-~--x
      GRID  !           !       ! X,,~,O,~,,X~,,
      GRID  !           !       ! `X  ~ O ~  X`
      GRID  !           !       ! +-+-+-+~|x| | |~+-+-+-+~| |o| |~+-+-+-+~| | |x|~+-+-+-+
      GRID  !           !       ! x | 2 | 3~---+---+---~4 | o | 6~---+---+---~7 | 8 | x~O to move.
      GRID  !           !       ! x 2 3~4 o 6~7 8 x
      GRID  ! 1,-1,0    !       ! 1 0 0~0 -1 0~0 0 1
      """)
  void readsTheBoard(Format format, String marks, String column, String text) {
    assertThat(read(format, marks, column, text).stop()).isEmpty();
    assertThat(boards).containsExactly("x...o...x");
    assertThat(faults).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      TABLE !   ! @data~{0 x, 4 o}~x...o...x                     ! f:2: '{0 x' is not a 3x3 board
      TABLE !   ! id,board~1,19683~2,x...o...x                   ! f:2: '19683' is not
      TABLE ! 1 ! x,b,b,b,o,b,b,b,x,o~x,b,b,o,b,b,b,x,o          ! f:2: This row has 9 fields
      TABLE !   ! x,b,b,b,o,b,b,b,x~x,o,b,b,o,b,b,b,x,o          ! f:2: This row has 10 fields
      TABLE ! b ! a,b~1,x...o...x~1,xo.......,x........          ! f:3: This row has 3 fields
      TABLE !   ! .........x~x...o...x                           ! f:1: '.........x' is not
      TABLE !   ! ..........~x...o...x                           ! f:1: '..........' is not
      TABLE !   ! 120000001~x...o...x                            ! f:1: '120000001' is not
      TABLE !   ! x,,,~x,,,,o,,,,x                               ! f:1:
      TABLE !   ! x........,"open~x...o...x,a                    ! f:1: A quote opens here
      JSON  !   ! {"board":"x...o...x"}~{"board":"x........"     ! f:2: This JSON is not valid
      JSON  !   ! {"board":"x........"},~{"board":"x...o...x"}   ! f:1: This JSON is not valid
      JSON  !   ! [{"board":"x...o...x"},~{"baord":"x........"}] ! f:2: This object lacks the key
      JSON  !   ! {"a":{"b":"x........"},~"b":{"board":"x...o...x"}} ! f:1: This object lacks the key
      JSON  !   ! {"board":{}}~{"board":"x...o...x"}             ! f:1: '{...}' is not
      JSON  !   ! ["x..q",~"x...o...x"]                          ! f:1: 'x..q' is not
      JSON  !   ! [1,2,null,"","","","","",""]~"x...o...x"       ! f:1: '1,2,null
      GRID  !   ! x..~.o.~~x..~.o.~..x                           ! f:1: 'x../.o.' is not a grid
      GRID  !   ! x..~.o.~..x~~x~ o~                             ! f:5: 'x/ o' is not
      GRID  !   ! 120~000~001~~x..~.o.~..x                       ! f:1: '120/000/001' is not
      GRID  !   ! x . .~x o~. . .~~x..~.o.~..x                   ! f:1: 'x . ./x o/. . .' is not
      """)
  void reportsOneFaultAndReadsTheRest(Format format, String column, String text, String fault) {
    assertThat(read(format, null, column, text).faults()).isEqualTo(1);
    assertThat(boards).containsExactly("x...o...x");
    assertThat(faults).singleElement().asString().startsWith(fault);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0,,,,,,,,,~1,x,,,,,,,,",
        ",,,,,,,,,open~x,,,,,,,,,open",
        "id,a,c,d,e,f,g,h,i,j~ann,,,,,,,,,~bo,x,,,,,,,,"
      })
  void blankCellsBesideAnythingElseAreTheEmptyBoard(String text) {
    read(Format.TABLE, null, null, text);
    assertThat(boards).containsExactly(".........", "x........");
  }

  @Test
  void twoReadingsAreBothShown() {
    assertThatThrownBy(
            () -> read(Format.TABLE, null, null, "| x | x | x | o | o | . | . | . | . | x |"))
        .hasMessageContaining("--column 1 reads line 1 as xxxoo....")
        .hasMessageContaining("--column 2 reads line 1 as xxoo....x");
  }

  @Test
  void eachOfferShowsARowOnWhichItDiffers() {
    assertThatThrownBy(
            () -> read(Format.TABLE, null, null, "x........,x........~xo.......,x.o......"))
        .hasMessageContaining("--column 1 reads line 2 as xo.......")
        .hasMessageContaining("--column 2 reads line 2 as x.o......");
  }

  @Test
  void aLabelBesideAListIsNeverItsLastCell() {
    String list = "['X', 'O', '', '', '', '', '', '', '']";
    read(Format.TABLE, null, null, '"' + list + "\" x");
    assertThat(boards).containsExactly("xo.......");
    assertThatThrownBy(() -> read(Format.TABLE, null, null, list + " x"))
        .hasMessageStartingWith("No 3x3 board found");
  }

  @Test
  void spacesAtTheEndOfAQuotedFieldAreCells() {
    read(Format.TABLE, "x,o,space", null, "7,\"XOX~OX ~   \"");
    assertThat(boards).containsExactly("xoxox....");
  }

  @Test
  void aLayoutThatReadsFewRowsIsNoRival() {
    read(
        Format.TABLE, "1,2,0", null, "1,1,0,0,0,0,0,0,0,0~7,0,1,0,0,0,0,0,0,0~8,0,0,1,0,0,0,0,0,0");
    assertThat(boards).containsExactly("x........", ".x.......", "..x......");
  }

  @Test
  void theSampleReachesPastALongPreamble() {
    assertThat(read(Format.TABLE, null, null, "a title~".repeat(900) + "7;x........").headings())
        .isEqualTo(900);
    assertThat(boards).containsExactly("x........");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      TABLE ! 7,1,1,1,-1,-1,0,0,0,0,yes       ! Try: --marks 1,-1,0
      TABLE ! 1,0,0,0,0,0,0,-1,0,-1,4,4       ! Try: --marks 1,-1,0 --column 1
      TABLE ! XEEEOEEEX                       ! Try: --marks x,o,e
      TABLE ! X   O   X,2                     ! Try: --marks x,o,space
      TABLE ! {"state":"X   O   X"}           ! Try: --format json --column state
      TABLE ! X0X~...~...~                    ! Try: --format grid --marks x,0,.
      TABLE ! x,x,x,x,o,o,o,b,b,b,b,b,b,b,b,b ! put --size 4x4 before the command.
      JSON  ! {"board":[1,0,0,0,2,0,0,0,1]}   ! Try: --format json --marks 1,2,0
      GRID  ! x...o...x                       ! It reads with no options.
      TABLE ! 1,1,0,0,0,0,1,0,0,0,0,1,1,0,0,0,0,0 ! --format, --marks or --column.
      TABLE ! 0,0,0,0,1,0,0,0,0               ! --format, --marks or --column.
      TABLE ! 2,2,2,2,1,0,0,0,0               ! --format, --marks or --column.
      JSON  ! {"a":1}                         ! --format, --marks or --column.
      """)
  void aFileWithNoBoardGetsOnlyAdviceThatWorks(Format format, String text, String advice) {
    assertThatThrownBy(() -> read(format, null, null, (text + "~").repeat(30)))
        .satisfies(
            refusal ->
                assertThat(refusal.getMessage().split("\n  --.*\\(if X", -1)[0]).endsWith(advice));
    assertThat(faults).isEmpty();
  }

  @Test
  void adviceNamesNoColumnWhereTwoDoEquallyWell() {
    String table = "0,1,1,1,2,2,0,0,0,0~1,1,0,0,0,2,0,0,0,0~2,0,0,0,0,1,0,0,0,0";
    assertThatThrownBy(() -> read(Format.TABLE, null, null, table))
        .hasMessageEndingWith("Try: --marks 1,2,0\n  --marks 2,1,0 (if X is 2)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "|   |   |   |~|---|---|---|~| X | O |   |~|   | X |   |~|   |   | O |",
        "{\"board\":{\"0\":\"xxxoo....\",\"1\":\"x...o...x\"}}"
      })
  void noAdviceIsBetterThanAdviceThatMisleads(String text) {
    assertThatThrownBy(() -> read(Format.JSON, null, null, text)).hasMessageNotContaining("Try:");
  }

  @Test
  void aFileOfMostlyBadRowsGetsAdviceToo() {
    assertThat(
            read(Format.TABLE, null, null, "X | O | X~---------~O | X | O~---------~O | X | X")
                .summary())
        .contains("Try: --format grid");
  }

  @Test
  void spacesThatSwallowBlankCellsGiveNoBoard() {
    assertThatThrownBy(
            () ->
                read(
                    Format.TABLE,
                    null,
                    null,
                    "X O  O X    x~X X  O O    none~X O  O X O O X X none"))
        .hasMessageStartingWith("No 3x3 board found. f:1: The first row is 'X O");
  }

  @Test
  void aNameMustBeInTheHeaderOnce() {
    assertThatThrownBy(() -> read(Format.TABLE, null, "grid", "id,board~1,x........"))
        .hasMessageContaining("'id,board'")
        .hasMessageContaining("'grid'");
    assertThatThrownBy(() -> read(Format.TABLE, null, "a", "a,A~1,x........"))
        .hasMessageStartingWith("Two columns are called 'a'");
  }

  @Test
  void deepNestingAndAHugeValueAreRefused() {
    for (String text : List.of("[".repeat(100_000), "{\"board\":\"" + "x".repeat(3_000_000))) {
      assertThatThrownBy(() -> read(Format.JSON, null, null, text))
          .hasMessageMatching("(?s).*This JSON .* over 1.*");
    }
  }

  @Test
  void aBrokenDocumentSaysThatTheRestIsNotRead() {
    assertThat(
            read(Format.JSON, null, null, "[\"x........\",~oops,~\".x.......\"]")
                .stop()
                .orElseThrow())
        .startsWith("f:2: ")
        .endsWith("The rest is not read.");
    assertThat(boards).containsExactly("x........");
  }

  @Test
  void theSummaryHidesNothing() {
    assertThat(read(Format.TABLE, null, null, "id;board~# a~1;x........;\"b~c\"~% d~;;").summary())
        .containsExactly(
            "Read column 2, between semicolons.",
            "Skipped 1 heading, 2 comments, 1 quoted line and 1 blank row; the last heading is 'id;board'.");
    assertThat(read(Format.TABLE, null, null, ",,,,,,,,~x,,,,,,,,").summary())
        .containsExactly("Read columns 1 to 9, between commas.", "Skipped 1 blank row.");
    assertThat(read(Format.JSON, null, null, "{}~{\"board\":\"x........\",\"by\":{}}").summary())
        .containsExactly("Skipped 1 keyless object.");
    assertThat(read(Format.GRID, null, null, "Case 1~win~x..~...~...").summary())
        .containsExactly("Skipped 2 text lines.");
  }

  private ReadLog<FoundBoard> read(Format format, String marks, String column, String text) {
    Lines lines = new Lines(new ByteArrayInputStream(text.replace('~', '\n').getBytes(UTF_8)), "f");
    return new BoardReader(
            format,
            new BoardParser(Geometry.CLASSIC, marks == null ? Signs.USUAL : Signs.parse(marks)),
            Optional.ofNullable(column).map(Column::parse),
            Optional.empty())
        .read(lines, found -> boards.add(BoardNotation.format(found.board())), faults::add);
  }
}
