package tictactoe.files;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;
import tictactoe.files.Rows.Row;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;

/** Streams the boards of a file. Every row is a board, a counted heading, or a reported fault. */
public final class BoardFile {
  private static final Pattern DIGITS_FOR_MARKS = Pattern.compile("(?:[012][^\\p{Alnum}]{0,4}){4}");

  private final Lines lines;
  private final Geometry geometry;
  private final BoardFinder finder;
  private Optional<Finding.Found> lastFound = Optional.empty();

  /**
   * What was read.
   *
   * @param headings the titles and headers before the first board
   */
  public record Summary(long boards, long faults, long headings, String lastHeading) {}

  /**
   * @param column where each board starts, counting from 1, if the user has said
   */
  public BoardFile(Lines lines, Geometry geometry, OptionalInt column) {
    this.lines = lines;
    this.geometry = geometry;
    this.finder = new BoardFinder(geometry, column);
  }

  /**
   * Hands on each board with its line number, and each fault as {@code FILE:LINE: message}.
   *
   * @throws Refusal if the file is unreadable or holds no board at all
   */
  public Summary read(ObjLongConsumer<Board> onBoard, Consumer<String> onFault) {
    Rows rows = new Rows(lines, this::isMeantAsBoard);
    long boards = 0;
    long faults = 0;
    long headings = 0;
    String lastHeading = "";
    Optional<String> firstProblem = Optional.empty();
    for (Optional<Row> next = rows.next(); next.isPresent(); next = rows.next()) {
      Row row = next.get();
      Finding finding = find(row.text());
      if (finding instanceof Finding.Found found) {
        boards++;
        onBoard.accept(found.board(), row.line());
      } else if (finding instanceof Finding.Other && boards + faults == 0) {
        headings++;
        lastHeading = row.text();
      } else if (!(finding instanceof Finding.Blank)) {
        faults++;
        String problem =
            finding instanceof Finding.Faulty faulty ? faulty.problem() : noBoardIn(row);
        firstProblem = firstProblem.or(() -> Optional.of(problem));
        onFault.accept(lines.place(row.line()) + ": " + problem);
      }
    }
    if (boards == 0) {
      throw new Refusal(
          "No %s board found in %s. %s"
              .formatted(geometry.size(), lines.name(), likelyCause(firstProblem, lastHeading)));
    }
    return new Summary(boards, faults, headings, lastHeading);
  }

  private Finding find(String row) {
    Finding finding = finder.find(row);
    if (finding instanceof Finding.Found found) {
      if (lastFound.filter(found::isShiftedFrom).isPresent()) {
        return new Finding.Faulty(
            "These cells start at column %s, but the last board started at %s; mend the row, or give --column N."
                .formatted(found.column(), lastFound.orElseThrow().column()));
      }
      lastFound = Optional.of(found);
    }
    return finding;
  }

  private boolean isMeantAsBoard(String row) {
    return finder.find(row) instanceof Finding.Found;
  }

  private static String noBoardIn(Row row) {
    return "There is no board in " + Excerpt.of(row.text()) + "; mend the row, or start it with #.";
  }

  private static String likelyCause(Optional<String> firstProblem, String lastRow) {
    if (firstProblem.isPresent()) {
      return firstProblem.get()
          + " Columns need commas, semicolons or tabs between them, and 'new --size' sets the size.";
    }
    if (lastRow.isEmpty()) {
      return "It has no rows.";
    }
    String cause =
        DIGITS_FOR_MARKS.matcher(lastRow).find()
            ? "Digits are ambiguous as marks"
            : "No row looks like one";
    return "%s (the last is %s); write x, o, or '.' for an empty cell."
        .formatted(cause, Excerpt.of(lastRow));
  }
}
