package tictactoe.reading.games;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.files.Lines;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.notation.WrittenMove;
import tictactoe.reading.Column;
import tictactoe.reading.ReadLog;
import tictactoe.reading.Table;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Refusal;

/** Finds the options that would read a log, by trying the likely ones on a sample of it. */
final class GameAdviser {
  private static final int MOST_SHOWN = 3;
  private static final int MOST_TRIED = 8;

  private final Lines sample;
  private final GameReader given;

  /** The offers that read the most games, by the boards that they give. */
  private final Map<List<Board>, String> offers = new LinkedHashMap<>();

  private long bestScore;

  GameAdviser(Lines sample, GameReader given) {
    this.sample = sample;
    this.given = given;
  }

  /** For a user who must name the columns. */
  static String firstRows(Lines text) {
    return text.sample(MOST_SHOWN).texts().stream()
        .map(line -> "\n  " + Excerpt.of(line))
        .collect(joining("", "\n" + text.name() + " starts with:", ""));
  }

  /** Lines to end a message with. */
  String advice() {
    String text = String.join("\n", sample.texts()).strip();
    for (boolean zero : given.fromZero() ? List.of(true) : List.of(false, true)) {
      if (!given.isJson()) {
        attempt(false, zero, "", "");
        GameReader plain = reader(false, zero, "", "");
        LayoutChooser.choose(sample, plain, new MoveLists(plain)).proven().bestFirst().stream()
            .limit(MOST_TRIED)
            .forEach(layout -> attempt(false, zero, columnsOf(layout), ""));
      }
      if (text.startsWith("[") || text.startsWith("{")) {
        attempt(true, zero, "", "");
        keysBefore("\\[|\"[^\"]{0,9}\\d|\\d{5}", text).forEach(key -> attempt(true, zero, key, ""));
        for (String key : keysBefore("\\[\\s*\\{", text)) {
          waysToNameMove(text).forEach(move -> attempt(true, zero, key, move));
        }
      }
    }
    if (!offers.isEmpty() && given.game().isEmpty()) {
      return offers.values().stream().limit(MOST_SHOWN).collect(joining("", "\nTry:", ""));
    }
    return offerOfZero().orElseGet(() -> doubtOfZero(text) + whereToLook(text));
  }

  /** For games that hold a 0 and never the last cell, however many of them are illegal. */
  private Optional<String> offerOfZero() {
    List<LoggedGame> games = new ArrayList<>();
    boolean allRead =
        !given.fromZero()
            && read(given.countingFromZero(), games).filter(log -> log.faults() == 0).isPresent();
    List<WrittenMove> cells =
        games.stream()
            .flatMap(game -> game.playout().moves().stream())
            .filter(WrittenMove::isCell)
            .toList();
    boolean fits =
        allRead
            && cells.stream().allMatch(move -> move.cell().isPresent())
            && cells.stream().anyMatch(move -> move.cell().equals(Optional.of(new Cell(1))));
    return fits
        ? Optional.of("\nTry:\n  --from-zero" + shown(games.get(0), true))
        : Optional.empty();
  }

  /** The same sign in a file that the option alone would not read. Small cells may run together. */
  private String doubtOfZero(String text) {
    String last = Integer.toString(given.geometry().cellCount());
    List<String> numbers =
        Pattern.compile(last.length() == 1 ? "\\d" : "\\d+")
            .matcher(text)
            .results()
            .map(MatchResult::group)
            .toList();
    return (!given.fromZero() && numbers.contains("0") && !numbers.contains(last))
        ? "\nIt has a 0 and no " + last + "; if cells count from 0, add --from-zero too."
        : "";
  }

  private String whereToLook(String text) {
    List<String> keys = keysBefore("", text).stream().map(Excerpt::of).toList();
    String byKeys = "\nName a list with --column, or a move with --move. The keys are ";
    return text.isEmpty()
        ? ""
        : keys.isEmpty() ? firstRows(sample) : byKeys + Words.and(keys) + ".";
  }

