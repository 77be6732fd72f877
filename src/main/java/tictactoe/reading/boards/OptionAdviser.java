package tictactoe.reading.boards;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.files.Lines;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.reading.Column;
import tictactoe.reading.Format;
import tictactoe.reading.ReadLog;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;

/** Finds the options that would read a file, by trying the likely ones on a sample of it. */
final class OptionAdviser {
  private static final int LINES = 60;

  /** Each size and each set of signs is tried at every field, so a wide table gets fewer lines. */
  private static final int FIELDS = 2_000;

  private static final String LIKELY_MARKS =
      "1,-1,0 1,2,0 -1,1,0 2,1,0 1,0,-1 x,0,. x,0,- x,o,0 x,o,e x,o,? x,o,nan x,o,empty x,o,space";
  private static final Pattern KEY = Pattern.compile("\"(\\p{Alpha}\\w{0,40})\"\\s*:");
  private static final int MOST_KEYS = 12;

  private final Lines sample;
  private final BoardReader given;
  private Optional<BoardReader> best = Optional.empty();
  private long bestScore;

  OptionAdviser(Lines text, BoardReader given) {
    this.given = given;
    long widest =
        text.sample(LINES).texts().stream()
            .mapToLong(line -> line.chars().filter(c -> ",;|\t ".indexOf(c) >= 0).count() + 1)
            .max()
            .orElse(1);
    sample = text.sample((int) Math.max(2, Math.min(LINES, FIELDS / widest)));
  }

  /** Lines to end a message with, if other options read the sample better than those given. */
  Optional<String> onOptions() {
    return search().filter(not(given::equals)).map(this::advice);
  }

  String onSize() {
    return search().map(this::size).orElse("");
  }

  private Optional<BoardReader> search() {
    String text = String.join("\n", sample.texts());
    List<String> keys =
        KEY.matcher(text).results().map(key -> key.group(1)).distinct().limit(MOST_KEYS).toList();
    for (BoardParser boards : likelyBoards(text.toLowerCase(Locale.ROOT))) {
      if (best.filter(
              found ->
                  found.column().isEmpty() && !found.boards().geometry().equals(boards.geometry()))
          .isPresent()) {
        break;
      }
      for (Format format : Format.values()) {
        BoardReader reader = new BoardReader(format, boards, given.column(), given.answer());
        boolean settled = attempt(reader);
        if (format == Format.JSON || !settled || given.column().isPresent()) {
          for (String column : format == Format.JSON ? keys : List.of("1", "2", "3")) {
            attempt(reader.withColumn(Optional.of(new Column(column))));
          }
        }
      }
    }
    return best;
  }

  private List<BoardParser> likelyBoards(String text) {
    List<Signs> marks = new ArrayList<>(List.of(given.boards().signs(), Signs.USUAL));
    Stream.of(LIKELY_MARKS.split(" ", 0))
        .map(Signs::parse)
        .filter(signs -> signs.own().stream().allMatch(text::contains))
        .forEach(marks::add);
    Geometry current = given.boards().geometry();
    Stream<Geometry> squares =
        Stream.of(3, 4, 5, 6, 7, 8).map(side -> Geometry.of(side, side).withFirst(current.first()));
    return Stream.concat(Stream.of(current), squares)
        .flatMap(geometry -> marks.stream().map(signs -> new BoardParser(geometry, signs)))
        .toList();
  }

  /** Keeps the reader if it is the best so far. Returns false if it finds the file ambiguous. */
  private boolean attempt(BoardReader reader) {
    Lines text = sample.sample(LINES);
    List<Board> boards = new ArrayList<>();
    ReadLog<FoundBoard> log = new ReadLog<>(text, found -> boards.add(found.board()), fault -> {});
    try {
      reader.readInto(log, text);
    } catch (Refusal refusal) {
      return false;
    }
    // Lines of dashes read as the empty board, and 0,0,1,0... as a board of one mark. So advice
    // needs boards that are mostly reachable and, in unusual signs, one that has both marks.
    List<Board> marked = boards.stream().filter(not(Board::isEmpty)).toList();
    long reachable = marked.stream().filter(board -> board.verdict().isReachable()).count();
    boolean works =
        boards.size() >= log.faults() + log.headings() / 2
            && 3 * reachable > 2L * marked.size()
            && (reader.boards().signs().equals(Signs.USUAL)
                || marked.stream().anyMatch(board -> board.xs() != 0 && board.os() != 0));
    // Of two that read as many boards, the one that needs no --column is simpler.
    long score = 2 * reachable - (reader.column().isPresent() ? 1 : 0);
    if (works && score > bestScore) {
      best = Optional.of(reader);
      bestScore = score;
    } else if (works && score == bestScore && reader.format() == Format.TABLE) {
      // Between columns that do equally well, the user must choose.
      BoardReader anyColumn = reader.withColumn(Optional.empty());
      best =
          best.map(
              own ->
                  own.withColumn(Optional.empty()).equals(anyColumn) && !own.equals(reader)
                      ? anyColumn
                      : own);
    }
    return true;
  }

  private String size(BoardReader reader) {
    Geometry geometry = reader.boards().geometry();
    return geometry.equals(given.boards().geometry())
        ? ""
        : "\nIts boards are %1$s: put --size %1$s before the command.".formatted(geometry.size());
  }

  private String advice(BoardReader reader) {
    List<String> signs = reader.boards().signs().own();
    String flags = flags(reader, signs);
    if (flags.isEmpty()) {
      return size(reader).isEmpty() ? "\nIt reads with no options." : size(reader);
    }
    String advice = size(reader) + "\nTry:" + flags;
    if (!String.join(",", signs).matches("(-?\\d+,){2}.*")) {
      return advice;
    }
    // No board shows which of two numbers is X, as either side may have started.
    List<String> swapped = List.of(signs.get(1), signs.get(0), signs.get(2));
    return advice + "\n " + flags(reader, swapped) + " (if X is " + signs.get(1) + ")";
  }

  private String flags(BoardReader reader, List<String> signs) {
    boolean usual = reader.format() == Format.ofName(sample.name());
    return Excerpt.printable(
        (usual ? "" : " --format " + Words.of(reader.format()))
            + (signs.isEmpty() ? "" : " --marks " + String.join(",", signs).replace(" ", "space"))
            + reader.column().map(column -> " --column " + column.text()).orElse(""));
  }
}
