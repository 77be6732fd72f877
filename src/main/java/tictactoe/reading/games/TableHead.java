package tictactoe.reading.games;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.notation.BadText;
import tictactoe.notation.MoveNotation;
import tictactoe.notation.MoveSplitter;
import tictactoe.notation.WrittenMove;
import tictactoe.reading.Row;
import tictactoe.reading.Separator;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;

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
    boolean isFinal = false;
    int first = 0;
    for (; first < shape.rows.size(); first++) {
      Row row = shape.rows.get(first);
      Row last = shape.rows.get(shape.rows.size() - 1);
      if (namesTheMoves(row, last, shape, notation)) {
        header = Optional.of(row);
        isFinal = true;
      } else if (isGame(row, shape, notation)) {
        break;
      } else if (hasShapeOfHeader(row, shape)
          && (!isFinal || fitsBetter(row, header.get(), shape))) {
        header = Optional.of(row);
        // "Games, March" and "My games" have two fields, but a header may yet follow.
        isFinal = !row.text().matches("\\p{Lu}\\p{Ll}*,? [^,;|\\t]*");
      } else if (isFinal && !shape.moves(row).isEmpty()) {
        // "ann,timeout" under a header is a bad game, and no second title.
        break;
      }
    }
    List<Row> body = shape.rows.subList(first, shape.rows.size());
    // Some programs write the header as a comment.
    Optional<Row> comment =
        shape.lastAbove(
            body, row -> row.isComment() && shape.width > 1 && row.fields().size() == shape.width);
    return new TableHead(header.or(() -> comment), body);
  }

  /** Whether the moves' own fields hold names: {@code moves}, {@code m1,m2} or {@code 0,1,2}. */
  private static boolean namesTheMoves(Row row, Row game, TableShape shape, MoveNotation notation) {
    boolean whole = shape.separator == Separator.NONE;
    List<String> all = whole ? Headers.fieldsOf(row) : row.fields();
    List<String> ofMoves = whole ? all : shape.moves(row);
    if ((String.join("", ofMoves).strip().equalsIgnoreCase(GameReader.MOVES.text())
            && (shape.separator != Separator.SPACE
                || all.size() == 1
                || Headers.isSpacedHeader(row)))
        || Headers.areNumberedNames(ofMoves, notation)) {
      return true;
    }
    // With the moves in one column, it takes the whole row to show that the columns are numbered.
    List<String> numbers =
        whole || ofMoves.size() == 1
            ? all.stream().dropWhile(field -> whole ? !isNumber(field) : field.isBlank()).toList()
            : ofMoves;
    if (row.equals(game) || numbers.isEmpty() || (whole && row.text().strip().contains(" "))) {
      return false;
    }
    // pandas names columns 0, 1, 2, as a game could go too. So there must be a second sign: it is
    // no whole game and no row is longer, or some column has a number only here or only below.
    List<String> below = whole ? Headers.fieldsOf(game) : game.fields();
    boolean fromZero = numbers.get(0).strip().equals("0");
    boolean noGame =
        ofMoves.size() == 1
            || !notation.fromZero()
            || (below.size() <= all.size() && !endsAfter(ofMoves.size(), notation.geometry()));
    boolean differs =
        IntStream.range(0, Math.min(all.size(), below.size()))
            .anyMatch(
                i ->
                    !MoveSplitter.isPadding(below.get(i))
                        && isNumber(all.get(i)) != isNumber(below.get(i)));
    return (Headers.countUp(numbers) || (fromZero && numbers.size() == 1))
        && (differs || (fromZero && noGame));
  }

  /** Whether the game that fills the cells in order has just so many moves. */
  private static boolean endsAfter(int moves, Geometry geometry) {
    Board board = Board.empty(geometry);
    while (board.verdict().turn().isPresent()) {
      board = Position.of(board).play(Cell.firstIn(board.free()));
    }
    return geometry.cellCount() - board.freeCount() == moves;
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
    return row.filledFields() > 1
        && !Headers.isProse(row, size, shape.width)
        && (shape.separator != Separator.SPACE
            || Headers.names(
                        row, shape.rows.subList(shape.rows.indexOf(row) + 1, shape.rows.size()))
                    .size()
                == shape.width);
  }

  private static boolean fitsBetter(Row row, Row above, TableShape shape) {
    return row.fields().size() != above.fields().size() && row.fields().size() >= shape.width;
  }
}
