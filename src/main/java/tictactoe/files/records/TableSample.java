package tictactoe.files.records;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The first rows of a table as one separator splits them, and the layouts that read any. */
final class TableSample<T> {
  private final Query<T> query;
  private final Separator separator;
  private final List<Row> rows = new ArrayList<>();
  private final int cutQuotes;
  private final Optional<Row> namedHeader;
  private final List<Row> data;

  /** A layout, and what it reads of the sample. */
  final class Trial {
    final BoardColumns<T> layout;
    final Map<Long, Query.Found<T>> found = new HashMap<>();
    final Row first;

    Trial(BoardColumns<T> rough, List<Row> read) {
      layout = rough.fittedTo(read);
      read.forEach(row -> layout.read(row).ifPresent(value -> found.put(row.line(), value)));
      first = read.stream().filter(row -> found.containsKey(row.line())).findFirst().orElseThrow();
    }

    Separator separator() {
      return separator;
    }

    int cutQuotes() {
      return cutQuotes;
    }

    boolean contradicts(Trial other) {
      return found.values().stream()
          .anyMatch(own -> !own.equals(other.found.getOrDefault(own.line(), own)));
    }

    String describe() {
      return first.fields().size() == 1
          ? "whole lines"
          : layout.describe(first) + ", between " + separator.plural;
    }

    /** The text of the titles, header and rules above the first row that is data. */
    Set<String> headings() {
      Set<String> headings = new HashSet<>();
      boolean headed = false;
      for (Row row : rows.subList(0, rows.indexOf(first))) {
        if (headings.contains("@data")
            || headings.contains("@DATA")
            || (data.contains(row) && isData(row, headed))) {
          break;
        }
        if (!row.isBlank()
            && (row.hasData() || RowSplitter.DECLARATION.matcher(row.text()).lookingAt())) {
          headings.add(row.text());
          headed |= filledFields(row) >= Math.max(2, layout.usualFields() - 1);
        }
      }
      return headings;
    }

    private boolean isData(Row row, boolean underHeader) {
      boolean numbered = row.field(0).matches("\\s*-?\\d+\\s*");
      if (layout.read(row).isPresent()) {
        // Its cells are blank, as are those that a spreadsheet pads a title with.
        return !row.isBlank() && (underHeader || numbered || row.field(0).isBlank());
      }
      // A title may be a word such as OXO, where data has several fields.
      boolean title =
          row.fields().size() == 1 && layout.usualFields() > 1 && row.text().matches("\\p{L}{1,4}");
      return (underHeader && numbered) || (!title && query.subject().resembles(row.fields()));
    }
  }

  TableSample(LineBuffer text, Separator separator, Query<T> query) {
    this.query = query;
    this.separator = separator;
    RowSplitter splitter = new RowSplitter(text, separator, query.subject());
    splitter.forEach(rows::add, () -> {});
    cutQuotes = splitter.cutQuotes();
    boolean named = query.columns().stream().anyMatch(Column::hasNames);
    namedHeader = rows.stream().filter(row -> named && hasTheNames(row)).findFirst();
    long headerLine = namedHeader.map(Row::line).orElse(named ? Long.MAX_VALUE : 0);
    data =
        rows.stream()
            .filter(row -> row.line() > headerLine && row.hasData() && !row.isRule())
            .toList();
  }

  Stream<Trial> trials() {
    List<String> names = namedHeader.map(Row::fields).orElse(List.of());
    long oneLonger = data.stream().filter(row -> row.fields().size() == names.size() + 1).count();
    if (names.isEmpty() || 2 * oneLonger <= data.size()) {
      return trials(names, names.isEmpty() ? Integer.MAX_VALUE : names.size());
    }
    // R and pandas give the first field no name. Only a sought subject shows whether they did.
    boolean showsItself = query.subject().isSought() && query.answer().isEmpty();
    List<String> shifted = Stream.concat(Stream.of(""), names.stream()).toList();
    return Stream.concat(
        trials(names, names.size() + (showsItself ? 1 : 0)),
        trials(shifted, shifted.size()).filter(trial -> trial.layout.columns().get(0) > 0));
  }

  private Stream<Trial> trials(List<String> names, int mostFields) {
    int widest = data.stream().mapToInt(row -> row.fields().size()).max().orElse(0);
    List<Integer> answer = query.answer().flatMap(column -> column.in(names)).orElse(List.of());
    return query
        .column()
        .map(column -> column.in(names).stream())
        .orElseGet(() -> IntStream.range(0, widest).mapToObj(List::of))
        .filter(columns -> answer.isEmpty() || answer.get(0) < widest)
        .flatMap(
            columns ->
                attempt(
                    new BoardColumns<>(query.subject(), columns, answer, mostFields, 0, false)));
  }

  private Stream<Trial> attempt(BoardColumns<T> rough) {
    List<Row> read =
        data.stream().filter(row -> rough.read(row).isPresent() && !rough.isHollow(row)).toList();
    boolean splits = read.stream().anyMatch(row -> row.fields().size() > 1);
    if (read.isEmpty() || !(splits || namedHeader.isPresent() || separator.takesWholeLines())) {
      return Stream.empty();
    }
    Trial trial = new Trial(rough, read);
    // Spaces swallow blank fields, and then the odd row reads by chance.
    boolean spaced =
        separator == Separator.SPACE || (!splits && read.get(0).text().strip().contains(" "));
    boolean byChance =
        spaced
            && data.stream().filter(row -> query.subject().resembles(row.fields())).count()
                > 2L * trial.found.size();
    return byChance ? Stream.empty() : Stream.of(trial);
  }

  private boolean hasTheNames(Row row) {
    return query.columns().stream().allMatch(column -> column.in(row.fields()).isPresent())
        && !query.subject().resembles(row.fields());
  }

  private static long filledFields(Row row) {
    return row.fields().stream().filter(field -> !field.isBlank()).count();
  }
}
