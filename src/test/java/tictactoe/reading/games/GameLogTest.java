package tictactoe.reading.games;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.ask;
import static tictactoe.Program.feed;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Program.Run;

/** Logs of whole games, through {@code replay}. A tilde is a line end. */
class GameLogTest {
  private static final String WITH_IDS = "7,1,4,2,5,3~8,5,1,3,2,7~9,1,2,5,3,9";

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

      replay -                    ! id,moves~7,1 4 2 5 3
      replay -                    ! Games, March 2024~id;game;won~7;1 4 2 5 3;x
      replay -                    ! 1 4 2 5 3,X wins
      replay -                    ! m1|m2|m3|m4|m5~1|4|2|5|3
      replay -                    ! 1. a1 a2 2. b1 b2 3. c1 1-0
      replay -                    ! 7: 1 4 2 5 3
      replay -                    ! id,moves~#1,1 4 2 5 3
      replay -                    ! id,moves~#1,5 1 9~=====~2,1 4 2 5 3~,~id,moves
      replay -                    ! first_move,moves~1,1 4 2 5 3
      replay -                    ! first,moves~gpt-4o,1 4 2 5 3
      replay -                    ! first,moves~O'Brien,1 4 2 5 3
      replay -                    ! first,moves~O or X,1 4 2 5 3
      replay -                    ! first_slip,moves~Player O,1 4 2 5 3
      replay - --column moves     ! note,moves~"~I play",1 4 2 5 3
      replay - --column moves     ! List of moves~won id moves~x 7 "1 4 2 5 3"
      replay - --column 4         ! Results of round 3~a b c 14253 d
      replay - --format json      ! {"moves":[1,4,2,5,3],"engine":{"moves":[5,1,9,3,2,8,7]}}
      replay - --format json      ! {"players":[{"moves":[1,2,3]},{"moves":[4,5]}],"moves":[1,4,2,5,3]}
      replay -                    ! # X moves first, then O moves~1 4 2 5 3
      replay -                    ! X1,O1,X2,O2,X3,O3~1,4,2,5,3,
      replay -                    ! Round 1, Game 1~1 4 2 5 3
      replay - --column 2-        ! game,1,2,3,4,5,6,7,8,9~a,1,4,2,5,3
      replay - --column 2-        ! ,1,2,3,4,5,6,7,8,9~a,1,4,2,5,3
      replay -                    ! m1,m2,m3,m4,m5~1,4,2,5,3,
      replay -                    ! m1,m2,m3,m4,m5~(1,1),(2,1),(1,2),(2,2),(1,3)
      """)
  void readsAGameAsPeopleLogIt(String command, String text) {
    Run run = replay(command, text);
    assertThat(run.out()).hasLineCount(2).endsWith(",xxxoo....,x,1 4 2 5 3,,,2,0\n");
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      replay -                        ! O 1, X 4, O 2, X 5, O 3                       ! Replayed
      replay -                        ! starter,moves~o,1 4 2 5 3                     ! from 'starter'
      replay - --column 2             ! # first,moves~O,1 4 2 5 3                     ! from 'first'
      replay - --column 3             ! "first" "game"~"1" "O" "1 4 2 5 3"            ! from 'first'
      replay - --column 2 --starter 1 ! o,1 4 2 5 3                                   ! Replayed
      replay - --format json          ! {"games":[{"moves":[1,4,2,5,3]}],"first":"o"} ! from 'first'
      replay - --format json          ! {"start":7,"firstMover":"O","moves":[1,4,2,5,3]} ! from 'firstmover'
      replay -                        ! Id, Starter, Sequence~1,o,1 4 2 5 3           ! from 'starter'
      replay -              ! Games, March~Id, Starter, Sequence~1,o,1 4 2 5 3        ! from 'starter'
      replay -              ! Club night,,~Id, Starter, Sequence~1,o,1 4 2 5 3        ! from 'starter'
      replay - --column 2-  ! Starter, M1, M2, M3, M4, M5, M6~o,1,4,2,5,3             ! from 'starter'
      replay -      ! first_mistake,Starting Player,moves~x,o,1 4 2 5 3               ! from 'starting player'
      replay -                        ! first,moves~Player O,1 4 2 5 3                ! from 'first'
      replay -                        ! first,moves~O (O'Brien),1 4 2 5 3             ! from 'first'
      replay - --starter First        ! First,moves~O (human),1 4 2 5 3               ! Replayed
      replay - --format json          ! {"starter":"Mark.O","moves":[1,4,2,5,3]}      ! from 'starter'
      replay - --starter o            ! 1 4 2 5 3                                     ! Replayed
      replay - --starter O            ! first,moves~x,1 4 2 5 3                       ! Replayed
      replay - --starter x            ! x,moves~o,1 4 2 5 3                           ! Replayed
      replay - --starter "first to go" ! First to go,moves~o,1 4 2 5 3               ! Replayed
      replay - --format json --starter o ! {"first_to_fork":"x","moves":[1,4,2,5,3]}  ! Replayed
      replay - --format json ! {"first":"o","games":[{"first_slip":"x","moves":[1,4,2,5,3]}]} ! from 'first'
      replay -   ! Players, Starter, Sequence~ann v bot, o, 14253                      ! from 'starter'
      replay -                        ! Starter, A, B, C, D, E~o, 1, 4, 2, 5, 3       ! Replayed
      replay - --column 2-            ! first m1 m2 m3 m4 m5 m6~o 1 4 2 5 3           ! from 'first'
      """)
  void aGameThatOStartedIsOs(String command, String text, String summary) {
    Run run = replay(command, text);
    assertThat(run.out()).endsWith(",oooxx....,o,1 4 2 5 3,,2,,0\n");
    assertThat(run.err()).contains("O started 1.", summary);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      replay -                        ! ann: 5 5 9~1 4 2 5 3           ! stdin:1: Move 1, 'ann:'
      replay -                        ! 1 4 2 5 3~timeout              ! stdin:2: Move 1, 'timeout'
      replay -                        ! 1 4 2 5 3~3. b1 b3 4. a3       ! stdin:2: Its move numbers start
      replay - --column moves         ! id,moves~a,timeout~b,5 1 9     ! stdin:2: Move 1, 'timeout'
      replay - --column 2             ! id,game~a,timeout~b,5 1 9      ! stdin:2: Move 1, 'timeout'
      replay -                        ! id,moves~6,5 1 9~7,5,1,9       ! stdin:3: '7,5,1,9' has 4 fields
      replay - --column 2 --starter 1 ! x,5 1 9~ann,5 1 9              ! stdin:2: 'ann' is not who started
      replay -  ! who-started,starter,moves~o,x,5 1 9~x,x,5 1 9 ! stdin:2: Several values
      replay -                        ! 1. b2 a1 2. c3 c1~3. b1 b3 4. a3 ! stdin:2: Its move numbers start
      replay - --format json --keep di ! {"id":1,"moves":[5,1,9]}      ! has the key 'di'
      replay - --format json ! {"moves":[5,1,9]}~{"mvoes":[5,1,9]}     ! stdin:2: This object lacks the key
      replay - --format json ! {"moves":[5,1,9]}~{"moves":3}           ! stdin:2: The number 3
      replay - --format json ! [{"a":1,"a":2,"moves":[1,2,3]},{"moves":[5,1,9]}] ! 'a' is given twice
      replay -                        ! id,moves~1,5 1 9~Total,2       ! stdin:3: The last row
      replay -                        ! id,moves~1,5 1 9~Total,125~,   ! stdin:3: The last row
      replay -                        ! id,moves~1,14253~Total,22      ! stdin:3: The last row
      replay -                        ! id,moves~1,[14253]~Total,125   ! stdin:3: The last row
      replay - --column 2-            ! a,5,1,9~Total,2,,              ! stdin:2: The last row
      replay -                        ! 5 1 9~1~# end                  ! stdin:2: The last row
      replay -                        ! 1 4 2 5 3~3) b1 b3 4) a3 a2    ! stdin:2: Its move numbers start
      """)
  void aRowThatIsNoGameIsAFault(String command, String text, String cause) {
    Run run = replay(command, text);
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
      replay -                        ! id,m1,m2,m3~7,5,1,9            ! 'id,m1,m2,m3'
      replay -                        ! ,m1,m2~0,5,1                   ! starts with
      replay -                        ! game moves~1 5 2 4~2 3 4 1     ! starts with
      replay -                        ! game,row,col~1,2,1~1,1,3       ! --game
      replay - --column row,col       ! game,row,col~1,2,1~1,1,3       ! --game
      replay -                        ! 5~1~9                          ! --game
      replay -                        ! X,O~"[1, 2, 3]","[4, 5]"       ! starts with
      replay -        ! `  1 2 3~1 x . .~2 . o .~3 . . .`              ! starts with
      replay -        ! `Move 1~  1 2 3~1 x . .~Move 2~  1 2 3`        ! starts with
      replay - --column 4             ! players,moves~a v b,5 1 9      ! is missing
      replay - --column 4-            ! players,moves~a v b,1 4 2 5 3  ! is missing
      replay - --column 2-            ! moves: 1, 4, 2, 5, 3           ! holds no games
      replay - --column 1             ! id,moves~123,1 4 2 5 3         ! holds no games
      replay - --column moves         ! id,moves~7,5,1,9               ! holds no games
      replay - --column 2 --keep who  ! id,moves~7,5 1 9               ! no column 'who'
      replay - --column 2 --keep 1,9  ! 7,5 1 9                        ! no column '1,9'
      replay - --format json          ! {"moves":{"X":[1,2,3],"O":[4,5]}} ! The keys are
      replay - --move cell             ! 5 1 9                          ! both --game and --move
      replay - --format json          ! {"moves":[5]}~{"moves":[1,2]}  ! --game
      replay - --format json          ! {"stats":{"moves":4521}}       ! may be a count
      replay - --format json --starter who ! {"moves":[5,1,9]}         ! under 'who'
      replay - --format json          ! {"x":{"moves":[1,2,3]},"o":{"moves":[4,5]}} ! two lists
      replay - --format json --move r,c ! {"moves":[{"r":1},{"r":2},{"r":3}]}       ! is not a cell
      replay - --format json --move player,c ! {"moves":[{"player":1,"c":1},{},{}]} ! is not a cell
      replay - --format json --move c ! {"moves":[{"by":"O","c":1},{"by":"X","c":2},{"c":3}]} ! O started
      replay -                        ! moves,moves~1 4 2 5 3,5 1 9     ! Two columns
      replay - --keep id              ! id,id,moves~1,2,5 1 9           ! Two columns
      replay -                        ! Id, Move 1, Move 2~7, 5, 1      ! starts with
      replay -                        ! 1,4,2,5,3,won~5,1,3,2,7,won     ! Whole lines are no
      replay -                        ! id0,Move 1,Move 2~1,5,2         ! starts with
      replay -                        ! m1,m2~1,5,2~2,5,1               ! starts with
      replay -                        ! X1,X2,X3,O1,O2~1,2,9,4,5        ! starts with
      replay -                        ! first_slip,moves~o,5 1 9        ! --starter first_slip. If not, add --starter x
      replay -                        ! First to go,moves~o,5 1 9       ! --starter "first to go"
      replay - --format json          ! {"restart":"x","moves":[5,1,9]} ! --starter restart
      replay -                        ! "m1","m2","m3"~"1",5,2,~"2",5,1, ! starts with
      replay -                        ! |  |m1|m2|m3|~|1|5|2|           ! starts with
      """)
  void aLogThatWouldBeMisreadIsRefused(String command, String text, String cause) {
    Run run = replay(command, text);
    assertThat(run.err()).contains(cause);
    assertThat(run.out()).isEmpty();
    assertThat(run.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      ``  ! IDS                                                     ! --column 2-
      ``  ! id,m1,m2,m3,m4,m5~IDS                                   ! --column 2-
      ``  ! a,b~1 4 2 5 3,5 1 3 2 7                                 ! --column 2
      ``  ! 0 3 1 4 2~4 0 2 1 6                                     ! --from-zero
      ``  ! {"moves":[1,4,2,5,3]}                                   ! --format json
      --format json ! {"moves":{"all":[1,4,2,5,3],"x":[1,2,3]}}     ! --column all
      --format json ! {"stats":{"moves":3},"history":[1,4,2,5,3]}   ! --column history
      --format json ! {"moves":[{"player":1,"col":0,"row":1},{"player":2,"col":1,"row":1},{"player":1,"col":2,"row":0}]} ! --move row,col --from-zero
      --format json ! {"moves":[{"by":"O","at":5},{"by":"X","at":1},{"by":"O","at":9}]} ! --move by,at
      ``  ! 1,4,2,5,3,,,X,5~5,1,3,2,7,,,X,5~1,5,2,3,9,7,,O,6          ! --column 1-7
      ``  ! game,1,2,3,4,5,6,7,8,9~IDS                              ! --column 2-10
      """)
  void whatIsOfferedWorks(String given, String log, String offer) {
    String text = log.replace("IDS", WITH_IDS);
    Run refused = replay("replay - " + given, text);
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err()).contains("\n  " + offer + " reads line");
    assertThat(replay("replay - " + given + " " + offer, text).status()).isZero();
  }

  @Test
  void aGameThatGoesWrongHasARow() {
    Run run = replay("replay -", "5 resign~X 5, X 1~4 0~5,,1~1 4 2 5 3 6~[1]");
    assertThat(
            run.out()
                .lines()
                .skip(1)
                .map(row -> row.split(",", -1))
                .map(row -> row[3] + "/" + row[4]))
        .containsExactly("5/2", "5/2", "4/2", "5/2", "1 4 2 5 3/6", "1/");
    assertThat(run.err()).contains("the first is 'resign', move 2 on line 1", "--from-zero");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aResultIsNoMoveUnlessTheMovesLookLikeIt() {
    assertThat(replay("replay - --from-zero", "1. b1 a0 2. c2 c0 1-0~0-0 1-1 0-2 2-2 0-1").out())
        .contains("1,o.o.x...x,none,4 0 8 2,,", "2,xxx.o...o,x,0 4 2 8 1,,");
  }

  @Test
  void aSavedGameHasItsOwnStarterAndSize(@TempDir Path folder) {
    String file = " \"" + folder.resolve("a.json") + '"';
    String moves = "moves 5 1 9";
    String save = "save --force" + file;
    String replay = "replay" + file;
    assertThat(ask(moves, save, "again", replay).get(3).toString()).contains("o...x...x");
    assertThat(ask("again", moves, save, "new --first x", replay).get(4).toString())
        .contains("x...o...o");
    assertThat(ask("new --size 4x4", moves, save, "new --size 3x3", replay).get(4).toString())
        .contains("needs --size 4x4");
    assertThat(ask("put x 2", moves, save, replay).get(3).toString()).contains("empty board");
  }

  @Test
  void keptValuesFollowEachRowAndAreNoFormulas() {
    String log = "{\"id\":-7,\"moves\":[5,1,9],\"By\":\"=1+1, \\\"a\\\"\"}\n{\"moves\":[5]}";
    String command = "replay - --format json --keep id,by";
    assertThat(feed(log, command).out().lines())
        .zipSatisfy(
            List.of(",unjudged,id,by", ",0,-7,\"'=1+1, \"\"a\"\"\"", ",0,,"),
            (row, end) -> assertThat(row).endsWith(end));
    assertThat(feed(log, "--json", command).json().get(0).get("kept"))
        .hasToString("{\"id\":-7,\"by\":\"=1+1, \\\"a\\\"\"}");
    assertThat(replay("replay - --keep 1,3", "Name;moves;result~@ann;5 1 9;won").out())
        .contains("unjudged,Name,kept_result\n", ",0,'@ann,won\n");
  }

  @Test
  void aKeptValueThatIsNotUtf8IsAFault() {
    InputStream log = new ByteArrayInputStream("Jos\u00e9,5 1 9".getBytes(ISO_8859_1));
    assertThat(feed(log, "replay - --column 2 --keep 1").err()).contains("not UTF-8");
  }

  @Test
  void aLongListLosesNoGameAndAStarterBelowItIsAFault() {
    String games = "{\"games\":[" + "{\"moves\":[1,4,2,5,3]},".repeat(1_200) + "{}],";
    Run beside = feed(games + "\"moves\":[1,2]}", "replay - --format json");
    assertThat(beside.out()).hasLineCount(1_201);
    assertThat(beside.err()).contains("1 other list");
    assertThat(beside.status()).isZero();
    Run late = feed(games + "\"first\":\"o\"}", "replay - --format json");
    assertThat(late.err()).contains("'first' comes too late");
    assertThat(late.status()).isEqualTo(1);
  }

  @Test
  void whatLiesWithinGamesDoesNotPushThemAside() {
    String game = "{\"moves\":[5,1,9],\"turns\":[{\"moves\":[5,1,9,3]},{\"moves\":[5,1,9,2]}]}~";
    assertThat(replay("replay - --format json", game + game).out().lines().skip(1))
        .hasSize(2)
        .allMatch(row -> row.contains(",5 1 9,"));
  }

  @Test
  void aWholeGameOnAnotherPathIsAGame() {
    String log =
        "{\"moves\":[1,4,2,5,3]}~{\"moves\":[5,1,3,2,7],\"rematch\":{\"moves\":[1,2,5,3,9]}}";
    assertThat(replay("replay - --format json", log).out()).hasLineCount(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
      {"easy":[{"moves":[1,4,2,5,3]}],"hard":[{"moves":[5,1,5]},{"moves":[5]}]}
      {"easy":[{"moves":[5,1,9]}],"v1.5":[{"moves":[5,1,5]},{"moves":[5]}]}
      {"a":[{"moves":"1 4 2 5 3"}],"b":[{"moves":"5 1 5"},{"moves":"5"}],"all":{"moves":9}}
      {"about":{"moves":"cells"},"a":{"moves":[1,4,2,5,3]},"b":{"moves":[5,1,5]},"c":{"moves":[5]}}
      {"about":{"moves":"1 to 9"},"a":[{"moves":"14253"}],"b":[{"moves":"5 1 5"},{"moves":[5]}]}
      {"a":[{"moves":14253}],"b":[{"moves":515},{"moves":519}],"all":{"moves":452}}
      {"a":[{"moves":[1,4,2,5,3]}],"b":[{"moves":"5 1 5"},{"moves":"5"}],"c":[{"moves":4}]}
      """)
  void everyListAtTheDepthOfTheGamesIsAGame(String text) {
    Run run = replay("replay - --format json", text);
    assertThat(run.out().lines().skip(1).map(row -> row.split(",", -1)[4]))
        .containsExactly("", "3", "");
    assertThat(run.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ";", "\t", " ", "   "})
  void aKeptValueIsAsItWas(String separator) {
    String log = "'a'_'b'_'moves'\n''_' '_'1 4 2 5 3'".replace('\'', '"').replace("_", separator);
    assertThat(feed(log, "--json", "replay - --keep a,b").json().get(0).get("kept"))
        .hasToString("{\"a\":\"\",\"b\":\" \"}");
  }

  /** With its row name, each of these games would be a whole one that O wins. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "'m1' 'm2' 'm3' 'm4' 'm5'~'1' 5 2 3 6 7~'2' 5 1 3 9 7~'3' 4 1 5 9 6",
        "'a' 'b' 'c' 'd' 'e'~'1' 5 2 3 6 7~'2' 5 1 3 9 7~'3' 4 1 5 9 6",
        "m1,m2,m3,m4,m5~1,5,2,3,6,7~2,5,1,3,9,7~3,4,1,5,9,6",
        "id0,m1,m2,m3,m4,m5~1,5,2,3,6,7~2,5,1,3,9,7~3,4,1,5,9,6",
        ",m1,m2,m3,m4,m5~1,5,2,3,6,7~2,5,1,3,9,7~3,4,1,5,9,6"
      })
  void aRowNameIsNeitherPlayedNorOfferedAsAMove(String log) {
    Run run = replay("replay -", log.replace('\'', '"'));
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("as 5 2 3 6 7").doesNotContain("as 1 5 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,[5]~2,5 1 9",
        "1,14253~2,519",
        "1,~2,14253",
        "1,5 1 9~2,[5]",
        "1,5 1 9~2,[519]"
      })
  void aNumberThatIsNoTotalIsAGame(String rows) {
    Run run = replay("replay -", "id,moves~" + rows);
    assertThat(run.out()).hasLineCount(3);
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"5,1~1 4 2 5 3~1 2 5 3 9", "x,5 1~o,1 4 2 5 3~x,5 1 9", "5 1~1 4, 2~5 1, 9"})
  void aTitleWithACommaIsNoHeaderOfLinesWithoutIds(String lines) {
    Run run = replay("replay -", "Club night, March~" + lines);
    assertThat(run.out()).hasLineCount(4).contains("\n2,o...x....,none,5 1,");
    assertThat(run.status()).isZero();
  }

  private static Run replay(String command, String text) {
    return feed(text.replace('~', '\n'), command);
  }
}
