package tictactoe.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.ask;
import static tictactoe.Program.feed;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Program.Run;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;
import tools.jackson.databind.JsonNode;

class WholeGamesTest {
  @Test
  void aListIsOneStepAndTheComputerRepliesOnlyAtItsEnd() {
    List<JsonNode> replies = ask("new --players 1", "moves 1 5 2", "undo");
    assertThat(replies.get(1).get("played")).hasToString("[1,5,2,3]");
    assertThat(replies.get(2).get("board").asString()).isEqualTo(".........");
  }

  @Test
  void oneRefusedMovePlaysNone() {
    List<JsonNode> replies = ask("moves 5 1 5", "moves 4 0", "moves 1 4 2 5 3 6", "5 1 9", "show");
    assertThat(replies.subList(0, 4))
        .map(reply -> reply.get("error").asString())
        .zipSatisfy(
            List.of("Move 3", "--from-zero", "Move 6", "'moves'"),
            (error, part) -> assertThat(error).contains(part));
    assertThat(replies.get(4).get("board").asString()).isEqualTo(".........");
  }

  @Test
  void replayFindsTheMistakesThatReviewFinds() {
    Random random = new Random(3);
    List<String> commands = new ArrayList<>();
    List<String> games = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      List<Cell> cells = new ArrayList<>();
      for (Board board = Board.empty(Geometry.CLASSIC); board.verdict().turn().isPresent(); ) {
        cells.add(Cell.allIn(board.free()).get(random.nextInt(board.freeCount())));
        board = Position.of(board).play(cells.get(cells.size() - 1));
      }
      games.add(Words.spaced(cells));
      commands.addAll(List.of("new", "moves " + Words.spaced(cells), "review"));
    }
    List<JsonNode> replies = ask(commands.toArray(String[]::new));
    List<JsonNode> rows = feed(String.join("\n", games), "--json", "replay", "-").json();
    assertThat(rows).hasSameSizeAs(games);
    for (int i = 0; i < games.size(); i++) {
      JsonNode steps = replies.get(3 * i + 2).get("moves");
      for (String mark : List.of("x", "o")) {
        assertThat(rows.get(i).get(mark + "Mistakes").valueStream().map(JsonNode::asInt))
            .containsExactlyElementsOf(
                IntStream.rangeClosed(1, steps.size())
                    .filter(move -> steps.get(move - 1).get("mistake").asBoolean())
                    .filter(move -> steps.get(move - 1).get("mark").asString().equals(mark))
                    .boxed()
                    .toList());
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      replay -                    ! My games~--------~1 4 2 5 3
      replay - --column moves     ! moves~1,4,2,5,3
      replay - --column 2         ! 7;1,4,2,5,3
      replay - --column 2-        ! won,m1,m2,m3,m4,m5,m6~X,1,4,2,5,3,NA
      replay - --column game      ! "id" "game"~"1" 7 14253
      replay - --format json      ! {"moves":[[1,1],[2,1],[1,2],[2,2],[1,3]]}
      replay - --format json      ! [[1,4,2,5,3]]
      replay - --format json --column a,b,c,d,e ! {"e":3,"a":1,"b":4,"c":2,"d":5}
      replay - --column 2         ! players,moves~ann v bot,1;4;2;5;3
      replay - --column 2         ! ann v bot,1;4;2;5;3
      replay - --column 2         ! Games, March~note,game~fine,1 4 2 5 3
      replay - --column 2         ! 0,1~ann,1 4 2 5 3
      replay - --column 2-        ! player moves~ann 1,4,2,5,3
      replay - --column 3-        ! List of moves~7|ann v bot|1|4|2|5|3
      replay - --column 1         ! "1 4 2 5 3",7,ann v bot
      replay - --column 2-        ! moves: 1, 4, 2, 5, 3
      replay - --column 3-        ! Game 1: [1, 4, 2, 5, 3]
      replay -                    ! X1,X2,X3,X4,X5~1,4,2,5,3
      replay - --column 2-        ! ,0,1,2,3,4~0,1,4,2,5,3
      replay - --column 1-5       ! X1,O1,X2,O2,X3~1,4,2,5,3
      replay - --column 2-        ! 7,(1,1),(2,1),(1,2),(2,2),(1,3)
      replay - --column moves     ! List of moves~"moves"~"7" "1 4 2 5 3"
      replay - --column moves     ! # id,moves~7,1 4 2 5 3~# id,moves
      replay - --column moves     ! id,moves~7,1 4 2 5 3,a note~id,moves
      replay -                    ! m1,m2,m3,m4,m5~1 1,2 1,1 2,2 2,1 3
      replay -                    ! "1,1","2,1","1,2","2,2","1,3"
      replay - --format json      ! {"stats":{"moves":5},"moves":[1,4,2,5,3],"best":{"moves":[5]}}
      replay - --format json      ! {"all":{"moves":4521},"games":[{"moves":14253},{}]}
      replay - --format json      ! {"moves":[],"games":[{"moves":[1,4,2,5,3]}]}
      replay - --format json --column games ! {"games":["1 4 2 5 3"]}
      replay - --format json --move r,c ! [{"r":1,"c":1},{"r":2,"c":1},{"r":1,"c":2},{"r":2,"c":2},{"r":1,"c":3}]
      """)
  void readsAGameAsPeopleLogIt(String command, String text) {
    Run run = feed(text.replace('~', '\n'), command);

    assertThat(run.out()).hasLineCount(2).endsWith(",xxxoo....,x,1 4 2 5 3,,,2,0\n");
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      replay -                        ! O 1, X 4, O 2, X 5, O 3
      replay - --column 2             ! # first,moves~O,1 4 2 5 3
      replay - --column 3             ! "first" "game"~"1" "O" "1 4 2 5 3"
      replay - --column 2 --starter 1 ! o,1 4 2 5 3
      replay - --format json          ! {"games":[{"moves":[1,4,2,5,3]}],"first":"o"}
      """)
  void aGameThatOStartedIsOs(String command, String text) {
    Run run = feed(text.replace('~', '\n'), command);

    assertThat(run.out()).endsWith(",oooxx....,o,1 4 2 5 3,,2,,0\n");
    assertThat(run.err()).contains("O started 1.");
  }

  @Test
  void aSavedGameHasItsOwnStarterAndSize(@TempDir Path folder) {
    String file = " \"" + folder.resolve("a.json") + '"';
    String save = "save --force" + file;
    String replay = "replay" + file;

    assertThat(ask("5", save, "again", replay).get(3).get("board").asString())
        .isEqualTo("....x....");
    assertThat(ask("again", "5", save, "new --first x", replay).get(4).get("board").asString())
        .isEqualTo("....o....");
    assertThat(ask("new --size 4x4", "5", save, "new --size 3x3", replay).get(4).toString())
        .contains("needs --size 4x4");
    assertThat(ask("put x 1", "5", save, replay).get(3).toString()).contains("empty board");
  }

  @Test
  void aGameThatGoesWrongHasARowAndWhatIsNoGameIsAFault() {
    Run run = feed("5 resign\nq 5\nX 5, X 1\n4 0\n5,,1\n1", "replay", "-");

    assertThat(run.out().lines().skip(1).map(row -> row.replaceAll(",[^,]*,none", "")))
        .containsExactly("1,5,2,,,0", "3,5,2,,,0", "4,4,2,,,0", "5,5,2,,,0", "6,1,,,,0");
    assertThat(run.err())
        .contains(
            "stdin:2: Move 1, 'q'",
            "4 games with an illegal move; the first is 'resign', move 2 on line 1",
            "--from-zero");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void keptValuesFollowEachRowAndAreNoFormulas() {
    String log = "{\"id\":-7,\"moves\":[5],\"By\":\"=1+1, \\\"a\\\"\"}\n{\"moves\":[5]}";
    String command = "replay - --format json --keep id,by";

    assertThat(feed(log, command).out().lines())
        .zipSatisfy(
            List.of(",unjudged,id,by", ",0,-7,\"'=1+1, \"\"a\"\"\"", ",0,,"),
            (row, end) -> assertThat(row).endsWith(end));
    assertThat(feed(log, "--json", command).json().get(0).get("kept"))
        .hasToString("{\"id\":-7,\"by\":\"=1+1, \\\"a\\\"\"}");
    assertThat(feed("Name;moves\n@ann;5", "replay - --column moves --keep 1").out())
        .contains("unjudged,Name\n", ",0,'@ann\n");
  }

  @Test
  void numbersFromZeroAreAHeaderUnlessTheyAreAWholeGame() {
    assertThat(feed("0,1,2,3,4\n0,3,1,4,2", "replay - --from-zero").out()).hasLineCount(2);
    assertThat(feed("0,1,2,3,4,5,6\n0,3,1,4,2", "replay - --from-zero").out()).hasLineCount(3);
  }

  @Test
  void aStarterThatComesAfterALongListIsAFault() {
    Run run =
        feed(
            "{\"games\":[" + "{\"moves\":[5]},".repeat(1500) + "{}],\"first\":\"o\"}",
            "replay - --format json");

    assertThat(run.err()).contains("'first' comes too late");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aKeptValueThatIsNotUtf8IsAFault() {
    InputStream log = new ByteArrayInputStream("Jos\u00e9,5 1 9".getBytes(ISO_8859_1));

    assertThat(feed(log, "replay - --column 2 --keep 1").err()).contains("not UTF-8");
  }

  @Test
  void oneMoveARowIsSaidToBeNoWholeGames() {
    assertThat(feed("game,row,col\n1,2,1\n1,1,3", "replay - --column row,col").err())
        .contains("whole games");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      replay -                       ! ann: 5 5 9~5 1 9            ! stdin:1: Move 1, 'ann:'
      replay -                       ! timeout~5 1 9~timeout       ! stdin:3: Move 1, 'timeout'
      replay - --column moves        ! id,moves~a,timeout~b,5 1 9  ! stdin:2: Move 1, 'timeout'
      replay - --column 2            ! id,game~a,timeout~b,5 1 9   ! stdin:2: Move 1, 'timeout'
      replay - --column 2 --starter 1 ! x,5 1 9~ann,5 1 9          ! stdin:2: 'ann' is not who started
      replay - --format json --keep di ! {"id":1,"moves":[5]}      ! has the key 'di'
      replay - --format json         ! {"moves":[5]}~{"mvoes":[5,1,9]} ! stdin:2: This object has no list
      """)
  void aRowThatIsNoGameIsAFault(String command, String text, String cause) {
    Run run = feed(text.replace('~', '\n'), command);

    assertThat(run.err()).contains(cause);
    assertThat(run.out()).hasLineCount(2);
    assertThat(run.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      replay -                       ! id,moves~2,5 1 9            ! add --column moves
      replay -                       ! id,m1,m2,m3~7,5,1,9         ! add --column
      replay -                       ! ,m1,m2~0,5,1                ! add --column
      replay -                       ! "m1" "m2"~"1" 5 1           ! add --column
      replay - --column 4            ! players,moves~a v b,5 1 9   ! 1 'players', 2 'moves'
      replay - --column 1            ! id,moves~7,1 4 2 5 3        ! holds no games
      replay - --column moves        ! id,moves~7,5,1,9            ! stdin:2: '7,5,1,9' has 4 fields
      replay - --column 2            ! 7,[5,1,9]                   ! holds no games
      replay - --column 2 --keep who ! id,moves~7,5 1 9            ! no column 'who'
      replay - --column 1            ! c3;c2;c1;b1;a1              ! name all of the moves
      replay - --move cell           ! 5 1 9                       ! --move is for
      replay - --format json         ! {"moves":[{"row":1,"col":2}]} ! keys 'row' and 'col'. Give --move
      replay - --format json --column row,col ! {"moves":[{"row":1,"col":2}]} ! --move
      replay - --format json --move row,col ! {"moves":[{"row":1}]} ! with the keys 'row'.
      replay - --format json         ! {"stats":{"moves":3},"history":[5,1,9]} ! 'moves' and 'history'
      replay - --format json --move c ! {"moves":[{"by":"O","c":1},{"by":"X","c":2}]} ! By the key 'by', O started
      replay - --format json --move player,c ! {"moves":[{"player":1,"c":1}]} ! the mark, x or o
      replay - --format json --starter who ! {"moves":[5]}         ! no key 'who'
      replay - --format json         ! {"x":{"moves":[1,2]},"o":{"moves":[4]}} ! two lists
      replay -                       ! game moves~1 5 2 4~2 3 4 1  ! add --column moves
      replay - --column moves        ! `  moves~1 5 2 9~2 4 1 5`   ! holds no games
      replay - --column 2 --keep 1,9 ! 7,5 1 9                     ! no column '1,9'
      """)
  void aLogThatWouldBeMisreadIsRefused(String command, String text, String cause) {
    Run run = feed(text.replace('~', '\n'), command);

    assertThat(run.err()).contains(cause);
    assertThat(run.out()).isEmpty();
    assertThat(run.status()).isEqualTo(1);
  }
}
