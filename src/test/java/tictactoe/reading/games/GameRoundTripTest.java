package tictactoe.reading.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import tictactoe.Boards;
import tictactoe.files.Lines;
import tictactoe.notation.Words;
import tictactoe.reading.Column;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;
import tools.jackson.databind.json.JsonMapper;

/** Random games in random dress, with the right column or a wrong one: none is ever invented. */
class GameRoundTripTest {
  private static final List<BiFunction<Integer, Integer, String>> SPELLINGS =
      List.of(
          (cell, turn) -> "" + cell,
          (cell, turn) -> "abc".charAt((cell - 1) % 3) + "" + row(cell),
          (cell, turn) -> "(" + row(cell) + ", " + column(cell) + ")",
          (cell, turn) -> row(cell) + "-" + column(cell),
          (cell, turn) -> row(cell) + "," + column(cell),
          (cell, turn) -> row(cell) + "" + column(cell),
          (cell, turn) -> "XO".charAt(turn % 2) + " " + cell);

  private static final List<String> PROSE =
      List.of("X moves first and then O moves", "five moves and no more moves than that", "fine");

  enum Dress {
    LINES,
    ONE_COLUMN,
    A_COLUMN_A_MOVE,
    JSON
  }

  @Property(tries = 1500, seed = "23")
  void eachGameComesBackOrTheFileIsRefused(@ForAll Dress dress, @ForAll long seed) {
    Random random = new Random(seed);
    BiFunction<Integer, Integer, String> spelling = pick(SPELLINGS, random);
    String joint = pick(List.of(" ", ";", ", ", " -> "), random);
    String separator = pick(List.of(",", ";", "\t", "|"), random);
    boolean headed = random.nextBoolean();
    StringBuilder text = new StringBuilder(headed ? header(dress, separator) : "");
    List<List<Integer>> written = new ArrayList<>();
    for (int id = 1, count = 1 + random.nextInt(6); id <= count; id++) {
      List<Integer> game = Boards.randomGame(random).stream().map(Cell::number).toList();
      List<String> moves =
          IntStream.range(0, game.size()).mapToObj(i -> spelling.apply(game.get(i), i)).toList();
      written.add(game);
      text.append(record(dress, id, moves, joint, separator)).append('\n');
    }
    boolean slip = dress == Dress.ONE_COLUMN && random.nextInt(3) == 0;
    Optional<String> column =
        switch (dress) {
          case LINES, JSON -> Optional.empty();
          case A_COLUMN_A_MOVE -> Optional.of("3-");
          case ONE_COLUMN ->
              Optional.of(slip ? pick(List.of("1", "2", "4"), random) : headed ? "moves" : "3");
        };

    assertThat(read(text.toString(), dress == Dress.JSON, column))
        .as("--column %s%n%s", column, text)
        .isEqualTo(slip ? List.of() : written);
  }

  @Property(tries = 500, seed = "24")
  void gamesInListsComeBackWhateverKeysLeadToThem(
      @ForAll @IntRange(min = 1, max = 10) int count, @ForAll long seed) {
    Random random = new Random(seed);
    Map<String, List<Object>> groups = new LinkedHashMap<>();
    List<Object> records = new ArrayList<>();
    List<List<Integer>> written = new ArrayList<>();
    Iterator<String> keys = List.of("easy", "hard", "v1.5").iterator();
    List<Object> group = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      if (i == 0 || (keys.hasNext() && random.nextBoolean())) {
        group = groups.computeIfAbsent(keys.next(), key -> new ArrayList<>());
      }
      List<Integer> game = anyGame(random);
      written.add(game);
      records.add(Map.of("moves", game));
      group.add(Map.of("moves", game));
    }

    for (Object document : List.of(records, groups)) {
      String text = JsonMapper.shared().writeValueAsString(document);
      assertThat(read(text, true, Optional.empty())).as(text).isEqualTo(written);
    }
  }

  @Property(tries = 300, seed = "25")
  void notesAndCommentsMayRepeatTheNameOfTheColumn(@ForAll boolean named, @ForAll long seed) {
    Random random = new Random(seed);
    String separator = pick(List.of(",", ";", "\t", "|", " "), random);
    StringBuilder text = new StringBuilder("# " + pick(PROSE, random) + "\n");
    text.append("note").append(separator).append("moves\n");
    List<List<Integer>> written = new ArrayList<>();
    for (int count = 1 + random.nextInt(6); count > 0; count--) {
      List<Integer> game = anyGame(random);
      written.add(game);
      text.append("\"%s\"%s\"%s\"\n".formatted(pick(PROSE, random), separator, Words.spaced(game)));
    }

    assertThat(read(text.toString(), false, Optional.of("moves").filter(any -> named)))
        .as(text.toString())
        .isEqualTo(written);
  }

  /** Whole, unfinished, or with an illegal move at the end. */
  private static List<Integer> anyGame(Random random) {
    List<Integer> game = Boards.randomGame(random).stream().map(Cell::number).toList();
    return switch (random.nextInt(3)) {
      case 0 -> game;
      case 1 -> game.subList(0, 3);
      default -> List.of(game.get(0), game.get(1), game.get(0));
    };
  }

  private static String header(Dress dress, String separator) {
    return switch (dress) {
      case LINES -> "My games\n";
      case ONE_COLUMN -> "id,players,moves\n".replace(",", separator);
      case A_COLUMN_A_MOVE -> "id,players,m1,m2,m3,m4,m5,m6,m7,m8,m9\n".replace(",", separator);
      case JSON -> "";
    };
  }

  private static String record(
      Dress dress, int id, List<String> moves, String joint, String separator) {
    String list = String.join(joint, moves);
    return switch (dress) {
      case LINES -> list;
      case JSON ->
          JsonMapper.shared()
              .writeValueAsString(
                  Map.of("id", id, "moves", moves, "stats", Map.of("moves", moves.size())));
      case ONE_COLUMN, A_COLUMN_A_MOVE ->
          (dress == Dress.ONE_COLUMN ? List.of(list) : moves)
              .stream()
                  .map(field -> field.contains(separator) ? '"' + field + '"' : field)
                  .collect(
                      Collectors.joining(separator, id + separator + "ann v bot" + separator, ""));
    };
  }

  /** The games, with 0 for a move that is no cell; or none if the file is refused. */
  private static List<List<Integer>> read(String text, boolean json, Optional<String> column) {
    List<List<Integer>> games = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    Optional<Column> none = Optional.empty();
    try {
      new GameReader(
              Geometry.CLASSIC, false, json, column.map(Column::parse), none, none, none, none)
          .read(
              new Lines(new ByteArrayInputStream(text.getBytes(UTF_8)), "f"),
              game ->
                  games.add(
                      game.playout().moves().stream()
                          .map(move -> move.cell().map(Cell::number).orElse(0))
                          .toList()),
              faults::add);
    } catch (Refusal refused) {
      return games;
    }
    assertThat(faults).as(text).isEmpty();
    return games;
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static int row(int cell) {
    return (cell - 1) / 3 + 1;
  }

  private static int column(int cell) {
    return (cell - 1) % 3 + 1;
  }
}
