package tictactoe.files.boards;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.files.boards.Findings.Skip;
import tictactoe.files.boards.TableRow.Place;
import tictactoe.files.boards.TableRows.Row;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Scan;
import tictactoe.rules.Board;

/**
 * Reads a table. The first row that holds a board beyond doubt settles the separator and the
 * board's column, and every later row is read that way or reported.
 */
final class TableReader {
  private static final Pattern COMMENT = Pattern.compile("\\s*([#%])\\s*");
  private static final Pattern ARFF_DECLARATION =
      Pattern.compile("(?i)\\s*@(relation|attribute|(data))\\b");

  private final TextInput text;
  private final Reading reading;
  private final Findings findings;
  private final TableRows rows;
  private final Header header;

  /** The widths of the rows that could be read in two ways. One slip may hide that in another. */
  private final Set<Integer> doubtfulWidths = new HashSet<>();

  private @Nullable Layout layout;
  private boolean dataHasBegun;
  private boolean crowded;

  private record Layout(Separator separator, int column, int width) {}

  TableReader(TextInput text, Reading reading, Findings findings) {
    this.text = text;
    this.reading = reading;
    this.findings = findings;
    rows = new TableRows(text, findings);
    header = new Header(reading);
  }

  void read() {
    for (Optional<String> next = rows.peek(); next.isPresent(); next = rows.peek()) {
      rows.drop(readRow(next.get()));
    }
    if (header.isAwaited()) {
      throw header.notFound(text.name());
    }
  }

  /** Deals with the row that starts with this line, and says how many lines it has. */
  private int readRow(String line) {
    if (skipsComment(line) || skipsDeclaration(line)) {
      return 1;
    }
    int lineCount = 1;
    try {
      List<Row> splits =
          layout == null ? waysToSplit(line) : List.of(rows.look(layout.separator()));
      lineCount = splits.get(0).lineCount();
      if (layout == null) {
        layout = settle(splits).orElse(null);
      }
      if (layout == null) {
        readRowWithoutBoard(line, splits);
      } else {
        Row row = splits.size() == 1 ? splits.get(0) : rows.look(layout.separator());
        lineCount = row.lineCount();
        readBoard(line, row, layout);
      }
    } catch (BadText problem) {
      findings.fault(rows.line(), problem.getMessage(), line);
    }
    findings.skip(Skip.QUOTED_LINE, lineCount - 1);
    return lineCount;
  }

  private boolean skipsComment(String line) {
    Matcher comment = COMMENT.matcher(line);
    if (!comment.lookingAt() || reading.signs().scan(comment.group(1)).isExactly(1)) {
      return false;
    }
    findings.skip(Skip.COMMENT, 1);
    if (header.isAwaited()) {
      // Some programs write the header as a comment.
      String names = line.substring(comment.end());
      Stream.concat(Separator.possibleIn(names).stream(), Stream.of(Separator.SPACE))
          .forEach(separator -> header.offer(separator.splitLeniently(names)));
    }
    return true;
  }

  private boolean skipsDeclaration(String line) {
    Matcher declaration = ARFF_DECLARATION.matcher(line);
    if (layout != null || !declaration.lookingAt()) {
      return false;
    }
    dataHasBegun = declaration.group(2) != null;
    findings.heading(line);
    return true;
  }

  /** The ways to split the next row, likeliest first. */
  private List<Row> waysToSplit(String line) {
    List<Separator> possible = Separator.possibleIn(line);
    List<Row> splits = new ArrayList<>();
    for (Separator separator : possible) {
      try {
        Optional.of(rows.look(separator))
            .filter(row -> row.fields().size() > 1)
            .ifPresent(splits::add);
      } catch (BadText strayQuote) {
        // Of several separators, another may close it.
        if (possible.size() == 1) {
          throw strayQuote;
        }
      }
    }
    if (splits.size() > 1 && !line.contains("\"")) {
      splits.add(rows.look(Separator.MIXED));
    }
    return splits.isEmpty() ? waysWithoutSeparator(line) : splits;
  }

