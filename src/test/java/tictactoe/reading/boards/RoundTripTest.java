package tictactoe.reading.boards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import tictactoe.files.Lines;
import tictactoe.notation.BoardNotation;
import tictactoe.reading.Column;
import tictactoe.reading.Format;
import tictactoe.rules.Geometry;
import tools.jackson.databind.json.JsonMapper;

/** Random boards in random dress, some of them damaged: each comes back exactly, or is reported. */
class RoundTripTest {
  private static final List<String> NOTES =
      List.of(
          "fine",
          "was; xo.......; before",
          "a, b",
          "say \"x,o\"",
          "it was\nxo.......\nbefore",
          "x\to\tx, or not",
          "#1 {\"board\":\"x........\"}");

  @Property(tries = 1500, seed = "16")
  void eachBoardComesBackOrIsReported(@ForAll Format format, @ForAll long seed) {
    Random random = new Random(seed);
    Geometry geometry = Geometry.of(3 + random.nextInt(2), 3 + random.nextInt(3));
    Dress dress = Dress.random(format, geometry, random);
    StringBuilder text = new StringBuilder(dress.opening());
    Map<Long, String> whole = new HashMap<>();
    Set<Long> damaged = new HashSet<>();
    for (int i = 0; i < 12; i++) {
      long line = text.chars().filter(c -> c == '\n').count() + 1;
      String board = randomBoard(geometry, random);
      List<String> cells = new ArrayList<>(dress.spell(board));
      if (i % 3 == 0 && random.nextBoolean()) {
        damage(cells, dress, random);
        damaged.add(line);
      } else {
        whole.put(line, board + (dress.answered() ? i : ""));
      }
      text.append(dress.write(i, cells, NOTES.get(random.nextInt(NOTES.size()))));
    }
    text.append(dress.closing());

    Map<Long, String> read = new HashMap<>();
    Set<Long> reported = new HashSet<>();
    String saved = text.toString().replace("\n", random.nextBoolean() ? "\n" : "\r\n");
    new BoardReader(
            format, new BoardParser(geometry, dress.signs()), dress.column(), dress.answer())
        .read(
            new Lines(
                new ByteArrayInputStream(saved.getBytes(UTF_8)), dress.varied() ? "f" : "f.jsonl"),
            found -> read.put(found.line(), BoardNotation.format(found.board()) + found.answer()),
            fault -> reported.add(Long.parseLong(fault.split(":", 3)[1])));

    assertThat(read).as(saved).isEqualTo(whole);
    assertThat(reported).as(saved).isEqualTo(damaged);
  }

  @Property(tries = 200, seed = "17")
  void aJsonListOfAnyLengthGivesJustItsBoards(
      @ForAll @IntRange(min = 1, max = 10) int count, @ForAll long seed) {
    Random random = new Random(seed);
    Geometry geometry = Geometry.of(3 + random.nextInt(2), 3);
    List<String> boards =
        Stream.generate(() -> randomBoard(geometry, random)).limit(count).toList();
    List<?> records = boards.stream().map(board -> Map.of("board", board)).toList();

    for (Object document : List.of(records, Map.of("games", records), List.of(records))) {
      String text = JsonMapper.shared().writeValueAsString(document);
      assertThat(read(text, Format.JSON, geometry)).as(text).isEqualTo(boards);
    }
  }

  @Property(tries = 200, seed = "18")
  void notesAndCommentsMayRepeatTheNameOfTheColumn(@ForAll long seed) {
    Random random = new Random(seed);
    String separator = List.of(",", ";", "\t", "|", " ").get(random.nextInt(5));
    List<String> boards =
        Stream.generate(() -> randomBoard(Geometry.CLASSIC, random))
            .limit(1 + random.nextInt(6))
            .toList();
    StringBuilder text = new StringBuilder("# one board a line and no board twice\n");
    text.append("board").append(separator).append("note\n");
    boards.forEach(
        board -> text.append(board + separator + "\"this board is the board to beat\"\n"));

    assertThat(read(text.toString(), Format.TABLE, Geometry.CLASSIC))
        .as(text.toString())
        .isEqualTo(boards);
  }

