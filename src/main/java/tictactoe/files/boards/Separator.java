package tictactoe.files.boards;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldModifier;
import de.siegmar.fastcsv.reader.FieldModifiers;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What stands between the fields of a table. */
enum Separator {
  // Rarest first, as the commoner ones also turn up inside fields.
  TAB('\t'),
  SEMICOLON(';'),
  COMMA(','),
  /** All of those at once, as in {@code x,o,x;o,.,o;x,.,x}. */
  MIXED(','),
  /** One or more spaces. */
  SPACE(' ');

  /** A separator, then a quoted field that holds a separator or goes on to the next line. */
  private static final Pattern QUOTED_FIELD =
      Pattern.compile("(^|[\t;,]) *+\"((?:[^\"]++|\"\")*+)(\"|$)");

  private static final Pattern QUOTED_BETWEEN_SPACES = Pattern.compile(" \"[^\"]*+\"(?= |$)");

  /** A tab, a semicolon or a comma. */
  static final Pattern ANY = Pattern.compile("[\t;,]");

  /** Between spaces, only quotes can make an empty field. */
  private static final FieldModifier KEEP_QUOTED_BLANKS =
      new FieldModifier() {
        @Override
        public String modify(long line, int index, boolean quoted, String field) {
          return quoted && field.isEmpty() ? " " : field;
        }
      };

  private final char sign;

  Separator(char sign) {
    this.sign = sign;
  }

  /** Those that could separate the fields of the row that starts with this line. */
  static List<Separator> possibleIn(String line) {
    List<Separator> plain = List.of(TAB, SEMICOLON, COMMA);
    for (MatchResult quoted : QUOTED_FIELD.matcher(line).results().toList()) {
      boolean runsOn = quoted.group(3).isEmpty();
      String before = quoted.group(1);
      if (!before.isEmpty() && (runsOn || ANY.matcher(quoted.group(2)).find())) {
        // Any other would cut through the quotes.
        return plain.stream().filter(separator -> separator.isIn(before)).toList();
      }
      if (runsOn) {
        return plain;
      }
    }
    String outside = QUOTED_BETWEEN_SPACES.matcher(line).replaceAll("");
    return plain.stream().filter(separator -> separator.isIn(outside)).toList();
  }

  /**
   * The fields of one row. If a quote is open at its end, the last field ends with a line end.
   *
   * @throws CsvParseException if text follows a closing quote
   */
  List<String> split(String row) {
    return split(row, CsvReader.builder().trimWhitespacesAroundQuotes(true));
  }

  /** As {@link #split}, for a line such as {@code "Big" game} or {@code ["x","o"]}. */
  List<String> splitLeniently(String line) {
    return split(line, CsvReader.builder().allowExtraCharsAfterClosingQuote(true));
  }

  private List<String> split(String row, CsvReader.CsvReaderBuilder reader) {
    String text = this == MIXED ? ANY.matcher(row).replaceAll(",") : row;
    CsvRecordHandler handler =
        CsvRecordHandler.of(
            builder ->
                builder.fieldModifier(this == SPACE ? KEEP_QUOTED_BLANKS : FieldModifiers.NOP));
    List<String> fields =
        reader
            .fieldSeparator(sign)
            .skipEmptyLines(false)
            .ofSingleCsvRecord(handler, text + "\n")
            .getFields();
    return this == SPACE && !row.isBlank()
        ? fields.stream().filter(field -> !field.isEmpty()).toList()
        : fields;
  }

  private boolean isIn(String text) {
    return text.indexOf(sign) >= 0;
  }
}
