package tictactoe.files.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.files.records.Brackets;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;

/** Reads a list of moves, such as {@code 5 1 9}, {@code [[2,2],[1,1]]} or {@code X 5, O 1}. */
public record MoveNotation(Geometry geometry, boolean fromZero) {
  private static final String HOW = "give cells in the order played, as in 5 1 9";
  private static final int MOST_SINGLE_DIGITS = 9;

  private static final String BETWEEN = "[\\s\\h,;\"'()\\[\\]]";
  private static final String PAIR =
      "[(\\[][\\s\"']*+%1$s[\\s,\"']++%1$s[\\s\"']*+[)\\]]".formatted(Answers.NUMBER);
  private static final Pattern WORD = Pattern.compile(PAIR + "|[^" + BETWEEN + ":]++");
  private static final Pattern PADDING = Pattern.compile("(?i)\\?++|-++|na|nan|null|none");
  private static final Pattern BLANK_ITEM = Pattern.compile("(?<=^|[,;\\[])[\\s\"']*+(?=[,;])");
  private static final Pattern MARKED = Pattern.compile("(?i)([xo])(\\d.*)?");

  /** Square brackets around the whole are the list's own, so {@code [5, 1]} is two moves. */
  private static final Pattern FLAT_LIST = Pattern.compile("[\\s\"']*+\\[([^\\[\\]]*+)][\\s\"']*+");

  /** One move as it was written, and its cell unless that is off the board. */
  public record Step(String text, Optional<Cell> cell) {}

  /**
   * The moves, whether or not they are legal.
   *
   * @throws BadText if the text is no list, or has a mark that is not the mover's
   */
  public List<Step> parse(String text, Mark first) {
    if (Brackets.leftOpen(text) != 0) {
      throw BadText.isNot(text, "a whole list of moves", "its brackets do not match");
    }
    List<Step> steps = new ArrayList<>();
    for (String word : words(text)) {
      Mark mover = steps.size() % 2 == 0 ? first : first.other();
      Matcher marked = MARKED.matcher(word);
      // On the widest boards o1 is a cell.
      boolean hasMark = marked.matches() && Answers.cell(word, geometry, fromZero).isEmpty();
      if (hasMark && !marked.group(1).equalsIgnoreCase(mover.symbol())) {
        throw new BadText(
            "Move %s is marked %s, but it is %s's turn; --first sets who starts."
                .formatted(steps.size() + 1, mover.other(), mover));
      }
      if (PADDING.matcher(word).matches()) {
        throw new BadText(
            "Move %s is missing; only the end of a list may be blank.".formatted(steps.size() + 1));
      }
      String cell = hasMark ? marked.group(2) : word;
      if (cell != null) {
        if (!Answers.isCell(cell)) {
          throw new BadText(
              "Move %s, %s, is not a cell; %s.".formatted(steps.size() + 1, Excerpt.of(cell), HOW));
        }
        steps.add(new Step(cell, Answers.cell(cell, geometry, fromZero)));
      }
    }
    return steps;
  }

  public Optional<List<Step>> tryToParse(String text, Mark first) {
    try {
      return Optional.of(parse(text, first));
    } catch (BadText noList) {
      return Optional.empty();
    }
  }

  private List<String> words(String text) {
    Matcher list = FLAT_LIST.matcher(text);
    // The shell ends its own lists with a full stop.
    String bare =
        (list.matches() ? list.group(1) : text).strip().replaceFirst("(?<!\\.)\\.++$", "");
    List<String> words =
        new ArrayList<>(
            WORD.matcher(BLANK_ITEM.matcher(bare).replaceAll("?"))
                .results()
                .map(word -> word.group().replaceAll("[\"']", ""))
                .toList());
    while (!words.isEmpty() && PADDING.matcher(words.get(words.size() - 1)).matches()) {
      words.remove(words.size() - 1);
    }
    if (!words.isEmpty() && words.get(words.size() - 1).matches("(?i)[xo]")) {
      throw BadText.isNot(text, "a whole list of moves", "it ends in a mark with no cell");
    }
    boolean runTogether =
        words.size() == 1
            && geometry.cellCount() <= MOST_SINGLE_DIGITS
            && words.get(0).matches("\\d+");
    return runTogether ? List.of(words.get(0).split("", 0)) : words;
  }
}