  /** The boards under the name "board", and any faults among them. */
  private static List<String> read(String text, Format format, Geometry geometry) {
    List<String> read = new ArrayList<>();
    Optional<Column> column = Optional.of(Column.parse("board"));
    new BoardReader(format, new BoardParser(geometry, Signs.USUAL), column, Optional.empty())
        .read(
            new Lines(new ByteArrayInputStream(text.getBytes(UTF_8)), "f"),
            found -> read.add(BoardNotation.format(found.board())),
            read::add);
    return read;
  }

  private static String randomBoard(Geometry geometry, Random random) {
    char[] cells = new char[geometry.cellCount()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = "xo.".charAt(random.nextInt(3));
    }
    // Blank fields alone are never a board.
    cells[random.nextInt(cells.length)] = 'x';
    return new String(cells);
  }

  private static void damage(List<String> cells, Dress dress, Random random) {
    int at = random.nextInt(cells.size());
    switch (random.nextInt(3)) {
      case 0 -> cells.set(at, "q");
      case 1 -> cells.remove(at);
      default -> cells.add(at, dress.marks().get(0));
    }
  }

  /**
   * How one file is written.
   *
   * @param spread whether each cell has a field, a list item or a box of its own
   * @param varied whether the note comes first in a table, JSON is one document, or grids have text
   * @param named whether the user names the board's column
   * @param answered whether the user asks for the id, as an answer
   */
  private record Dress(
      Format format,
      int columns,
      List<String> marks,
      String separator,
      boolean spread,
      boolean varied,
      boolean named,
      boolean answered) {
    static Dress random(Format format, Geometry geometry, Random random) {
      List<String> spellings = List.of("x,o,.", "X,O,_", "x,o,b", "1,2,0", "1,-1,0");
      return new Dress(
          format,
          geometry.columns(),
          List.of(spellings.get(random.nextInt(spellings.size())).split(",")),
          List.of(",", ";", "\t", "|").get(random.nextInt(4)),
          random.nextBoolean(),
          random.nextBoolean(),
          format != Format.GRID && random.nextBoolean(),
          format != Format.GRID && random.nextBoolean());
    }

    Optional<Column> column() {
      String name = format == Format.JSON ? "position" : varied ? "3" : "2";
      return Optional.of(Column.parse(name)).filter(any -> named);
    }

    Optional<Column> answer() {
      return Optional.of(Column.parse(format == Format.JSON ? "id" : "1")).filter(any -> answered);
    }

    Signs signs() {
      return marks.contains("1") ? Signs.parse(String.join(",", marks)) : Signs.USUAL;
    }

    List<String> spell(String board) {
      return board.chars().mapToObj(cell -> marks.get("xo.".indexOf(cell))).toList();
    }

    String opening() {
      return switch (format) {
        case TABLE -> "My games\n# kept since March\nname" + separator + "position\n";
        case JSON -> varied ? "{\"games\": [\n" : "";
        case GRID -> "My games\n";
      };
    }

    String write(int index, List<String> cells, String note) {
      return switch (format) {
        case TABLE -> {
          String quoted = '"' + note.replace("\"", "\"\"") + '"';
          String board = String.join(spread ? separator : "", cells);
          yield String.join(
                  separator,
                  (answered ? "" : "game") + index,
                  varied ? quoted : board,
                  varied ? board : quoted)
              + "\n";
        }
        case JSON ->
            JsonMapper.shared()
                    .writeValueAsString(
                        new TreeMap<>(
                            Map.of(
                                "about",
                                note,
                                named ? "position" : "board",
                                spread ? cells : String.join("", cells),
                                "id",
                                index)))
                + (varied ? ",\n" : "\n");
        case GRID -> grid(cells) + (varied ? "That was game " + index + "\n" : "\n");
      };
    }

    String closing() {
      return format == Format.JSON && varied ? "{}]}" : "";
    }

    private String grid(List<String> cells) {
      List<String> rows = new ArrayList<>();
      for (int start = 0; start < cells.size() - 1; start += columns) {
        // The last row takes a cell that is one too many.
        int end = start + columns < cells.size() - 1 ? start + columns : cells.size();
        rows.add(String.join(spread ? " | " : "", cells.subList(start, end)) + "\n");
      }
      return String.join(spread ? "---+---+---\n" : "", rows);
    }
  }
}