  /** The row is one field, or else spaces separate its fields. */
  private List<Row> waysWithoutSeparator(String line) {
    Row whole = rows.look(Separator.COMMA);
    if (!line.strip().contains(" ") || reading.signs().scan(" ").isExactly(1)) {
      return List.of(whole);
    }
    Row spaced = rows.look(Separator.SPACE);
    return whole.fields().size() == 1 ? List.of(whole, spaced) : List.of(spaced);
  }

  /**
   * The layout of a row that holds a board.
   *
   * @throws BadText if the row leaves room for doubt
   */
  private Optional<Layout> settle(List<Row> splits) {
    Map<Board, Layout> readings = new LinkedHashMap<>();
    Optional<BadText> doubt = Optional.empty();
    for (Row split : header.isAwaited() ? List.<Row>of() : splits) {
      boolean lastResort =
          split.separator() == Separator.MIXED || split.separator() == Separator.SPACE;
      try {
        if (readings.isEmpty() || !lastResort) {
          addReading(split, readings);
        }
      } catch (BadText problem) {
        doubt = doubt.or(() -> Optional.of(problem));
      }
    }
    if (readings.size() > 1) {
      throw new BadText(
          "Each separator in this row gives another board; quote its notes, or give --column N.");
    }
    if (readings.isEmpty() && doubt.isPresent()) {
      throw doubt.get();
    }
    return readings.values().stream().findFirst();
  }

  private void addReading(Row split, Map<Board, Layout> readings) {
    int width = split.fields().size();
    TableRow row = new TableRow(split.fields(), reading, header);
    Optional<Place> place;
    try {
      place = row.locate();
      place.ifPresent(row::requireNoRivalOf);
    } catch (BadText ambiguous) {
      doubtfulWidths.add(width);
      throw ambiguous;
    }
    if (place.isEmpty()) {
      return;
    }
    if (doubtfulWidths.contains(width)) {
      throw new BadText(
          "An earlier row like this one could be read in two ways; say where the board starts with --column N.");
    }
    if (header.answer().isPresent() && row.answer().isEmpty()) {
      throw new BadText(
          "This row has no column %s for the answer.".formatted(header.answer().getAsInt()));
    }
    readings.putIfAbsent(
        row.board(place.get()), new Layout(split.separator(), place.get().column(), width));
  }

  private void readRowWithoutBoard(String line, List<Row> splits) {
    List<String> fields =
        splits.stream()
            .filter(row -> row.separator() != Separator.SPACE)
            .reduce((first, later) -> later)
            .orElse(splits.get(0))
            .fields();
    if (isBlank(fields)) {
      return;
    }
    boolean isData =
        dataHasBegun || findings.anyFault() || new NearMiss(reading).in(fields).isPresent();
    if (isData && header.isAwaited()) {
      throw header.notFound(text.name());
    }
    if (isData) {
      throw noBoardIn(line, fields);
    }
    splits.forEach(split -> header.offer(split.fields()));
    findings.heading(line);
  }

  private void readBoard(String line, Row split, Layout settled) {
    List<String> fields = split.fields();
    TableRow row = new TableRow(fields, reading, header);
    Optional<Place> found = row.locate();
    if (found.isEmpty()) {
      if (isBlank(fields)) {
        return;
      }
      throw noBoardIn(line, fields);
    }
    Place place = found.get();
    if (place.column() != settled.column()) {
      throw new BadText(
          "This board starts at column %s, but the first started at %s; mend the row, or give --column N."
              .formatted(place.column(), settled.column()));
    }
    crowded |= row.isCrowdedAround(place);
    if (crowded && place.width() > 1 && fields.size() != settled.width()) {
      throw new BadText(
          "This row has %s fields, but the first board's had %s, so its cells may have shifted."
              .formatted(fields.size(), settled.width()));
    }
    if (header.isOverrunBy(fields)) {
      throw new BadText(
          "This row has more fields than the header; quote them, or give the columns by number.");
    }
    findings.board(rows.line(), row.board(place), row.answer().orElse(""));
  }

  private BadText noBoardIn(String line, List<String> fields) {
    return new BadText(
        new NearMiss(reading)
            .in(fields)
            .orElse(
                "There is no board in "
                    + Excerpt.of(line)
                    + "; mend the row, or start it with #."));
  }

  private static boolean isBlank(List<String> fields) {
    return fields.stream().allMatch(field -> Scan.of(field).isExactly(0));
  }
}
