package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.ask;
import static tictactoe.Program.feed;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.notation.Words;
import tictactoe.rules.Cell;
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
      List<Cell> cells = Boards.randomGame(random);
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
}
