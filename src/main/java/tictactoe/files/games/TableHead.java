package tictactoe.files.games;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.files.records.Row;
import tictactoe.files.records.Separator;
import tictactoe.notation.BadText;

/**
 * Where the games of a table start, and what stands above them.
 *
 * @param body the rows of the sample from the first game on
 */
record TableHead(Optional<Row> header, List<Row> body) {
  static TableHead of(TableShape shape, MoveNotation notation) {
    if (shape.namedHeader.isPresent()) {
      return new TableHead(shape.namedHeader, shape.rows);
    }
    Optional<Row> header = Optional.empty();
    boolean sure = false;
    int first = 0;
    for (; first < shape.rows.size(); first++) {
      Row row = shape.rows.get(first);
      Row last = shape.rows.get(shape.rows.size() - 1);
      if (namesTheMoves(row, last, shape, notation)) {
        header = Optional.of(row);
        sure = true;
      } else if (isGame(row, shape, notation)) {
        break;
      } else if (hasShapeOfHeader(row, shape) && (!sure || fitsBetter(row, header.get(), shape))) {
        header = Optional.of(row);
        // "Games, March" and "My games" have two fields, but a header may yet follow.
        sure = !row.text().matches("\\p{Lu}\\p{Ll}*,? [^,;|\\t]*");
      } else if (sure && !shape.moves(row).isEmpty()) {
        // "ann,timeout" under a header is a bad game, and no second title.
        break;
      }
    }
    List<Row> body = shape.rows.subList(first, shape.rows.size());
    // Some programs write the header as a comment.
    Optional<Row> comment =
        shape.all.stream()
            .takeWhile(row -> !body.isEmpty() && row.line() < body.get(0).line())
            .filter(row -> row.isComment() && shape.width > 1 && row.fields().size() == shape.width)
            .reduce((above, below) -> below);
    return new TableHead(header.or(() -> comment), body);
  }

  /** Whether the moves' own fields hold names: {@code moves}, {@code m1,m2} or {@code 0,1,2}. */
  private static boolean namesTheMoves(Row row, Row game, TableShape shape, MoveNotation notation) {
    boolean whole = shape.separator == Separator.NONE;
    List<String> all = whole ? Headers.fieldsOf(row) : row.fields();
    List<String> own = whole ? all : shape.moves(row);
    if (String.join("", own).strip().equalsIgnoreCase(GameReader.MOVES.text())
        || Headers.areNumberedNames(own, notation)) {
      return true;
    }
    // With the moves in one column, it takes the whole row to show that the columns are numbered.
    List<String> numbers =
        whole || own.size() == 1
            ? all.stream().dropWhile(field -> whole ? !isNumber(field) : field.isBlank()).toList()
            : own;
    if (row.equals(game) || numbers.isEmpty() || (whole && row.text().strip().contains(" "))) {
      return false;
    }
    // pandas names columns by number, as a game could go too. So there must be a second sign: a 0
    // that cannot be a game, or a column where only one of this row and the game has a number.
    List<String> below = whole ? Headers.fieldsOf(game) : game.fields();
    boolean zero = numbers.get(0).strip().equals("0");
    boolean unlike =
        IntStream.range(0, Math.min(all.size(), below.size()))
            .anyMatch(
                i ->
                    !MoveSplitter.isPadding(below.get(i))
                        && isNumber(all.get(i)) != isNumber(below.get(i)));
    return (Headers.countUp(numbers) || (zero && numbers.size() == 1))
        && (unlike || (zero && (own.size() == 1 || !notation.fromZero())));
  }

  private static boolean isNumber(String field) {
    return field.strip().matches("\\d+");
  }

  private static boolean isGame(Row row, TableShape shape, MoveNotation notation) {
    if (row.fields().isEmpty() || row.fields().stream().anyMatch(Headers::looksLikeGame)) {
      return true;
    }
    if (Headers.hasOnlyWords(row)) {
      return false;
    }
    try {
      List<WrittenMove> moves = shape.read(row, notation);
      return (!moves.isEmpty() && moves.get(0).cell().isPresent())
          || (moves.size() > 1 && moves.stream().allMatch(WrittenMove::isCell));
    } catch (BadText noList) {
      return false;
    }
  }

  private static boolean hasShapeOfHeader(Row row, TableShape shape) {
    int size = row.fields().size();
    return row.fields().stream().filter(field -> !field.isBlank()).count() > 1
        && !Headers.isProse(row, size, shape.width)
        && (shape.separator != Separator.SPACE || size == shape.width);
  }

  private static boolean fitsBetter(Row row, Row above, TableShape shape) {
    return row.fields().size() != above.fields().size() && row.fields().size() >= shape.width;
  }
}
