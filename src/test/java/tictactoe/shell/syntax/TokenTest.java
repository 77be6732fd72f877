package tictactoe.shell.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import tictactoe.Fuzz;

class TokenTest {
  @Test
  void quotesKeepSpacesAndOtherwiseTextStaysText() {
    assertThat(
            Token.split(
                "save\u00a0'a b' \u201cc #d\u201d --x=\"e f\" bob's C:\\g#1 //h # comment's"))
        .map(Token::text)
        .containsExactly("save", "a b", "c #d", "--x=e f", "bob's", "C:\\g#1", "//h");
  }

  @Test
  void trimmingDropsComments() {
    assertThat(Token.trim("  move  5 #centre")).isEqualTo("move  5");
    assertThat(Token.trim(" // move 5")).isEmpty();
  }

  @Property(tries = 2000, seed = "15")
  void quotedTextReadsBackAsOneWord(@ForAll("text") String text) {
    assertThat(Token.split("save " + Token.quote(text) + " 'next' \u201cone\u201d"))
        .map(Token::text)
        .containsExactly("save", text, "next", "one");
  }

  @Provide
  Arbitrary<String> text() {
    return Fuzz.textWith("a", "\u201c", "\u2019", "\\", "//");
  }
}
