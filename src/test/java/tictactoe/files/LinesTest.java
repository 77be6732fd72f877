package tictactoe.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinesTest {
  private static Lines of(String text) {
    return new Lines(new ByteArrayInputStream(text.getBytes(UTF_8)), "f");
  }

  @Test
  void takesAnyLineEndsAndAByteOrderMark() {
    Lines lines = of("\ufeffa\r\n\r\nb\rc\n\n\u00e9");
    assertThat(Stream.generate(lines::nextOrRefuse).limit(6).map(Optional::get))
        .containsExactly("a", "", "b", "c", "", "\u00e9");
    assertThat(lines.place()).isEqualTo("f:6");
    assertThat(lines.next()).isEmpty();
  }

  @Test
  void theLimitCountsCharacters() {
    Lines lines = of("\ud83d\ude00".repeat(10_000) + "\n" + "x".repeat(10_001) + "\nshow\n");
    assertThat(lines.nextOrRefuse()).isPresent();
    assertThatThrownBy(lines::nextOrRefuse).hasMessageContaining("10,000 characters");
    assertThat(lines.nextOrRefuse()).as("read no further").isEmpty();
  }

  @Test
  void givesUpOnAnEndlessLine() {
    @SuppressWarnings("InputStreamSlowMultibyteRead")
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return 'x';
          }
        };
    assertThatThrownBy(new Lines(endless, "f")::nextOrRefuse)
        .hasMessageContaining("10,000 characters");
  }

  @Test
  void namesTheCauseOfBinaryInput() {
    Lines lines = new Lines(new ByteArrayInputStream("show".getBytes(UTF_16)), "f");
    assertThatThrownBy(lines::nextOrRefuse).hasMessageContaining("save it as UTF-8");
  }

  @Test
  void doesNotWaitForMoreAfterALineEnd() {
    @SuppressWarnings("InputStreamSlowMultibyteRead")
    InputStream silent =
        new InputStream() {
          @Override
          public int read() {
            throw new AssertionError("This read would block");
          }
        };
    Lines lines =
        new Lines(
            new SequenceInputStream(new ByteArrayInputStream("show\r".getBytes(UTF_8)), silent),
            "f");
    assertThat(lines.nextOrRefuse()).contains("show");
  }
}
