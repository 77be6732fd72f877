package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.ask;
import static tictactoe.Program.feed;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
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
      """)
  void readsAGameAsPeopleLogIt(String command, String text) {
    Run run = feed(text.replace('~', '\n'), command);
    assertThat(run.out()).hasLineCount(2).endsWith(",xxxoo....,x,1 4 2 5 3,,,2,0\n");
    assertThat(run.status()).isZero();
  }

  @Test
  void anIllegalMoveIsAFindingAndARowThatIsNoGameAFault() {
    Run run = feed("5 q\n5 1 5 9\nX 5, X 1\n4 0\n1", "replay", "-");
    assertThat(run.out())
        .endsWith(
            "2,o...x....,none,5 1,3,,,0\n4,...x.....,none,4,2,,,0\n5,x........,none,1,,,,0\n");
    assertThat(run.err())
        .contains(
            "stdin:1: Move 2, 'q'",
            "stdin:3: Move 2 is marked X",
            "2 games with an illegal",
            "--from-zero");
    assertThat(run.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      replay - --column 1-4  ! 1,2,3,4~5,,1,9         ! stdin:2: Move 2 is missing
      replay - --format json ! {"moves":["5","","1"]} ! stdin:1: Move 2 is missing
      replay -               ! ann: 5 5 9~5 1 9       ! stdin:1: Move 1, 'ann'
      replay -               ! id,moves~2,5 1 9       ! add --column moves
      """)
  void aLogThatWouldBeMisreadFails(String command, String text, String cause) {
    Run run = feed(text.replace('~', '\n'), command);
    assertThat(run.err()).contains(cause);
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aListThatItsSeparatorCutsIsNoGame() {
    assertThat(feed("id,moves\n7,5,1,9", "replay - --column moves").out()).isEmpty();
    assertThat(feed("7,[5,1,9]", "replay - --column 2").out()).isEmpty();
  }
}