  /** A range is left open if the games of the sample are too short to show where it ends. */
  private String columnsOf(Layout layout) {
    int first = layout.columns().get(0) + 1;
    int last = first + layout.columns().size() - 1;
    boolean ends = layout.games().keySet().stream().anyMatch(row -> row.isWiderThan(last));
    boolean full = layout.columns().size() == given.geometry().cellCount();
    return first == last ? "" + first : first + "-" + (ends || full ? last : "");
  }

  /** Each key of a small number or a cell, and each pair; after the key of a mark, and alone. */
  private static List<String> waysToNameMove(String text) {
    List<String> keys = new ArrayList<>(keysBefore("[\\s\\[\"(]*+\\w?\\d(?!\\d)", text));
    // A game is just as whole with rows and columns swapped, so only the names tell their order.
    keys.sort(comparing(key -> key.matches("(?i)c.*|x")));
    List<String> cells = new ArrayList<>(keys);
    for (int i = 0; i < keys.size(); i++) {
      for (String column : keys.subList(i + 1, keys.size())) {
        cells.add(keys.get(i) + "," + column);
      }
    }
    List<String> ways = new ArrayList<>();
    keysBefore("\"[xoXO]\"", text).forEach(mark -> cells.forEach(it -> ways.add(mark + "," + it)));
    ways.addAll(cells);
    return ways;
  }

  /** The first keys whose values start like this. */
  private static List<String> keysBefore(String value, String text) {
    Matcher keys =
        Pattern.compile("\"(\\p{Alpha}[\\w-]{0,40})\"\\s*:\\s*(?=" + value + ")").matcher(text);
    return keys.results().map(key -> key.group(1)).distinct().limit(MOST_TRIED).toList();
  }

  /** It must give whole games. For objects under the key "moves", legal ones will do. */
  private void attempt(boolean json, boolean zero, String column, String move) {
    List<LoggedGame> games = new ArrayList<>();
    ReadLog<LoggedGame> log = read(reader(json, zero, column, move), games).orElse(null);
    if (log == null) {
      return;
    }
    long whole = games.stream().filter(game -> game.playout().isWhole()).count();
    boolean usualKey = json && (column.isEmpty() || column.equals("moves"));
    games.removeIf(game -> !(usualKey ? game.playout().isLegal() : game.playout().isWhole()));
    long score = whole + games.size();
    if (2L * games.size() < log.records() + log.faults() || score < bestScore) {
      return;
    }
    if (score > bestScore) {
      offers.clear();
      bestScore = score;
    }
    String flags =
        (json && !given.isJson() ? " --format json" : "")
            + (column.isEmpty() || usualKey ? "" : " --column " + column)
            + (move.isEmpty() ? "" : " --move " + move)
            + (zero ? " --from-zero" : "");
    offers.putIfAbsent(
        games.stream().map(game -> game.playout().lastBoard()).toList(),
        "\n "
            + (flags.isEmpty() ? " Leave out --column and --move; it then" : flags)
            + shown(games.get(0), zero));
  }

  /** Adds the games of the sample to the list. It gives no log if the sample is refused. */
  private Optional<ReadLog<LoggedGame>> read(GameReader reader, List<LoggedGame> games) {
    Lines text = sample.sample(Table.LONG_SAMPLE);
    ReadLog<LoggedGame> log = new ReadLog<>(text, games::add, fault -> {});
    try {
      reader.readInto(log, text);
      return Optional.of(log);
    } catch (Refusal refused) {
      return Optional.empty();
    }
  }

  private static String shown(LoggedGame game, boolean zero) {
    return " reads line " + game.line() + " as " + Words.spaced(game.playout().numbers(zero));
  }

  private GameReader reader(boolean json, boolean zero, String column, String move) {
    Optional<Column> none = Optional.empty();
    Optional<Column> list = column.isEmpty() ? none : Optional.of(new Column(column));
    Optional<Column> keys = move.isEmpty() ? none : Optional.of(new Column(move));
    return new GameReader(given.geometry(), zero, json, list, none, keys, given.starter(), none);
  }
}
