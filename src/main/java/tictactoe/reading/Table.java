package tictactoe.reading;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.files.Lines;

/** The first rows of a file, as one separator splits them. What they hold is for others to say. */
public final class Table {
  public static final int SAMPLE = 200;
  public static final int LONG_SAMPLE = 10_000;
  private static final Pattern HASH_ID = Pattern.compile("\\s*+#\\d");

  private final Separator separator;
  private final Predicate<String> isNoComment;
  private final List<Row> rows = new ArrayList<>();
  private final int cutQuotes;

  public Table(Lines sample, Separator separator, Predicate<String> isNoComment) {
    this.separator = separator;
    this.isNoComment = isNoComment;
    RowSplitter splitter = new RowSplitter(sample, separator, isNoComment);
    splitter.forEach(rows::add, () -> {});
    cutQuotes = splitter.cutQuotes();
  }

  /**
   * Lets a reader try the start of a text with each separator. If it finds few records, it gets a
   * longer sample. If it finds none, it gets lines such as {@code #1,x} as rows with ids.
   *
   * @param isNoComment accepts a line that starts as a comment does, and yet is a row
   */
  public static <T> T search(
      Lines text,
      Predicate<String> isNoComment,
      Function<List<Table>, T> tryOut,
      ToIntFunction<T> records) {
    T found = tryOut.apply(split(text, SAMPLE, isNoComment));
    if (records.applyAsInt(found) < SAMPLE / 2 && text.sample(SAMPLE).isCutShort()) {
      found = tryOut.apply(split(text, LONG_SAMPLE, isNoComment));
    }
    Predicate<String> hasId = line -> HASH_ID.matcher(line).lookingAt();
    return records.applyAsInt(found) == 0
            && text.sample(LONG_SAMPLE).texts().stream().anyMatch(hasId)
        ? tryOut.apply(split(text, LONG_SAMPLE, isNoComment.or(hasId)))
        : found;
  }

  public Separator separator() {
    return separator;
  }

  /** With the comments, as some programs write the header as one. */
  public List<Row> rows() {
    return rows;
  }

  /** How many fields have half a pair of quotes, as commas leave in {@code 7;"a,b"}. */
  public int cutQuotes() {
    return cutQuotes;
  }

  /** The rows that are no comment, blank, ruled line or declaration. */
  public Stream<Row> contentRows() {
    return rows.stream()
        .filter(row -> !row.isComment() && !row.isBlank() && !row.isRuled())
        .filter(row -> !Row.isDeclaration(row.text()));
  }

  /** The content rows under a header. */
  public List<Row> rowsBelow(Row header) {
    return contentRows().filter(row -> row.line() > header.line()).toList();
  }

  /** The rows that could be the header, as they have these names. Those with one twice are last. */
  public Stream<Row> rowsNaming(List<Column> columns) {
    Predicate<Row> repeats =
        row -> columns.stream().anyMatch(column -> column.nameTwiceIn(row.fields()).isPresent());
    return rows.stream().filter(row -> row.hasNamesOf(columns)).sorted(comparing(repeats::test));
  }

  /** For when no layout reads anything: the records may be in the second column of a name. */
  public void requireNamesOnce(List<Column> columns) {
    if (!separator.isLastResort()) {
      rowsNaming(columns)
          .findFirst()
          .ifPresent(header -> columns.forEach(column -> column.requireOnceIn(header.fields())));
    }
  }

  /** A header's names, one for each field. That of a row number is blank. */
  public List<String> names(Row header) {
    List<Row> below = rowsBelow(header);
    return RowNumbers.areLikely(header, below)
        ? RowNumbers.before(header.fields())
        : header.fields();
  }

  /**
   * Splits the whole text as the sample was. Each row is either counted as skipped, or handed on.
   *
   * @param isRecord accepts a row that looks blank or ruled and is not, as {@code ---------} may be
   */
  public void read(
      Lines text,
      ReadLog<?> log,
      Predicate<Row> isHeading,
      Predicate<Row> isRecord,
      Consumer<Row> onRow) {
    Consumer<Row> sort =
        row -> {
          if (row.isComment()) {
            log.skip("comment");
          } else if (isHeading.test(row)) {
            log.heading(row.text());
          } else if ((row.isBlank() || row.isRuled()) && !isRecord.test(row)) {
            log.skip(row.isBlank() ? "blank row" : "ruled line");
          } else {
            onRow.accept(row);
          }
        };
    new RowSplitter(text, separator, isNoComment).forEach(sort, () -> log.skip("quoted line"));
  }

  private static List<Table> split(Lines text, int lines, Predicate<String> isNoComment) {
    return Separator.possibleIn(text.sample(lines).texts()).stream()
        .map(separator -> new Table(text.sample(lines), separator, isNoComment))
        .toList();
  }
}
