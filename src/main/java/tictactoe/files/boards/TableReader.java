package tictactoe.files.boards;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.files.boards.Findings.Skip;
import tictactoe.files.boards.LayoutFinder.Layout;
import tictactoe.files.boards.TableRow.Place;
import tictactoe.files.boards.TableRows.Row;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Scan;

/** Reads a table. Once its layout is settled, every row is read that way or reported. */
final class TableReader {
  private static final Pattern COMMENT = Pattern.compile("\\s*([#%])\\s*");
  private static final Pattern ARFF_DECLARATION =
      Pattern.compile("(?i)\\s*@(relation|attribute|(data))\\b");

  private final TextInput text;
  private final Reading reading;
  private final Findings findings;
  private final TableRows rows;
  private final Header header;
  private final Preamble preamble;

  private final LayoutFinder finder;

  private @Nullable Layout layout;
  private boolean dataHasBegun;
  private boolean crowded;

  TableReader(TextInput text, Reading reading, Findings findings) {
    this.text = text;
    this.reading = reading;
    this.findings = findings;
    rows = new TableRows(text, findings);
    header = new Header(reading);
    finder = new LayoutFinder(rows, reading, header);
    preamble = new Preamble(findings);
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
          layout == null ? finder.waysToSplit(line) : List.of(rows.look(layout.separator()));
      lineCount = splits.get(0).lineCount();
      if (layout == null) {
        layout = finder.settle(splits).orElse(null);
      }
      if (layout == null) {
        readRowWithoutBoard(line, splits);
      } else {
        Row row = splits.size() == 1 ? splits.get(0) : rows.look(layout.separator());
        lineCount = row.lineCount();
        preamble.endAt(row);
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
    preamble.add(rows.line(), line, List.of());
    return true;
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
    preamble.add(rows.line(), line, splits);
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
