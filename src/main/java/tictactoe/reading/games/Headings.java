package tictactoe.reading.games;

import static java.util.Comparator.comparingLong;
import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.notation.Brackets;
import tictactoe.notation.WrittenMove;
import tictactoe.reading.Row;
import tictactoe.reading.RowNumbers;
import tictactoe.reading.Separator;
import tictactoe.reading.Table;

/**
 * What stands above the games of a table. A heading is any such row, be it a title or the header,
 * which is the one that names the columns.
 */
final class Headings {
  private static final Pattern STARTS_WITH_ID = Pattern.compile("^\\d{1,3}[,;\\t|]");

  /** As "5 1" and "b2, a1" are, and the date and time in "March 5 10:30" are not. */
  private static final Pattern TWO_MOVES =
      Pattern.compile("(?i)(?<!\\w)%1$s[\\s,;]++%1$s(?!\\w|:\\d\\d)".formatted("[a-cxo]?\\d\\d?"));

  /** As "Games, March" is: a capital first, and a space after a comma. */
  private static final Pattern TITLE = Pattern.compile("\\p{Lu}.*, .*");

  /** A word after a separator, as in "id,m1". A comma before a space is also that of a title. */
  private static final Pattern SEPARATED_NAMES = Pattern.compile(".*(,\"?|[;\\t|]\\W*)\\w.*");

  /** As "id, game" and "game moves" are. A title would have a capital. */
  private static final Pattern LOWER_CASE_NAMES =
      Pattern.compile("[a-z_\" ]+(, .*| \"?moves\\b.*)");

  private Headings() {}

  /** Whether the row at this index, with no game above it, is a heading, or a game good or bad. */
  static boolean isHeading(List<Row> rows, int index, Playout game, MoveLists lists) {
    Row row = rows.get(index);
    Row next = rows.get(Math.min(index + 1, rows.size() - 1));
    if (CellRows.isHeaderOfPandas(rows, index, lists)) {
      return !(lists.isSound(game) && isFirstMoveOf(next, row, lists));
    }
    return !lists.isSound(game)
        && looksLikeHeading(row, game, next)
        && !CellRows.isGame(row, game, lists);
  }

  /**
   * With one move in each row, the "0,1" above "0,4" may as well be how game 0 starts. Above "1,4"
   * it would be a game of one move, and above "0,b2" it is spelt as no other row is.
   */
  private static boolean isFirstMoveOf(Row next, Row row, MoveLists lists) {
    return lists.areOfOneGame(row, next)
        && !row.field(0).isBlank()
        && next.text().chars().noneMatch(Character::isLetter);
  }

  private static boolean looksLikeHeading(Row row, Playout game, Row next) {
    boolean countsUp = new NumberedNames(row.text()).countUp() && !next.equals(row);
    return countsUp || !(startsGame(row, game, next) || looksLikeData(row));
  }

  /** The row that names the columns of a layout, if any does. */
  static Optional<Row> headerOf(Layout layout) {
    return layout.namedHeader().or(() -> onlyAsWide(layout)).or(() -> bestFitting(layout));
  }

  /** Whether a header stands above whole lines, and says that they hold more than moves. */
  static boolean rulesOutWholeLines(Layout lines, List<Table> tables) {
    Optional<Row> likeNames = likeNames(lines);
    if (likeNames.isPresent()) {
      return !namesOnlyMoves(likeNames.get(), tables);
    }
    String above = lines.lastHeading();
    Row first = lines.firstRow();
    return (isSpeltAsHeader(above) && Separator.isAnyIn(above) == Separator.isAnyIn(first.text()))
        || tables.stream()
            .anyMatch(table -> hasOneAsWideOverIds(table, first) || isFromR(table, above));
  }

  /** The heading that has nothing but names such as {@code m1,m2}, if there is one. */
  static Optional<Row> likeNames(Layout layout) {
    return layout.headings().stream()
        .filter(row -> new NumberedNames(row.text()).areAlike())
        .findFirst();
  }

  /**
   * Whether a range starts at a column that has no name, or one out of series, as {@code id0} is.
   */
  static boolean playsRowNames(Layout layout) {
    if (!layout.isRange() || layout.columns().get(0) > 0 || layout.headings().isEmpty()) {
      return false;
    }
    Row header = layout.headings().get(layout.headings().size() - 1);
    NumberedNames names = new NumberedNames(header.text());
    return layout.table().names(header).get(0).isBlank()
        || (names.areAlike() && !names.comeInSeries());
  }

  /**
   * Whether a range takes a part of a header, such as {@code game,1,2,...,9}, for its first game.
   */
  static boolean playsHeader(Layout layout, MoveLists lists) {
    return layout.isRange()
        && layout.columns().get(0) > 0
        && layout.games().keySet().stream()
            .limit(1)
            .anyMatch(
                row ->
                    new NumberedNames(row.text()).countUp() && !CellRows.hasOnlyCells(row, lists));
  }

  /** A header does if its names come in series, and it is as wide as the rows. */
  private static boolean namesOnlyMoves(Row likeNames, List<Table> tables) {
    NumberedNames names = new NumberedNames(likeNames.text());
    for (Table table : tables) {
      Optional<Row> header = splitIn(table, likeNames.text());
      if (header.isPresent()) {
        return names.comeInSeries() && namesEveryField(header.get(), names.count(), table);
      }
    }
    return names.comeInSeries();
  }

