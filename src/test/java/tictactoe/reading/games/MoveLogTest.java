package tictactoe.reading.games;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.feed;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Program.Run;

/** Logs with one move in each record, which {@code --game} gathers. */
class MoveLogTest {
  private static final String HEADER = "game,by,cell,note\n";
  private static final String OPTIONS = "replay - --game game --move by,cell";

  @Test
  void aGameHasTheLineOfItsFirstRowAndKeepsFromItsLast() {
    Run run = feed(HEADER + game("a", "x") + game("b", "o"), OPTIONS + " --keep note");
    assertThat(run.out())
        .endsWith("\n2,xxxoo....,x,1 4 2 5 3,,,2,0,n4\n7,oooxx....,o,1 4 2 5 3,,2,,0,n4\n");
    assertThat(run.status()).isZero();
  }

  @Test
  void jsonRecordsAreGatheredAsRowsAre() {
    String log =
        game("a", "o").replaceAll("(.),(.),(.),..", "{\"game\":\"$1\",\"by\":\"$2\",\"cell\":$3}");
    assertThat(feed(log, OPTIONS + " --format json").out()).hasLineCount(2).contains("1,oooxx....");
  }

  @Test
  void aMarkThatIsLeftOutStillShowsTheOtherStarter() {
    Run run = feed(HEADER + game("a", "o"), "replay - --game game --move cell");
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("By 'by', O started");
  }

  @Test
  void gamesThatAreMixedInTheSampleGiveNoRows() {
    for (int count : List.of(2, 1_000)) {
      String mixed =
          games(count)
              .lines()
              .sorted(comparing(row -> row.split(",", -1)[3]))
              .collect(joining("\n"));
      Run run = feed(HEADER + mixed, OPTIONS);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).contains("sort");
    }
  }

  @Test
  void aGameThatComesBackLaterEndsTheReading() {
    Run run = feed(HEADER + games(300) + game("g7", "x") + game("z", "x"), OPTIONS);
    assertThat(run.out()).hasLineCount(301);
    assertThat(run.err())
        .contains("stdin:1502: Game 'g7' comes back", "sort", "The rest is not read.");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aGameStopsWhereARowOfItMayBeLost() {
    Run run = feed(HEADER + game("a", "x").replace("a,o,4", ",o,4") + game("b", "x"), OPTIONS);
    assertThat(run.out()).hasLineCount(3).contains("\n2,x........,none,1,2,", "\n7,xxxoo....");
    assertThat(run.err()).contains("stdin:3: This move has no 'game'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      --game 1 --move 2                ! g,0~g,3~g,1~g,4                        ! --from-zero
      --game g --move c                ! g,c~1,1~1,4,x~1,2~2,5~2,1~2,9          ! move 2 on line 2
      --game g --move c                ! g,c~1,1~1,4~1,2~Total,27               ! stdin:5: Move 1
      --game g --move c --starter by   ! g,c,by~1,1,o~1,4,x~1,2,o~1,5,x         ! needs one mark
      --game g --move c --format json  ! {"g":1,"c":1}~{"g":1}~{"g":1,"c":2}    ! move 2 on line 1
      """)
  void aSlipNeverPassesForAGame(String options, String log, String message) {
    Run run = feed(log.replace('~', '\n'), "replay - " + options);
    assertThat(run.err()).contains(message);
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aRowWithoutItsColumnIsNoCell() {
    assertThat(feed("g,r,c\n1,1,1\n1,2,\n1,3,3\n", "replay - --game g --move r,c").out())
        .contains("2,x........,none,1,2,");
  }

  private static String games(int count) {
    return IntStream.range(0, count).mapToObj(id -> game("g" + id, "x")).collect(joining());
  }

  private static String game(String id, String starter) {
    String marks = starter.equals("x") ? "xoxox" : "oxoxo";
    return IntStream.range(0, 5)
        .mapToObj(i -> id + "," + marks.charAt(i) + "," + "14253".charAt(i) + ",n" + i + "\n")
        .collect(joining());
  }
}
