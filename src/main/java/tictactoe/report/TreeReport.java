package tictactoe.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import tictactoe.engine.GameTree;
import tictactoe.engine.GameTree.Branch;
import tictactoe.engine.Value;
import tictactoe.notation.BoardNotation;
import tictactoe.report.Style.Ink;
import tictactoe.rules.Cell;

/** The game tree as an outline: each move with its value, and the replies to it beneath. */
public record TreeReport(GameTree tree) implements Report {
  @Override
  public String text(Style style, int width) {
    Columns columns = new Columns();
    addRows(columns, tree.branches(), "", style);
    return SolutionReport.headline(tree.position(), tree.value())
        + "\n"
        + String.join("\n", columns.lines());
  }

  @Override
  public Json json() {
    return Json.of(tree.position().board()).with(tree.value()).with("tree", json(tree.branches()));
  }

  private static List<Json> json(List<Branch> branches) {
    List<Json> list = new ArrayList<>();
    for (Branch branch : branches) {
      Json move =
          new Json()
              .with("cells", branch.cells())
              .with("board", BoardNotation.format(branch.board()));
      list.add(move.with(branch.value()).with("tree", json(branch.branches())));
    }
    return list;
  }

  private static void addRows(Columns columns, List<Branch> branches, String indent, Style style) {
    for (int i = 0; i < branches.size(); i++) {
      Branch branch = branches.get(i);
      boolean last = i == branches.size() - 1;
      Ink ink = ValueGrid.ink(branch.value(), branches.get(0).value(), branch.mark());
      columns.add(indent + (last ? "`- " : "|- ") + move(branch), style.paint(ink, value(branch)));
      addRows(columns, branch.branches(), indent + (last ? "   " : "|  "), style);
    }
  }

  /** As in "X 1 (or 3, 7, 9)". */
  private static String move(Branch branch) {
    String mirrors = branch.cells().stream().skip(1).map(Cell::toString).collect(joining(", "));
    String move = branch.mark() + " " + branch.cells().get(0);
    return mirrors.isEmpty() ? move : move + " (or " + mirrors + ")";
  }

  private static String value(Branch branch) {
    boolean winsNow = branch.value().equals(Value.win(branch.mark(), 1));
    return winsNow ? branch.mark() + " wins now" : Phrases.of(branch.value());
  }
}