  /** A few longer rows are only faults. A last blank field counts only if the rows are numbered. */
  private static boolean namesEveryField(Row header, int names, Table table) {
    List<Row> below = table.rowsBelow(header);
    long wider = below.stream().filter(row -> row.isWiderThan(names + movesCutInTwo(row))).count();
    boolean numbered =
        RowNumbers.arePossible(header, below) && RowNumbers.lookThePart(header, below);
    return (wider == 0 || 2 * wider < below.size()) && !numbered && !header.field(0).isBlank();
  }

  /** Commas do that to "(2,2)". */
  private static int movesCutInTwo(Row row) {
    return (int) row.fields().stream().filter(field -> Brackets.leftOpen(field) > 0).count();
  }

  /** R quotes each name, and gives none to the row names in the first column. */
  private static boolean isFromR(Table table, String heading) {
    return heading.startsWith("\"")
        && splitIn(table, heading).filter(row -> table.names(row).get(0).isEmpty()).isPresent();
  }

  /** The heading as this table has it, if its separator splits that at all. */
  private static Optional<Row> splitIn(Table table, String heading) {
    return table
        .contentRows()
        .filter(row -> row.text().equals(heading) && row.fields().size() > 1)
        .findFirst();
  }

  /**
   * The 3 of the title "Results of round 3" may be a legal move, but its row is unlike the next.
   */
  private static boolean startsGame(Row row, Playout game, Row next) {
    // With one move in each row, a bad first move shares the id of the next row, or is a 0.
    boolean sameId =
        !row.equals(next) && !row.field(0).isBlank() && row.field(0).equals(next.field(0));
    boolean hasMove =
        game.legalMoves() > 0
            || game.moves().stream().anyMatch(WrittenMove::wantsFromZero)
            || (sameId && !game.isList() && row.fields().size() > 1);
    return hasMove && row.fields().size() == next.fields().size();
  }

  /** As "7,timeout" and "ann: 5 1" do, and a row that a stray quote has left without fields. */
  private static boolean looksLikeData(Row row) {
    return row.fields().isEmpty()
        || STARTS_WITH_ID.matcher(row.text()).find()
        || TWO_MOVES.matcher(row.text()).find();
  }

  private static Optional<Row> onlyAsWide(Layout layout) {
    return onlyAsWide(layout.table(), layout.headings().stream(), asWideAs(layout));
  }

  /** Not between spaces, which give a title any width. */
  private static Optional<Row> onlyAsWide(
      Table table, Stream<Row> headings, IntPredicate isAsWide) {
    List<Row> asWide =
        headings
            .filter(row -> row.fields().size() > 1 && !isPaddedTitle(row))
            .filter(row -> isAsWide.test(row.fields().size()))
            .toList();
    return asWide.size() == 1 && !table.separator().isLastResort()
        ? Optional.of(asWide.get(0))
        : Optional.empty();
  }

  /**
   * As "Id, Move 1, Move 2" is above "7, 5, 1", though it is spelt as a title. Only a number in
   * front could pass for a move, so "Club night, March" may stand above "o,5 1 9" or "5 1, 9 3".
   */
  private static boolean hasOneAsWideOverIds(Table table, Row firstGame) {
    Predicate<Row> isAbove = row -> row.line() < firstGame.line();
    List<Row> games = table.contentRows().filter(not(isAbove)).toList();
    long withIds = games.stream().filter(row -> STARTS_WITH_ID.matcher(row.text()).find()).count();
    int widest = games.stream().mapToInt(row -> row.fields().size()).max().orElse(0);
    return 2 * withIds > games.size()
        && widest > 1
        && onlyAsWide(table, table.contentRows().filter(isAbove), size -> size >= widest)
            .isPresent();
  }

  /** The first heading or comment that fits best; between spaces the last, as titles have them. */
  private static Optional<Row> bestFitting(Layout layout) {
    Row game = layout.firstRow();
    int width = game.fields().size();
    boolean padded = game.field(1).startsWith(" ");
    boolean spaced = layout.table().separator() == Separator.SPACE;
    IntPredicate fits = asWideAs(layout).or(size -> size == width);
    Stream<Row> comments =
        layout.table().rows().stream().takeWhile(not(game::equals)).filter(Row::isComment);
    return Stream.concat(
            layout.headings().stream(), comments.filter(it -> it.fields().size() == width))
        .filter(row -> width > 1 && !isPaddedTitle(row))
        .filter(row -> !isSpeltAsTitle(row.text()) || (padded && row.fields().size() == width))
        .filter(row -> !spaced || fits.test(layout.table().names(row).size()))
        .max(comparingLong(row -> spaced ? row.line() : Math.min(row.fields().size(), width)));
  }

  /** Rows with a column for each move may be ragged, and all be shorter than their header. */
  private static IntPredicate asWideAs(Layout layout) {
    int width = layout.firstRow().fields().size();
    int widest = layout.widest();
    return size -> layout.isRange() ? size >= widest : size == width;
  }

  /** As a spreadsheet saves one: "Club night,,". */
  private static boolean isPaddedTitle(Row row) {
    return row.filledFields() == 1 && !row.field(0).isBlank();
  }

  private static boolean isSpeltAsTitle(String text) {
    return TITLE.matcher(text).matches();
  }

  private static boolean isSpeltAsHeader(String text) {
    return SEPARATED_NAMES.matcher(text).matches() || LOWER_CASE_NAMES.matcher(text).matches();
  }
}
