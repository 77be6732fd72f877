package tictactoe.files.boards;

import java.util.List;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;

/**
 * What a file held.
 *
 * @param headings the titles and headers before the first board
 * @param skipped what else was passed over, as in "2 comments"
 */
public record Totals(
    long boards, long faults, long headings, String lastHeading, List<String> skipped) {
  /** Sentences on all that was passed over, each after a space. */
  public String describeSkipped() {
    String before =
        headings == 0
            ? ""
            : " Skipped %s before the first board, the last being %s."
                .formatted(Words.count(headings, "line"), Excerpt.of(lastHeading));
    return skipped.isEmpty() ? before : before + " Skipped " + Words.and(skipped) + ".";
  }
}
