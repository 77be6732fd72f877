package tictactoe.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.rules.Mark;

/** The small notations: sizes, numbers, words and excerpts. */
class ValuesTest {
  @Test
  void readsSizesAndNumbers() {
    assertThat(Size.parse("4X5")).isEqualTo(new Size(4, 5));
    assertThat(Numbers.parseWhole("-9000000000")).isEqualTo(-9_000_000_000L);
    assertThat(Numbers.parseCount("1")).isEqualTo(1);
    assertThat(Numbers.parseCount("999999999")).isEqualTo(999_999_999);
    assertThat(Numbers.parseSeconds(".25")).isEqualTo(Duration.ofMillis(250));
    assertThat(Numbers.parseSeconds("9".repeat(400))).isGreaterThan(Duration.ofDays(100_000));
    assertThatThrownBy(() -> Numbers.parseCount("99999999999")).isInstanceOf(BadText.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-1", "NaN", "1e3", "4x", ""})
  void refusesWhatIsNoSizeCountOrTime(String text) {
    assertThatThrownBy(() -> Size.parse(text)).isInstanceOf(BadText.class);
    assertThatThrownBy(() -> Numbers.parseCount(text)).isInstanceOf(BadText.class);
    assertThatThrownBy(() -> Numbers.parseSeconds(text)).isInstanceOf(BadText.class);
  }

  @Test
  void wordsTakeAnyCaseAndListTheChoices() {
    assertThat(Words.parse("X", Mark.class, "a player")).isEqualTo(Mark.X);
    assertThatThrownBy(() -> Words.parse("z", Mark.class, "a player"))
        .hasMessage("'z' is not a player; use x or o.");
    assertThat(Words.and(List.of(1, 2, 3))).isEqualTo("1, 2 and 3");
    assertThat(Words.or(List.of(1))).isEqualTo("1");
  }

  @Test
  void excerptsAreShortAndHoldNoControlCharacters() {
    assertThat(Excerpt.of("a\u001b[2J\tb\u202e")).isEqualTo("'a?[2J b?'");
    assertThat(Excerpt.of("y".repeat(40))).isEqualTo("'" + "y".repeat(40) + "'");
    assertThat(Excerpt.of("\ud83d\ude00".repeat(41)))
        .isEqualTo("'" + "\ud83d\ude00".repeat(40) + "...'");
    assertThat(Excerpt.ofName("d".repeat(120))).isEqualTo("d".repeat(120));
    assertThat(Excerpt.ofName("d".repeat(500) + "/a.ttt"))
        .hasSize(123)
        .startsWith("...")
        .endsWith("/a.ttt");
  }
}
