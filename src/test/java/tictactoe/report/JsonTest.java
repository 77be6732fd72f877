package tictactoe.report;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.ask;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Program;
import tictactoe.Program.Run;
import tools.jackson.databind.JsonNode;

/** The JSON fields are a promise to other programs. */
class JsonTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          winner xxxooo...  | "result":"both","lines":[[1,2,3],[4,5,6]],"reachable":false,"turn":null,"flaw":"both players have a line
          new --first o     | "turn":"o","first":"o","played":[]}
          move 5            | {"board":"....x....","result":"none","lines":[],"reachable":true,"turn":"o","played":[5]}
          new               | "played":[]}
          hint xx..o....    | "cell":3,"reason":"blocks 1-2-3 and is the only move
          solve xo.......   | "value":"x","plies":5,"cell":
          solve             | "value":"draw","plies":null,"cell":5}
          analyze xoxo.ox.x | "value":"o","plies":1,"best":[5],"moves":[{"cell":5,"value":"o","plies":1,"reason":"wins now with 4-5-6","traps":null},{"cell":8,"value":"x","plies":2,
          count xoxo.ox.x   | "positions":4,"distinct":4,"games":2,"xWins":1,"oWins":1,"draws":0}
          move 0            | {"error":"'0' is not on the board; cells go from 1 to 9."}
          """)
  void aCommandGivesItsFields(String command, String fields) {
    assertThat(Program.call("--json", command).out()).hasLineCount(1).contains(fields);
  }

  @Test
  void reviewGivesEachMove() {
    assertThat(ask("1", "2", "review").get(2).get("moves").get(1))
        .hasToString(
            "{\"mark\":\"o\",\"cell\":2,\"before\":\"draw\",\"after\":\"x\",\"mistake\":true,\"best\":[5],"
                + "\"board\":\"x........\",\"missed\":null,\"reason\":\"loses by force: X 5, O 9, X 4 forks\"}");
  }

  @Test
  void commandsThatOnlySpeakGiveText() {
    assertThat(
            ask(
                "help",
                "version",
                "history",
                "clear",
                "expect turn x",
                "expect refused undo",
                "quit"))
        .hasSize(7)
        .allMatch(reply -> reply.has("text"));
  }

  @Test
  void playGivesAnObjectForEachMarkAndKeepsPromptsApart() {
    Run run = Program.feed("play\n1\nfirst\n1\n2\n4\n", "--json", "--echo");
    List<JsonNode> replies = run.json();
    assertThat(replies)
        .map(reply -> reply.get("played").toString())
        .containsExactly("[1]", "[5]", "[2]", "[3]", "[4]", "[7]");
    assertThat(replies.get(5).get("result").stringValue()).isEqualTo("o");
    assertThat(run.err()).contains("> play\n", "first or second?");
  }

  @Test
  void judgeGivesAnObjectForEachBoard() {
    assertThat(
            Program.feed("x...o...x\nxxxoo....\nxx.......", "--json", "judge", "-", "--solve")
                .out()
                .lines())
        .map(line -> line.substring(line.indexOf("\"line\"")))
        .containsExactly(
            "\"line\":1,\"value\":\"draw\",\"plies\":null,\"best\":[2,4,6,8]}",
            "\"line\":2,\"value\":\"x\",\"plies\":null,\"best\":null}",
            "\"line\":3,\"value\":null,\"plies\":null,\"best\":null}");
  }

  @Test
  void whatIsUnprovenIsNotShownAsAResult() {
    List<JsonNode> replies =
        ask(
            "new --size 8x8",
            "solve --time 0.001",
            "hint --time 0.001",
            "analyze --time 0.001",
            "expect value draw --time 0.001",
            "expect best 28 --time 0.001");
    assertThat(replies.get(1).toString())
        .contains("\"value\":\"unknown\",\"plies\":null,\"cell\":null");
    assertThat(replies.get(2).get("reason").stringValue()).contains("a guess");
    assertThat(replies.get(3).get("best")).isEmpty();
    assertThat(replies.subList(4, 6))
        .allMatch(reply -> reply.get("error").stringValue().contains("--time"));
  }
}
