package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.ask;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import tictactoe.Program;
import tools.jackson.databind.JsonNode;

class PuzzleCommandTest {
  @Test
  void theComputerDefendsAndUndoLeadsBack() {
    List<JsonNode> replies = ask("5", "puzzle", "computer-move", "undo", "undo");
    assertThat(replies.get(1).get("plies").asInt()).isEqualTo(3);
    assertThat(replies.get(1).get("value")).isEqualTo(replies.get(1).get("turn"));
    assertThat(replies.get(2).get("played")).hasSize(2);
    assertThat(replies.get(4).get("board").asString()).isEqualTo("....x....");
  }

  @Test
  void eachDiffersFromTheLast() {
    List<JsonNode> replies =
        ask(Collections.nCopies(200, "puzzle --wins-in 3").toArray(String[]::new));
    for (int i = 1; i < replies.size(); i++) {
      assertThat(replies.get(i).get("board")).isNotEqualTo(replies.get(i - 1).get("board"));
    }
  }

  @Test
  void theSeriesWaits() {
    List<JsonNode> replies =
        ask("moves 1 4 2 5 3", "puzzle", "computer-move", "computer-move", "again", "5", "score");
    assertThat(replies.get(5).get("played")).hasSize(1);
    assertThat(replies.get(6)).hasToString("{\"xWins\":1,\"oWins\":0,\"draws\":0}");
  }

  @Test
  void oneOfAnotherSizeLeavesTheGameAloneAndMayBeEdited() {
    List<JsonNode> replies =
        ask(
            "5",
            "puzzle --size 5x5 --in-a-row 4",
            "put . 1",
            "winner " + ".".repeat(25),
            "undo",
            "undo");

    assertThat(replies.subList(1, 5))
        .allMatch(reply -> reply.get("board").asString().length() == 25);
    assertThat(replies.get(5).get("board").asString()).isEqualTo("....x....");
  }

  @Test
  void aPipeCannotResume() {
    assertThat(ask("resume").get(0).get("error").asString()).contains("only at the prompt");
  }

  @Test
  void anotherSizeHasItsOwnLine() {
    assertThat(Program.call("puzzle --size 4x4 --wins-in 1").out()).contains("4x4, 4 in a row");
  }
}
