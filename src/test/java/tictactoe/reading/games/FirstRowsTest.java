package tictactoe.reading.games;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.feed;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Program.Run;

/** What stands at the top of a log, and could pass for something else. A tilde is a line end. */
class FirstRowsTest {
  /** Each game is given by its line and, after a slash, its illegal move. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      ``            ! 1 2 3 4 5 6 7 8 9~1 4 2 5 3                           ! 1/8 2/
      ``            ! 1 2 3 4 5 6 7 8 9 10~1 4 2 5 3                        ! 1/8 2/
      ``            ! [1, 2, 3, 4, 5, 6, 7, 8, 9]~[1, 4, 2, 5, 3]           ! 1/8 2/
      --column 1-   ! "1","2","3","4","5","6","7","8","9"~1,4,2,5,3         ! 1/8 2/
      --column 2    ! ann,1 2 3 4 5 6 7 8 9~bob,1 4 2 5 3                   ! 1/8 2/
      --from-zero   ! 0 1 2 3 4 5 6 7 8~4 0 2 1 6~0 1 2 3 4 5 6 7 8         ! 1/8 2/ 3/8
      --from-zero   ! 0,1,2,3,4,5,6,7,8~4,0,2,1,6~0,1,2,3,4,5,6,7,8         ! 1/8 2/ 3/8
      --from-zero   ! 0 1 2 3 4 5 6 7 8~4 0 8 2 1 7 6 3 5                   ! 1/8 2/
      --from-zero   ! [0,1,2,3,4,5,6,7,8]~4,0,8,2,1,7,6,3,5                 ! 1/8 2/
      --from-zero   ! "0,1,2,3,4,5,6,7,8"~"0,3,1,4,2"                       ! 1/8 2/
      ``            ! Xa1 Ob1 Xa2 Ob2 Xa3 Ob3~Xa1 Ob1 Xa2 Ob2 Xa3           ! 1/6 2/
      --from-zero   ! Games~0 1 2 3 4 5 6 7 8~4 0 2 1 6                     ! 2/8 3/
      --from-zero   ! a0 b0 a1 b1 a2 b2~b1 a0 c0 b0 a2                      ! 1/6 2/
      ``            ! a1 b1 a2 b2 a3 b3~b2 a1 c1 b1 a3~a1 b1 a2 b2 a3 b3    ! 1/6 2/ 3/6
      ``            ! a1,b1,c1,a2,b2,c2,a3,b3,c3~b2,a1,c1,b1,a3,,,,         ! 1/8 2/
      ``            ! ann,a1 b1 a2 b2 a3 b3~bob,b2 a1 c1 b1 a3              ! 1/6 2/
      """)
  void aRowOfNothingButCellsIsAGameUnlessItIsAComment(String options, String text, String games) {
    Run run = replay(options, text);
    assertThat(gamesOf(run)).isEqualTo(games);
    assertThat(run.err()).contains("if it is a header, put # before it");
    assertThat(run.status()).isEqualTo(1);

    assertThat(gamesOf(replay(options, "#" + text))).doesNotContain("1/").contains("/");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      --from-zero   ! 0,1,2,3,4,5,6,7,8~4,0,2,1,6,,,,~4,0,8,2,1,7,6,3,5     ! 2/ 3/
      --from-zero   ! 0;1;2;3;4~4;0;2;1;6                                   ! 2/
      --from-zero   ! Games~0,1,2~"(1, 1)","(0, 0)","(0, 2)"                ! 3/
      --from-zero   ! | 0 | 1 | 2 |~|---|---|---|~| 4 | 0 | 2 |             ! 3/
      --from-zero   ! 0,1,2,3,4,5,6,7,8~0,1,2,3,4,5,6,7,8~4,0,2,1,6,,,,     ! 2/8 3/
      --from-zero   ! 0,1,2,3,4,5,6                                         ! 1/
      --from-zero   ! 0 1~4 0 2 1 6                                         ! 1/ 2/
      --from-zero --column 2 ! 0,1~ann,4 0 2 1 6~0,1~bob,4 0 2 1 6          ! 2/ 4/
      --from-zero --game 1 --move 2   ! 0,1~1,4~1,0~1,8~2,1                 ! 2/ 5/
      --game 1 --move 2               ! 0;1~a;5~a;1~a;9                     ! 2/
      --from-zero --game 1 --move 2,3 ! 0,1,2~1,1,1~1,0,0~1,2,2             ! 2/
      --from-zero --game 1 --move 3   ! 0,1,2~0,X,4~0,O,0~0,X,8             ! 2/
      --from-zero --game 2 --move 3   ! ,0,1~0,0,4~1,0,0~2,0,8              ! 2/
      --column 1-   ! 2-2,2-2~1-1,2-1,1-2,2-2,1-3                           ! 1/2 2/
      ``            ! 0,1,2,3,4,5,6,7,8~1,4,2,5,3                           ! 2/
      ``            ! c1,c2,c3,c4,c5~1,4,2,5,3~c1,c2,c3,c4,c5               ! 2/
      ``            ! c1,c2,c3~ann,1 4 2 5 3,X                              ! 2/
      ``            ! Q1 2024~1 4 2 5 3                                     ! 2/
      """)
  void onlyTheFirstRowThatPandasWritesIsAHeaderOfCells(String options, String text, String games) {
    assertThat(gamesOf(replay(options, text))).isEqualTo(games);
  }

  @Test
  void aHeaderThatCouldBeAGameIsTold() {
    assertThat(replay("--from-zero", "0,1,2,3,4~4,0,2,1,6").err())
        .contains("Took line 1 for a header; if it is a game");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
      --move 2               ! 0,1~0,4~0,3~0,5~0,9~0,6   ! game,move    ! x,4 3 5 9 6 ! o,1 4 3 5 9 6
      --move 2               ! 0;1~0;1~0;4~0;2           ! game;move    ! none,1 4 2  ! none,1,2
      --move 2 --from-zero   ! 0,1~0,4~0,0~0,8           ! Game,Move    ! none,4 0 8  ! none,1 4 0 8
      --move 2,3 --from-zero ! 0,1,2~0,0,0~0,1,1~0,2,2   ! game,row,col ! none,0 4 8  ! none,5 0 4 8
      """)
  void aFirstMoveThatCouldBeTheHeaderOfPandasIsRefusedWithBothWaysOut(
      String move, String text, String header, String asHeader, String asMove) {
    String options = "--game 1 " + move;
    for (String title : List.of("", "Club night~")) {
      Run run = replay(options, title + text);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).contains("put # before it", "put a header above it");
      assertThat(run.status()).isEqualTo(1);

      assertThat(replay(options, title + "#" + text).out()).contains(asHeader + ",");
      assertThat(replay(options, title + header + "~" + text).out()).contains(asMove + ",");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      ``            ! 2~1 4 2 5 3~5 1 9                 ! 2/ 3/    ! 1
      ``            ! 125~1 4 2 5 3~5 1 9               ! 2/ 3/    ! 1
      ``            ! My games~100~~1 4 2 5 3           ! 4/       ! 1
      ``            ! 12~1 4 2 5 3~125                  ! 2/       ! 1
      --column 2    ! Games,12~a,1 4 2 5 3              ! 2/       ! 1
      --column 1-   ! 125~1,4,2,5,3                     ! 2/       ! 1
      ``            ! 3~14253~51397~12539               ! 2/ 3/ 4/ ! 1
      ``            ! 12~14253~519                      ! 2/ 3/    ! 1
      --column 2    ! Games,2~ann,14253~bob,51397       ! 2/ 3/    ! 1
      ``            ! 519~14253~12~519328746            ! 1/ 2/ 3/ 4/ ! 0
      ``            ! [12]~1 4 2 5 3                    ! 1/ 2/    ! 0
      ``            ! 12,,,,~1,4,2,5,3                  ! 2/       ! 1
      ``            ! 14253                             ! 1/       ! 0
      ``            ! [1, 2]~14253~51397~12539          ! 1/ 2/ 3/ 4/ ! 0
      """)
  void aBareNumberMayBeACountUnlessItHasThreeMovesAndTheNextGameIsOneToo(
      String options, String text, String games, int status) {
    Run run = replay(options, text);
    assertThat(gamesOf(run)).isEqualTo(games);
    assertThat(run.err().contains("may be a count; put # before it")).isEqualTo(status == 1);
    assertThat(run.status()).isEqualTo(status);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 4 2 5 3", "5 1 9", "\"[1, 4, 2, 5, 3]\""})
  void oneTotalDoesNotMakeAGameOfTheNext(String game) {
    Run run = replay("", "id,moves~1," + game + "~2,1 4 2 5 3~X wins,156~Total,298");

    assertThat(run.err()).contains("stdin:5: The last row");
    assertThat(run.status()).isEqualTo(1);
  }

  /** A star is 125 games, in rows that start with the given text. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      ``   ! 125~*                    ! 126 ! 1
      ``   ! *125                     ! 125 ! 126
      ``   ! 125~*125                 ! 126 ! 127 1
      ``   ! My games~125~~*# end     ! 126 ! 2
      ann, ! who,moves~*Total,125     ! 125 ! 127
      ann, ! who,moves~Games,125~*    ! 126 ! 2
      ``   ! #125~*#125               ! 125 ! ``
      ``   ! [125]~*                  ! 126 ! ``
      ``   ! *[125]                   ! 126 ! ``
      ann, ! who,moves~bob,[125]~*    ! 126 ! ``
      ``   ! 124~*                    ! 126 ! ``
      ``   ! *126                     ! 126 ! ``
      ``   ! 126~*125                 ! 127 ! 1
      ``   ! *125~14253               ! 127 ! ``
      """)
  void aBareNumberThatCountsTheOtherGamesIsAFault(
      String start, String text, int records, String faultyLines) {
    Run run = replay("", text.replace("*", (start + "14253~").repeat(125)));

    assertThat(run.out()).hasLineCount(1 + records);
    assertThat(
            run.err()
                .lines()
                .filter(line -> line.contains("put # before it"))
                .map(line -> line.split(":", 0)[1])
                .collect(joining(" ")))
        .isEqualTo(faultyLines);
    assertThat(run.status()).isEqualTo(faultyLines.isEmpty() ? 0 : 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Game 1,4,5,8,6,7,2,9",
        "Game 1;4;5;8;6;7;2;9~Game 3;4;5;8;6;7;2;9",
        "Game 1,4,5,8,6,7,2,9~Game 2,1,4,2,5,3"
      })
  void theNumberInANameIsNoMove(String text) {
    Run run = replay("", text);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("but so do columns 2 to", "in quotes, and add --column 2-.");

    Run mended = replay("--column 2-", text.replaceAll("Game \\d", "\"$0\""));
    assertThat(mended.out()).contains(",x,4 5 8 6 7 2 9,");
    assertThat(mended.status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"ann 1,4,2,5,3", "7,1 4 5 8 6 7 2 9", "7;1,4,5,8,6,7,2,9", "ann,1;4;5;8;6;7;2;9"})
  void aColumnThatNoLikelyRangeContestsIsRead(String text) {
    assertThat(replay("", text).out()).containsPattern(",[xo],1 4 ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      ``         ! 036147258~036147285~031427568             ! --from-zero reads line 1 as 0 3 6
      ``         ! 0 1 2 3 4 5 6 7 8~0 1 2 3 4 5 6 7 8       ! --from-zero reads line 1 as 0 1 2
      --column 2 ! Games of 2019~9,031427568~10,031427586    ! --from-zero reads line 2 as 0 3 1
      ``         ! 031427568,X~031427586,X                   ! add --from-zero too
      """)
  void aLogWithAZeroAndNoLastCellIsOfferedToCountFromZero(String given, String text, String offer) {
    assertThat(replay(given, text).err()).contains("No game found", offer);
    assertThat(replay(given, text.replace('8', '9')).err()).doesNotContain("--from-zero");
  }

  @Test
  void aRowThatIsNoGameDoesNotMakeTheFirstACount() {
    assertThat(gamesOf(replay("", "id,moves~1,14253~2,timeout~3,51327"))).isEqualTo("2/ 4/");
  }

  @Test
  void aSecondGameOfOneMoveIsNoCount() {
    String log = "0,1,2,3,4,5,6,7,8~Game 1,1,2,3,4,5,6,7,8~Game 2,1,,,,,,,~Game 3,5,1,9,,,,,";

    assertThat(gamesOf(replay("--column 2-", log))).isEqualTo("2/8 3/ 4/");
  }

  private static String gamesOf(Run run) {
    return run.out()
        .lines()
        .skip(1)
        .map(row -> row.split(",", -1))
        .map(row -> row[0] + "/" + row[4])
        .collect(joining(" "));
  }

  private static Run replay(String options, String text) {
    return feed(text.replace('~', '\n'), "replay - " + options);
  }
}
