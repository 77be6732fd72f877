package tictactoe.game;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Scope;
import org.springframework.context.annotation.ScopedProxyMode;
import org.springframework.stereotype.Component;
import tictactoe.engine.ComputerPlayer;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;

/**
 * The game of one session. Every change works out its result first and then stores it in one
 * assignment, so a change that is refused or cancelled leaves no trace.
 */
@Component
@Scope(scopeName = SessionScope.NAME, proxyMode = ScopedProxyMode.TARGET_CLASS)
public class Game {
  private final ComputerPlayer computer;
  private final SeedSource seeds;
  private Timeline timeline;
  private boolean tryingOut;

  Game(ComputerPlayer computer, SeedSource seeds, StartingRules rules) {
    this.computer = computer;
    this.seeds = seeds;
    timeline = Timeline.startingAt(emptyBoard(rules.settings().reseeded(seeds), Score.NONE));
  }

  public GameState state() {
    return timeline.present();
  }

  /** The board that a command was given, or else this game's. */
  public Board boardOr(@Nullable Board given) {
    return given == null ? state().board() : given;
  }

  /** Starts a new series, with no steps to undo. A computer that starts opens at once. */
  public Turn start(Settings settings) {
    return open(settings.reseeded(seeds), Score.NONE);
  }

  /** As {@link #start}, but the score carries on. */
  public Turn rematch(Settings settings) {
    return open(settings.reseeded(seeds), series().score());
  }

  /** The next game of the series, which the other side starts. */
  public Turn again() {
    return open(series().settings().next(), series().score());
  }

  /** The latest game of the series. A puzzle is no part of it. */
  public GameState series() {
    return state().outsidePuzzle();
  }

  /** Each puzzle's seed follows from the last, as in a series. */
  public long nextPuzzleSeed() {
    Settings settings = state().settings();
    return (state().isPuzzle() ? settings.next() : settings.reseeded(seeds)).seed().value();
  }

  public void setPuzzle(Position puzzle, long seed) {
    load(state().withPuzzle(puzzle, new Seed(seed, true)));
  }

  /** Plays for the side to move, and lets the computer reply if its seat is next. */
  public Turn move(Cell cell) {
    return step(withReply(Turn.from(state()).then(cell, false)));
  }

  /**
   * As {@link #move}, for both sides in turn and as one step. A refusal says which move it is of.
   */
  public Turn moves(List<Cell> cells) {
    Turn turn = Turn.from(state());
    for (Cell cell : cells) {
      try {
        turn = turn.then(cell, false);
      } catch (Refusal illegal) {
        throw new Refusal(
            "Move %s is refused, so none is played. %s"
                .formatted(turn.plays().size() + 1, illegal.getMessage()));
      }
    }
    return step(withReply(turn));
  }

  /** As {@link #move}, with a cell that the computer chooses. */
  public Turn computerMove() {
    return step(withReply(withComputerMove(Turn.from(state()))));
  }

  public void setBoard(Board board) {
    // After a puzzle of another size, the board does not fit the series.
    Settings settings = series().settings().withGeometry(board.geometry());
    Score score = settings.equals(series().settings()) ? series().score() : Score.NONE;
    load(GameState.startingFrom(board, settings, score));
  }

  /** Fills a free cell or, given no mark, empties a cell. */
  public void put(Optional<Mark> mark, Cell cell) {
    Board board = state().board();
    setBoard(mark.map(given -> board.with(given, cell)).orElseGet(() -> board.without(cell)));
  }

  public void load(GameState state) {
    timeline = timeline.then(state);
  }

  /** As {@link #load}, but an unfinished game comes with a step for each of its turns. */
  public void resume(GameState state) {
    if (state.board().verdict().turn().isPresent()) {
      GameState step =
          GameState.startingFrom(state.start(), state.settings(), state.earlierGames());
      for (Cell cell : state.moves()) {
        if (!step.isComputersTurn()) {
          load(step);
        }
        step = step.play(cell);
      }
    }
    load(state);
  }

  /** Starts the series anew, in the steps to undo too. */
  public void resetScore() {
    timeline = timeline.map(GameState::withoutScore);
  }

  public void undo() {
    timeline = timeline.back();
  }

  public void redo() {
    timeline = timeline.forward();
  }

  /** Runs an action and then puts the game back as it was, its steps included. */
  public void tryOut(Runnable action) {
    Timeline before = timeline;
    tryingOut = true;
    try {
      action.run();
    } finally {
      timeline = before;
      tryingOut = false;
    }
  }

  /** Whether this is within {@link #tryOut}, where nothing may last. */
  public boolean isTryingOut() {
    return tryingOut;
  }

  private Turn open(Settings settings, Score score) {
    Turn turn = withReply(Turn.from(emptyBoard(settings, score)));
    timeline = Timeline.startingAt(turn.state());
    return turn;
  }

  private static GameState emptyBoard(Settings settings, Score score) {
    return GameState.startingFrom(Board.empty(settings.geometry()), settings, score);
  }

  private Turn step(Turn turn) {
    load(turn.state());
    return turn;
  }

  private Turn withReply(Turn turn) {
    return turn.state().isComputersTurn() ? withComputerMove(turn) : turn;
  }

  private Turn withComputerMove(Turn turn) {
    Settings settings = turn.state().settings();
    Position position = Position.of(turn.state().board());
    return turn.then(computer.choose(position, settings.level(), settings.seed().value()), true);
  }
}
