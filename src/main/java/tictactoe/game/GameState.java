package tictactoe.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.Level;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;

/** A game at one moment: a starting board, and legal moves from it. */
public final class GameState {
  private final Settings settings;
  private final Score earlierGames;
  private final Board start;
  private final List<Cell> moves;
  private final Board board;

  /** Whether its result is to count: it began on the empty board, and no reset came after it. */
  private final boolean counts;

  /** In a puzzle, the game that it interrupts. */
  private final @Nullable GameState interrupted;

  private GameState(
      Settings settings,
      Score earlierGames,
      Board start,
      List<Cell> moves,
      Board board,
      boolean counts,
      @Nullable GameState interrupted) {
    this.settings = settings;
    this.earlierGames = earlierGames;
    this.start = start;
    this.moves = List.copyOf(moves);
    this.board = board;
    this.counts = counts;
    this.interrupted = interrupted;
  }

  public static GameState startingFrom(Board board, Settings settings) {
    return startingFrom(board, settings, Score.NONE);
  }

  public static GameState startingFrom(Board board, Settings settings, Score earlierGames) {
    boolean empty = board.equals(Board.empty(board.geometry()));
    return new GameState(settings, earlierGames, board, List.of(), board, empty, null);
  }

  /** A puzzle against the computer at its best. The series waits until it is left. */
  GameState withPuzzle(Position puzzle, Seed seed) {
    Settings against =
        new Settings(puzzle.geometry(), Optional.of(puzzle.turn().other()), Level.HARD, seed);
    return new GameState(
        against, Score.NONE, puzzle.board(), List.of(), puzzle.board(), false, outsidePuzzle());
  }

  /** The same game in a series that starts anew. If it is finished, it is no part of that. */
  GameState withoutScore() {
    boolean mayCount = counts && !board.verdict().isFinishedGame();
    GameState outside = interrupted == null ? null : interrupted.withoutScore();
    return new GameState(settings, Score.NONE, start, moves, board, mayCount, outside);
  }

  /**
   * The state after one more move.
   *
   * @throws tictactoe.rules.Refusal if the move is not legal
   */
  public GameState play(Cell cell) {
    List<Cell> longer = new ArrayList<>(moves);
    longer.add(cell);
    return new GameState(
        settings, earlierGames, start, longer, Position.of(board).play(cell), counts, interrupted);
  }

  public Settings settings() {
    return settings;
  }

  /** The board at the start of the game, or after the last edit. */
  public Board start() {
    return start;
  }

  public List<Cell> moves() {
    return moves;
  }

  public Board board() {
    return board;
  }

  public boolean isPuzzle() {
    return interrupted != null;
  }

  /** This game or, if it is a puzzle, the one that it interrupts. */
  GameState outsidePuzzle() {
    return interrupted == null ? this : interrupted;
  }

  /** The series without this game. */
  public Score earlierGames() {
    return earlierGames;
  }

  /** The series so far. This game is in it once it is finished, if it began on the empty board. */
  public Score score() {
    return counts ? earlierGames.plus(board.verdict().result()) : earlierGames;
  }

  public Score scoreOfThisGame() {
    return counts ? Score.NONE.plus(board.verdict().result()) : Score.NONE;
  }

  public Optional<Cell> lastMove() {
    return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(moves.size() - 1));
  }

  public boolean isComputersTurn() {
    return settings.computer().isPresent() && settings.computer().equals(board.verdict().turn());
  }
}
