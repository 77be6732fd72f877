package tictactoe.report.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import tictactoe.engine.GameTree;
import tictactoe.engine.GameTree.Branch;
import tictactoe.engine.Value;
import tictactoe.report.Phrases;
import tictactoe.report.picture.Svg.Lettering;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;

/**
 * A game tree as small boards joined by lines. A tree grows wide much faster than deep, so boards
 * with no replies shown are stacked under each other until the whole has the shape of a page.
 */
final class TreeFigure implements Figure {
  private static final double PAGE_WIDTH = 1200;
  private static final double PAGE_SHAPE = 1.8;
  private static final double GAP = 20;
  private static final double LEVEL_GAP = 36;
  private static final double STACK_GAP = 14;
  private static final double LABEL_GAP = 4;
  private static final double LABEL_WIDTH = 72;
  private static final double LABEL_HEIGHT = 18;
  private static final Lettering LABEL = new Lettering(11, Palette.INK, false, true);

  /** A board in the tree, and the columns beneath it: each is a subtree, or a stack of leaves. */
  private record Node(BoardFigure board, Value value, List<List<Node>> columns) {}

  private final double side;
  private final double nodeWidth;
  private final double nodeHeight;
  private final Node root;

  TreeFigure(GameTree tree, Optional<Cell> lastMove) {
    Board board = tree.position().board();
    Geometry geometry = board.geometry();
    side = Math.max(12, Math.floor(LABEL_WIDTH / Math.max(geometry.rows(), geometry.columns())));
    BoardFigure top = new BoardFigure(board, lastMove, side);
    nodeWidth = Math.max(top.width(), LABEL_WIDTH);
    nodeHeight = top.height() + LABEL_GAP + LABEL_HEIGHT;
    Node laidOut;
    int stackSize = 1;
    do {
      laidOut = new Node(top, tree.value(), columns(tree.branches(), stackSize++));
    } while (stackSize < geometry.cellCount()
        && width(laidOut) > Math.max(PAGE_WIDTH, PAGE_SHAPE * height(laidOut)));
    root = laidOut;
  }

  @Override
  public double width() {
    return width(root) - GAP;
  }

  @Override
  public double height() {
    return height(root);
  }

  @Override
  public List<Key> legend() {
    List<Key> keys = new ArrayList<>(Key.forValues(values(root).toList()));
    keys.add(Key.LAST_MOVE);
    return keys;
  }

  @Override
  public String description() {
    return root.board().description() + describeReplies(root, " After ");
  }

  @Override
  public void draw(Svg svg, Point topLeft) throws XMLStreamException {
    draw(svg, root, topLeft.plus(-GAP / 2, 0));
  }

  private List<List<Node>> columns(List<Branch> branches, int stackSize) {
    List<List<Node>> columns = new ArrayList<>();
    List<Node> stack = new ArrayList<>();
    double evenSize = Math.ceil(branches.size() / Math.ceil((double) branches.size() / stackSize));
    for (Branch branch : branches) {
      BoardFigure board = new BoardFigure(branch.board(), Optional.of(branch.cells().get(0)), side);
      Node node = new Node(board, valueOfBoard(branch), columns(branch.branches(), stackSize));
      if (stack.isEmpty() || stack.size() >= evenSize || !isLeaf(node) || !isLeaf(stack.get(0))) {
        stack = new ArrayList<>();
        columns.add(stack);
      }
      stack.add(node);
    }
    return columns;
  }

  /** A branch's plies count its own move, which the board under it already has. */
  private static Value valueOfBoard(Branch branch) {
    int plies = branch.value().plies().orElse(1) - 1;
    return new Value(
        branch.value().outcome(), plies == 0 ? OptionalInt.empty() : OptionalInt.of(plies));
  }

  /** As in " After X 1, O 5: draw." for each board beneath a node. */
  private static String describeReplies(Node node, String lead) {
    StringBuilder text = new StringBuilder();
    for (Node reply : node.columns().stream().flatMap(List::stream).toList()) {
      Cell cell = reply.board().lastMove().orElseThrow();
      String moves = lead + reply.board().board().markAt(cell).orElseThrow() + " " + cell;
      text.append(
          moves + ": " + Phrases.of(reply.value()) + "." + describeReplies(reply, moves + ", "));
    }
    return text.toString();
  }

  private static boolean isLeaf(Node node) {
    return node.columns().isEmpty();
  }

  private double width(Node node) {
    return isLeaf(node)
        ? nodeWidth + GAP
        : node.columns().stream().mapToDouble(column -> width(column.get(0))).sum();
  }

  private double height(Node node) {
    double below = 0;
    for (List<Node> column : node.columns()) {
      double stacked = (column.size() - 1) * (nodeHeight + STACK_GAP);
      below = Math.max(below, LEVEL_GAP + height(column.get(0)) + stacked);
    }
    return nodeHeight + below;
  }

  private static Stream<Value> values(Node node) {
    return Stream.concat(
        Stream.of(node.value()),
        node.columns().stream().flatMap(List::stream).flatMap(TreeFigure::values));
  }

  private void draw(Svg svg, Node node, Point topLeft) throws XMLStreamException {
    Point top = topLeft.plus(width(node) / 2, 0);
    Point foot = top.plus(0, nodeHeight);
    if (!isLeaf(node)) {
      drawReplies(svg, node, foot);
    }
    node.board().draw(svg, top.plus(-node.board().width() / 2, 0));
    Area label = Area.around(foot.plus(0, -LABEL_HEIGHT / 2), nodeWidth, LABEL_HEIGHT);
    svg.box(label, 3, Palette.tint(node.value().outcome()), Palette.EDGE);
    svg.text(Phrases.of(node.value()), label.centre(), LABEL);
  }

  private void drawReplies(Svg svg, Node node, Point foot) throws XMLStreamException {
    boolean stacked = node.columns().stream().anyMatch(column -> column.size() > 1);
    Point fork = foot.plus(0, LEVEL_GAP / 2);
    List<Point> rail = new ArrayList<>(List.of(fork));
    Point corner = foot.plus(-width(node) / 2, LEVEL_GAP);
    for (List<Node> column : node.columns()) {
      Node head = column.get(0);
      Point end;
      if (stacked && isLeaf(head)) {
        end = drawStack(svg, column, corner);
      } else {
        draw(svg, head, corner);
        end = corner.plus(width(head) / 2, 0);
      }
      Point start = new Point(end.x(), fork.y());
      svg.line(Palette.RULE, 1, start, end);
      rail.add(start);
      corner = corner.plus(width(head), 0);
    }
    rail.sort(Comparator.comparingDouble(Point::x));
    svg.line(Palette.RULE, 1, foot, fork);
    svg.line(Palette.RULE, 1, rail.get(0), rail.get(rail.size() - 1));
  }

  /**
   * A line from above would seem to come from the board over it, so each comes from the side.
   *
   * @return where the lowest of those lines begins
   */
  private Point drawStack(Svg svg, List<Node> stack, Point topLeft) throws XMLStreamException {
    Point spine = topLeft;
    for (int i = 0; i < stack.size(); i++) {
      Node leaf = stack.get(i);
      Point corner = topLeft.plus(0, i * (nodeHeight + STACK_GAP));
      spine = corner.plus(0, leaf.board().height() / 2);
      svg.line(Palette.RULE, 1, spine, spine.plus((width(leaf) - leaf.board().width()) / 2, 0));
      draw(svg, leaf, corner);
    }
    return spine;
  }
}
