package tictactoe.files.boards;

import static java.util.Comparator.comparingLong;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Scan;
import tictactoe.rules.Geometry;

/** Names the option that would help with a file in which no board was found. */
record Advice(Reading reading) {
  private static final Pattern JSON =
      Pattern.compile("^\\s*(\\{\\s*(\"|$)|\\[\\s*([\\[{]|$))|\"\\s*:\\s*[\\[{\"]");
  private static final List<String> COMMON_SIGNS =
      List.of("1,2,0", "1,-1,0", "1.0,2.0,0.0", "1.0,-1.0,0.0");

  /** Looks at the first few rows, values or grids. */
  Optional<String> forSamples(List<String> samples) {
    if (reading.format() != Format.JSON
        && samples.stream().anyMatch(text -> JSON.matcher(text).find())) {
      return Optional.of("It looks like JSON; add --format json.");
    }
    if (samples.stream()
        .anyMatch(text -> counts(text).anyMatch(cells -> cells == reading.cellCount()))) {
      return reading.format() == Format.GRID
              && samples.stream().noneMatch(text -> text.contains("\n"))
          ? Optional.of("It has a board on a line; use --format table.")
          : Optional.empty();
    }
    return grids(samples).or(() -> size(samples)).or(() -> signs(samples));
  }

  private Optional<String> grids(List<String> samples) {
    long rows =
        samples.stream()
            .filter(
                text -> reading.signs().scan(text).hasMark() || !Separator.ANY.matcher(text).find())
            .filter(new CellRows(reading)::looksLikeRow)
            .count();
    boolean grids =
        reading.format() == Format.TABLE
            && rows >= reading.geometry().rows()
            && samples.stream()
                .allMatch(text -> Spelling.candidates(text, reading.cellCount()).isEmpty())
            && samples.stream()
                .flatMapToInt(this::counts)
                .noneMatch(cells -> cells > reading.geometry().columns() * 2);
    return grids
        ? Optional.of("It looks like grids, with one row a line; add --format grid.")
        : Optional.empty();
  }

  private Optional<String> size(List<String> samples) {
    int cells =
        samples.stream()
            .filter(text -> reading.signs().scan(text).hasMark())
            .flatMapToInt(this::counts)
            .max()
            .orElse(0);
    int side = (int) Math.sqrt(cells);
    if (side * side == cells && side > 2 && cells <= Geometry.MAX_CELLS) {
      return Optional.of(
          "Its boards have %s cells; put --size %2$sx%2$s before the command, or run 'new --size %2$sx%2$s' first."
              .formatted(cells, side));
    }
    return cells > reading.cellCount() + 2 && reading.hasUsualSigns()
        ? Optional.of(
            "It has %s cells together; set the size with --size before the command, or give --column."
                .formatted(cells))
        : Optional.empty();
  }

  private Optional<String> signs(List<String> samples) {
    List<Set<String>> seen =
        samples.stream()
            .flatMap(
                text -> Spelling.candidates(text.replace("\n", ""), reading.cellCount()).stream())
            .filter(signs -> !signs.stream().allMatch(sign -> cleanCells(sign) == 1))
            .toList();
    if (seen.isEmpty()) {
      return Optional.empty();
    }
    String likeliest =
        Stream.concat(
                COMMON_SIGNS.stream(),
                seen.stream()
                    .flatMap(Set::stream)
                    .filter(sign -> !sign.matches("[xo]"))
                    .distinct()
                    .map(sign -> "x,o," + sign))
            .max(
                comparingLong(
                    signs -> seen.stream().filter(List.of(signs.split(","))::containsAll).count()))
            .orElseThrow();
    return Optional.of(
        "Its cells have other signs; give those of X, O and empty, as in --marks %s."
            .formatted(Excerpt.ofName(likeliest.replace(" ", "space"))));
  }

  /**
   * The numbers of cells that stand together in the text: in all of it, in a field, or in a run.
   */
  private IntStream counts(String text) {
    IntStream.Builder counts = IntStream.builder().add(cleanCells(text));
    int run = 0;
    for (String field : Separator.ANY.split(text, -1)) {
      int cells = cleanCells(field);
      if (cells != 1) {
        counts.add(run).add(cells);
      }
      run = cells == 1 ? run + 1 : 0;
    }
    return counts.add(run).build();
  }

  private int cleanCells(String text) {
    Scan scan = reading.signs().scan(text);
    return scan.strays().isEmpty() ? scan.cells().length() : 0;
  }
}
