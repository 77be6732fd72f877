package tictactoe.files.boards;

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
import tictactoe.files.Lines;
import tictactoe.notation.BoardNotation;
import tictactoe.rules.Geometry;

/** Each format, and the options, on small files. */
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
      TABLE !           ! b     ! # a,b~xo.......,x...o...x
      TABLE ! 1,-1,0    !       ! 0,1,2,3,4,5,6,7,8,won~1,0,0,0,-1,0,0,0,1,no
      TABLE ! 1,-1,0    ! 2     ! 1  1 0 0 0 -1 0 0 0 1  0
      TABLE ! 1,2,0     !       ! 100020001;7
      TABLE ! X,O,E     !       ! xEEEOEEEX
      TABLE ! x,o,space !       ! X   O   X,2
      TABLE ! x,o,space !       ! "['X', ' ', ' ', ' ', 'O', ' ', ' ', ' ', 'X']",2
      TABLE ! x,o,space !       ! x, , , , o,,,,x
      TABLE ! #,o,.     !       ! #...o...#
      JSON  !           !       ! {"a":[{"b":{"board":"X   O   X"}}]}
      JSON  !           !       ! {"board":["X",2,3,"",  "O"," ",null,8,"X"]}
      JSON  !           !       ! {"board":["X  "," O ","  X"]}
      JSON  !           ! all   ! {"all":["x...o...x"]}
      JSON  !           !       ! "x...o...x"
      JSON  !           !       ! [["x","",""],["","o",""],["","","x"]]
      JSON  ! 1,2,0     !       ! [[[1,0,0],~[0,2,0],~[0,0,1]]]
      GRID  !           !       ! 100~x..~.o.~..x~win
      GRID  !           !       ! `x..~.o.~..x~   ~`
      GRID  !           !       ! x--~-o-~--x
      GRID  !           !       ! `X  ~ O ~  X`
      GRID  !           !       ! +-+-+-+~|x| | |~+-+-+-+~| |o| |~+-+-+-+~| | |x|~+-+-+-+
      GRID  !           !       ! x | 2 | 3~---+---+---~4 | o | 6~---+---+---~7 | 8 | x~O to move.
      GRID  ! 1,-1,0    !       ! 1 0 0~0 -1 0~0 0 1
      """)
  void readsTheBoard(Format format, String marks, String column, String text) {
    read(format, marks, column, text);
    assertThat(boards).containsExactly("x...o...x");
    assertThat(faults).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      TABLE !       ! @data~{0 x, 4 o}~x...o...x                    ! f:2: There is no board
      TABLE !       ! id,board~1,19683~2,x...o...x                  ! f:2: There is no board
          TABLE ! 1     ! x,b,b,b,o,b,b,b,x,o~x,b,b,o,b,b,b,x,o         ! f:2: This row has 9 fields
      TABLE ! b     ! a,b~1,x...o...x~1,xo.......,x........         ! f:3: This row has more fields
      JSON  !       ! {"board":"x...o...x"}~{"board":"x..           ! f:2: This JSON is cut short
      JSON  !       ! {board}~{"board":"x...o...x"}                 ! f:1: This is not valid JSON
      JSON  !       ! [{"board":"x...o...x"},~{"baord":"x........"}] ! f:2: There is no key 'board'
      JSON  !       ! {"board":{}}~{"board":"x...o...x"}            ! f:1: This value is not a board
      JSON  !       ! ["x..q",~"x...o...x"]                         ! f:1: 'q' is not a cell
      GRID  !       ! x..~.o.~~x..~.o.~..x                          ! f:1: This grid has 2 rows
      GRID  !       ! 120~000~001~~x..~.o.~..x                      ! f:1: '120/000/001' is not
      GRID  !       ! x . .~x o~. . .~~x..~.o.~..x                  ! f:1: 'x . ./x o/. . .' is not
      """)
  void reportsOneFaultAndReadsTheRest(Format format, String column, String text, String fault) {
    read(format, null, column, text);
    assertThat(boards).containsExactly("x...o...x");
    assertThat(faults).singleElement().asString().startsWith(fault);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      TABLE ! 7,1,1,1,-1,-1,0,0,0,0,yes             ! --marks 1,-1,0
      TABLE ! XEEEOEEEX                             ! --marks x,o,e
      TABLE ! X   O   X,2                           ! --marks x,o,space
      TABLE ! x,o,x,o,b,o,x,b,x,o                   ! --column
      TABLE ! "board":["X","X","X","O","O","","","",""], ! --format json
      TABLE ! XXX~OO.~...~                          ! --format grid
      TABLE ! x,x,x,x,o,o,o,b,b,b,b,b,b,b,b,b,yes   ! --size 4x4
      JSON  ! {"grid":"x...o...x"}                  ! --column grid
      JSON  ! {"board":[1,0,0,0,2,0,0,0,1]}         ! --marks 1,2,0
      JSON  ! {"board":["xxxx","ooo.","....","...."]} ! --size 4x4
      JSON  ! {"a":1}                               ! --column
      GRID  ! 120~000~001~                          ! --marks 1,2,0
      GRID  ! xxxx~ooo.~....~....~                  ! --size 4x4
      GRID  ! x...o...x                             ! --format table
      """)
  void aFileWithNoBoardGetsOneMessageThatNamesTheOption(Format format, String text, String option) {
    assertThatThrownBy(() -> read(format, null, null, (text + "~").repeat(30)))
        .hasMessageContaining(option);
    assertThat(faults).isEmpty();
  }

  @Test
  void aNameThatIsNotInTheHeaderIsRefused() {
    assertThatThrownBy(() -> read(Format.TABLE, null, "grid", "id,board~1,x........"))
        .hasMessageContaining("no column 'grid' (its header is 'id,board')");
  }

  @Test
  void deepNestingAndAHugeValueAreRefused() {
    for (String text : List.of("[".repeat(100_000), "{\"board\":\"" + "x".repeat(3_000_000))) {
      assertThatThrownBy(() -> read(Format.JSON, null, null, text))
          .hasMessageContaining("nested over 100 deep, or has a value that is far too long");
    }
  }

  @Test
  void allThatIsSkippedIsCounted() {
    assertThat(read(Format.TABLE, null, null, "# a~x........,\"b~c\"~% d").describeSkipped())
        .isEqualTo(" Skipped 2 comments and 1 line within quotes.");
    assertThat(read(Format.JSON, null, null, "{}~{\"board\":\"x........\"}").skipped())
        .containsExactly("1 object without a board");
  }

  /** A tilde is a line end. */
  private Totals read(Format format, String marks, String column, String text) {
    Lines lines = new Lines(new ByteArrayInputStream(text.replace('~', '\n').getBytes(UTF_8)), "f");
    return new Reading(
            Geometry.CLASSIC,
            format,
            marks == null ? Signs.USUAL : Signs.parse(marks),
            Optional.ofNullable(column).map(Column::parse),
            Optional.empty())
        .read(lines, found -> boards.add(BoardNotation.format(found.board())), faults::add);
  }
}
