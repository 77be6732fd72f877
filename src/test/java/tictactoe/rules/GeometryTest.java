package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeometryTest {
  @ParameterizedTest
  @CsvSource({"2, 2, 2", "3, 7, 3", "16, 4, 4", "5, 5, 5", "8, 8, 5"})
  void theDefaultLineIsTheShorterSideOrFive(int rows, int columns, int inARow) {
    assertThat(Geometry.of(rows, columns).inARow()).isEqualTo(inARow);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 5, 2, each side goes from 2 to 16",
    "2, 17, 2, each side goes from 2 to 16",
    "5, 13, 4, has 65 cells",
    "3, 3, 1, choose from 2 to 3",
    "3, 4, 5, choose from 2 to 4"
  })
  void refusesShapesOutOfRange(int rows, int columns, int inARow, String cause) {
    assertThatThrownBy(() -> Geometry.of(rows, columns, inARow))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({"3, 3, 3, 8, 7", "8, 8, 5, 96, 7", "4, 9, 4, 45, 3", "4, 16, 16, 4, 3"})
  void symmetriesMapLinesOntoLines(int rows, int columns, int inARow, int lines, int symmetries) {
    Geometry geometry = Geometry.of(rows, columns, inARow);
    assertThat(geometry.lines()).hasSize(lines).doesNotHaveDuplicates();
    assertThat(geometry.symmetries()).map(symmetry -> symmetry.apply(0b10L)).hasSize(symmetries);
    for (Symmetry symmetry : geometry.symmetries()) {
      assertThat(Arrays.stream(geometry.lines()).map(symmetry::apply).toArray())
          .containsExactlyInAnyOrder(geometry.lines());
      assertThat(symmetry.apply(geometry.allCells())).isEqualTo(geometry.allCells());
    }
  }

  @Test
  void isAValue() {
    assertThat(Geometry.of(3, 4, 3))
        .isEqualTo(Geometry.of(3, 4))
        .hasSameHashCodeAs(Geometry.of(3, 4))
        .isNotIn(Geometry.of(4, 4, 3), Geometry.of(3, 3, 3), Geometry.of(3, 4, 4))
        .hasToString("3x4, 3 in a row");
  }
}
