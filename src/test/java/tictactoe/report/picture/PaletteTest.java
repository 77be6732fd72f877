package tictactoe.report.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.engine.Outcome;
import tictactoe.rules.Mark;

class PaletteTest {
  @Test
  void textHasTheContrastThatWcagAsksOnEveryGround() {
    List<String> grounds =
        new ArrayList<>(
            List.of(Palette.CARD, Palette.LAST_MOVE, Palette.band(Mark.X), Palette.band(Mark.O)));
    Stream.of(Outcome.values()).map(Palette::tint).forEach(grounds::add);
    for (String ink : List.of(Palette.INK, Palette.FAINT_INK)) {
      assertThat(grounds)
          .allMatch(ground -> (luminance(ground) + 0.05) / (luminance(ink) + 0.05) >= 4.5);
    }
  }

  private static double luminance(String colour) {
    return 0.2126 * channel(colour, 1) + 0.7152 * channel(colour, 3) + 0.0722 * channel(colour, 5);
  }

  private static double channel(String colour, int at) {
    double share = Integer.parseInt(colour, at, at + 2, 16) / 255.0;
    return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
  }
}
