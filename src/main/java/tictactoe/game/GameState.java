package tictactoe.game;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.Level;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;

/** A game at one moment: a starting board, and legal moves from it. */
public final class GameState {
  private final Setup setup;
  private final Origin origin;
  private final List<Cell> moves;
  private final Board board;

  /**
   * What no move changes.
   *
   * @param counts whether the result is to count: it began on the empty board, after any reset
   * @param interrupted in a puzzle, the game that it interrupts
   * @param practice what {@code retry} has set up, if it has
   */
  private record Setup(
      Settings settings,
      Score earlierGames,
      Board start,
      boolean counts,
      @Nullable GameState interrupted,
      Optional<Practice> practice) {}

  private GameState(Setup setup, Origin origin, List<Cell> moves, Board board) {
    this.setup = setup;
    this.origin = origin;
    this.moves = List.copyOf(moves);
    this.board = board;
  }

  public static GameState startingFrom(Board board, Settings settings, Score earlierGames) {
    Setup setup = new Setup(settings, earlierGames, board, board.isEmpty(), null, Optional.empty());
    return new GameState(setup, Origin.begunHere(), List.of(), board);
  }

  /** A puzzle against the computer at its best. The series waits until it is left. */
  GameState withPuzzle(Position puzzle, Seed seed) {
    Settings against =
        new Settings(puzzle.geometry(), Optional.of(puzzle.turn().other()), Level.HARD, seed);
    Setup its =
        new Setup(against, Score.NONE, puzzle.board(), false, outsidePuzzle(), Optional.empty());
    return new GameState(its, Origin.begunHere(), List.of(), puzzle.board());
  }

  /** An edit that leads back to a move. Its ending does not count, and a puzzle stays one. */
  GameState practising(Practice practice) {
    Board then = practice.move().board();
    Setup its =
        new Setup(settings(), score(), then, false, setup.interrupted(), Optional.of(practice));
    return new GameState(its, Origin.begunHere(), List.of(), then);
  }

  /** The same game in a series that starts anew. If it is finished, it is no part of that. */
  GameState withoutScore() {
    boolean mayCount = setup.counts() && !board.verdict().isFinishedGame();
    GameState outside = isPuzzle() ? outsidePuzzle().withoutScore() : null;
    return new GameState(
        new Setup(settings(), Score.NONE, start(), mayCount, outside, setup.practice()),
        origin,
        moves,
        board);
  }

  /** This game as one that is loaded or resumed. */
  public GameState asLoaded(boolean helped) {
    return new GameState(
        setup, new Origin(GameId.next(), Optional.of(moves), helped), moves, board);
  }

  /** This game before its last move. */
  GameState earlier() {
    int last = moves.size() - 1;
    return new GameState(setup, origin, moves.subList(0, last), board.without(moves.get(last)));
  }

  /** This game wherever a person was to move in it, and then as it is now. */
  List<GameState> turnByTurn() {
    List<GameState> steps = new ArrayList<>(List.of(this));
    for (GameState state = this; !state.moves.isEmpty(); ) {
      state = state.earlier();
      if (!state.isComputersTurn()) {
        steps.add(0, state);
      }
    }
    return steps;
  }

  /**
   * The state after one more move.
   *
   * @throws tictactoe.rules.Refusal if the move is not legal
   */
  public GameState play(Cell cell, boolean byComputer) {
    List<Cell> longer = new ArrayList<>(moves);
    longer.add(cell);
    Origin own = moves.isEmpty() ? Origin.begunHere() : origin;
    boolean helped = own.helped() || (isComputersTurn() && !byComputer);
    Origin next = new Origin(own.id(), own.loadedMoves(), helped);
    return new GameState(setup, next, longer, Position.of(board).play(cell));
  }

  public Settings settings() {
    return setup.settings();
  }

  /** The board at the start of the game, or after the last edit. */
  public Board start() {
    return setup.start();
  }

  public Origin origin() {
    return origin;
  }

  public List<Cell> moves() {
    return moves;
  }

  public Board board() {
    return board;
  }

  /**
   * The number of the move at this index. Practice goes on with the numbers of its game, as a
   * variation does in chess: after "retry 4", the try is move 4.
   */
  public int numberOf(int index) {
    return practice().map(it -> it.move().number()).orElse(1) + index;
  }

  public List<Integer> moveNumbers() {
    return IntStream.range(0, moves.size()).mapToObj(this::numberOf).toList();
  }

  /** The numbers of the moves that were a person's to make. */
  public List<Integer> ownMoveNumbers() {
    return IntStream.range(0, moves.size())
        .filter(index -> settings().isPerson(board.markAt(moves.get(index)).orElseThrow()))
        .mapToObj(this::numberOf)
        .toList();
  }

  public boolean isPuzzle() {
    return setup.interrupted() != null;
  }

  /** What is being tried again, if {@code retry} set up this game's start. */
  public Optional<Practice> practice() {
    return setup.practice();
  }

  /** This game or, if it is a puzzle, the one that it interrupts. */
  GameState outsidePuzzle() {
    return requireNonNullElse(setup.interrupted(), this);
  }

  /** This game or, after {@code retry}, the one that was really played. */
  public GameState outsidePractice() {
    return setup.practice().map(practice -> practice.played().state()).orElse(this);
  }

  /** The series so far. This game is in it once it is finished, if it began on the empty board. */
  public Score score() {
    return setup.earlierGames().plus(scoreOfThisGame());
  }

  public Score scoreOfThisGame() {
    return setup.counts() ? Score.of(board.verdict().result()) : Score.NONE;
  }

  /** Whether it is unfinished, and would be missed. */
  public boolean isUnderWay() {
    return !moves.isEmpty() && !isUnbegun() && board.verdict().turn().isPresent();
  }

  /** Whether the board is empty, but for any move with which the computer has opened. */
  private boolean isUnbegun() {
    boolean opened = moves.size() == 1 && earlier().isComputersTurn();
    return (opened ? start() : board).isEmpty();
  }

  /** Whether this is that game, move for move. */
  public boolean isSameGameAs(GameState other) {
    return moves.size() == other.moves.size() && leadsTo(other);
  }

  /** Whether that game is set up as this one is, and starts with all of its moves. */
  public boolean leadsTo(GameState later) {
    return settings().equals(later.settings())
        && start().equals(later.start())
        && moves.size() <= later.moves.size()
        && moves.equals(later.moves.subList(0, moves.size()));
  }

  public Optional<Cell> lastMove() {
    return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(moves.size() - 1));
  }

  public boolean isComputersTurn() {
    return settings().computer().isPresent()
        && settings().computer().equals(board.verdict().turn());
  }
}
