package tictactoe.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.StringWriter;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tools.jackson.databind.JsonNode;

/**
 * One game of a file, as a row of CSV. Moves count from 1.
 *
 * @param board the board after the last legal move
 * @param moves the numbers of the cells of the legal moves
 * @param illegal the move that stopped the game, if one did
 * @param unjudged how many moves were not proven in time
 * @param kept values from the file, by name, to follow the other columns
 */
public record ReplayedRow(
    long line,
    Board board,
    List<Integer> moves,
    Optional<Integer> illegal,
    List<Integer> xMistakes,
    List<Integer> oMistakes,
    int unjudged,
    Map<String, JsonNode> kept)
    implements Report {
  public static final String HEADER =
      "line,board,result,moves,illegal,xMistakes,oMistakes,unjudged";

  /** What a spreadsheet would run. A number with a sign is only a number. */
  private static final Pattern FORMULA =
      Pattern.compile("(?s)(?![-+]\\d++(\\.\\d++)?$)\\s*+[-+=@].*");

  /** With the names of the kept values. One that is taken gets a prefix, as in kept_result. */
  public String header() {
    List<String> own = List.of(HEADER.split(",", 0));
    return HEADER
        + furtherFields(
            kept.keySet().stream()
                .map(name -> own.stream().anyMatch(name::equalsIgnoreCase) ? "kept_" + name : name)
                .toList());
  }

  @Override
  public String text(Style style, int width) {
    String game =
        Json.csv(line, BoardNotation.format(board), board.verdict().result(), Words.spaced(moves));
    return Json.csv(game, illegal, Words.spaced(xMistakes), Words.spaced(oMistakes), unjudged)
        + furtherFields(kept.values());
  }

  @Override
  public Json json() {
    Json json =
        Json.of(board)
            .with("line", line)
            .with("moves", moves)
            .with("illegal", illegal)
            .with("xMistakes", xMistakes)
            .with("oMistakes", oMistakes)
            .with("unjudged", unjudged);
    return kept.isEmpty() ? json : json.with("kept", kept);
  }

  private static String furtherFields(Collection<?> values) {
    if (values.isEmpty()) {
      return "";
    }
    StringWriter fields = new StringWriter();
    CsvWriter.builder()
        .bufferSize(0)
        .lineDelimiter(LineDelimiter.LF)
        .build(fields)
        .writeRecord(
            Stream.concat(Stream.of(""), values.stream().map(ReplayedRow::inert)).toList());
    return fields.toString().substring(0, fields.getBuffer().length() - 1);
  }

  private static String inert(Object value) {
    String text =
        value instanceof JsonNode json && !json.isContainer()
            ? json.asString("")
            : value.toString();
    return FORMULA.matcher(text).matches() ? "'" + text : text;
  }
}
