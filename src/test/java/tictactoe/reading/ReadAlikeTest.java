package tictactoe.reading;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.feed;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Program.Run;

/** What holds for boards and for games. */
class ReadAlikeTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,KEY\n1,VALUE\n2,VALUE",
        "\ufeffMy log\r\n\r\nid;KEY\r\n1;VALUE\r\n;\r\n2;VALUE\r\n",
        "My log,\nid,KEY\n1,VALUE\n=====,\n2,VALUE",
        "id\tKEY\n#1\tVALUE\n#2\tVALUE",
        "id,KEY\n1,VALUE\n#2,VALUE\n3,VALUE",
        "note,KEY\nok,VALUE\n\"\nI play\",VALUE",
        "| id | KEY |\n|---|---|\n| 1 | VALUE |\n| 2 | VALUE |"
      })
  void aTableAsPeopleSaveItGivesTheSameRows(String text) {
    assertThat(both(text, "table"))
        .allSatisfy(
            run -> {
              assertThat(run.out().lines().skip(1))
                  .hasSize(2)
                  .allMatch(row -> row.contains(",xxxoo....,x,"));
              assertThat(run.status()).isZero();
            });
  }

  @Test
  void anObjectWithAKeyTwiceGivesNoRecord() {
    assertThat(both("{\"KEY\":\"VALUE\",\"KEY\":\"VALUE\"}\n{\"KEY\":\"VALUE\"}", "json"))
        .allSatisfy(
            run -> {
              assertThat(run.out().lines().skip(1)).singleElement().asString().startsWith("2,");
              assertThat(run.err()).contains("stdin:1: The key", "is given twice");
            });
  }

  @Test
  void eachLimitOfJsonIsNamed() {
    Map<String, String> limits =
        Map.of(
            "[".repeat(101),
            "nested over 100 deep",
            "{\"n\":" + "1".repeat(1_001) + "}",
            "number of over 1,000 digits",
            "{\"" + "k".repeat(50_001) + "\":1}",
            "key of over 50,000",
            "{\"s\":\"" + "s".repeat(1_100_000) + "\"}",
            "string of over 1,000,000");
    limits.forEach(
        (text, limit) ->
            assertThat(both(text, "json"))
                .allSatisfy(run -> assertThat(run.err()).contains(limit)));
  }

  @Test
  void aListOfObjectsGivesOneRecordForEach() {
    String record = "{\"KEY\":\"VALUE\"}";
    assertThat(both("[" + String.join(",", record, record, record) + "]", "json"))
        .allSatisfy(
            run -> {
              assertThat(run.out().lines().skip(1)).hasSize(3);
              assertThat(run.status()).isZero();
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"[{},{},{}]", "[[{},{},{}]]", "[\"xxx\",\"oo.\",{}]", "[LONG,LONG,LONG]"})
  void aListThatHoldsAnObjectOrALongTextIsNoRecord(String list) {
    String value = list.replace("LONG", '"' + "z".repeat(10_001) + '"');
    assertThat(both("{\"KEY\":\"VALUE\"}\n{\"KEY\":" + value + "}", "json"))
        .allSatisfy(
            run -> {
              assertThat(run.out().lines().skip(1)).singleElement().asString().startsWith("1,");
              assertThat(run.status()).isEqualTo(1);
            });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          judge -             ! "board":"x........","board":"xo......."
          grade - --move cell ! "board":"x........","cell":5,"Cell":9
          replay -            ! "moves":[5,1,9],"moves":[1,4,2,5,3]
          replay -            ! "first":"x","moves":[5,1,9],"first":"o"
          replay -            ! "first":"x","moves":[5,1,9],"First":"o"
          replay - --keep id  ! "id":1,"moves":[5,1,9],"id":2
          """)
  void aKeyThatIsUsedIsNeverTakenTwiceHoweverLateItComes(String command, String members) {
    String others = IntStream.range(0, 1_500).mapToObj("\"k%s\":0,"::formatted).collect(joining());

    Run run = feed("{" + others + members + "}", command + " --format json");

    assertThat(run.err()).contains("is given twice");
    assertThat(run.out().lines().skip(1)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# one KEY for each line, and no KEY twice\nid,KEY\n1,VALUE",
        "# one KEY for each line, and no KEY twice\nid KEY\n1 \"VALUE\"",
        "KEY,note\nVALUE,\"this KEY and no other KEY does\""
      })
  void proseMayHaveTheNameOfAColumnTwice(String text) {
    assertThat(both(text, "table --column KEY"))
        .allSatisfy(
            run -> {
              assertThat(run.out()).hasLineCount(2).contains(",xxxoo....,x,");
              assertThat(run.status()).isZero();
            });
  }

  @Test
  void theHeaderThatIsTakenMayNotHaveANameTwice() {
    assertThat(both("KEY,KEY\nVALUE,VALUE", "table --column KEY"))
        .allSatisfy(run -> assertThat(run.err()).contains("Two columns are called"));
    assertThat(both("KEY,KEY\nann,VALUE", "table --column KEY"))
        .allSatisfy(run -> assertThat(run.err()).contains("Two columns are called"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "My log\nKEY\nERROR\nVALUE",
        "id,KEY\n-----,-----\nann,timed out\nbob,VALUE",
        "# id,KEY\nid,KEY\nann\nbob,VALUE"
      })
  void everyRowUnderAHeaderWithTheGivenNamesIsARecordOrAFault(String text) {
    assertThat(both(text, "table --column KEY"))
        .allSatisfy(
            run -> {
              assertThat(run.out().lines().skip(1)).singleElement().asString().startsWith("4,");
              assertThat(run.err()).containsOnlyOnce("stdin:").contains("stdin:3: ");
              assertThat(run.status()).isEqualTo(1);
            });
  }

  /** The format may be followed by more options. */
  private static List<Run> both(String text, String format) {
    return List.of(
        run("judge", text, format, "board", "xxxoo...."),
        run("replay", text, format, "moves", "1 4 2 5 3"));
  }

  private static Run run(String command, String text, String format, String key, String value) {
    return feed(
        text.replace("KEY", key).replace("VALUE", value),
        command + " - --format " + format.replace("KEY", key));
  }
}
