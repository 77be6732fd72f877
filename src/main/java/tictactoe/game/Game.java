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
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;

/**
 * The game of one session. Every change works out its result first and then stores it in one step,
 * so a change that is refused or cancelled leaves no trace.
 */
@Component
@Scope(scopeName = SessionScope.NAME, proxyMode = ScopedProxyMode.TARGET_CLASS)
public class Game {
  private final ComputerSeat computer;
  private final SeedSource seeds;

  private Timeline timeline;

  /** The same, without what is only tried out. The shutdown hook reads it, from another thread. */
  private volatile Timeline lasting;

  private boolean tryingOut;
  private boolean chosen;

  Game(ComputerPlayer computer, SeedSource seeds, StartingRules rules) {
    this.computer = new ComputerSeat(computer);
    this.seeds = seeds;
    Settings settings = Settings.DEFAULT.withGeometry(rules.fromFlags().orElse(Geometry.CLASSIC));
    timeline = Timeline.startingAt(emptyBoard(settings, Score.NONE));
    lasting = timeline;
    chosen = rules.fromFlags().isPresent();
  }

  public GameState state() {
    return timeline.present();
  }

  public Geometry geometry() {
    return state().settings().geometry();
  }

  /** The board that a command was given, or else this game's. */
  public Board boardOr(@Nullable Board given) {
    return given == null ? state().board() : given;
  }

  /** Starts a new series, with no steps to undo. A computer that starts opens at once. */
  public Turn start(Settings settings) {
    return open(reseeded(settings), Score.NONE);
  }

  /** As {@link #start}, but the score carries on. */
  public Turn rematch(Settings settings) {
    return open(reseeded(settings), series().score());
  }

  /** The game after one with these settings, which the other side starts. */
  public Turn again(Settings last) {
    return open(last.next(), series().score());
  }

  /** Whether flags, a new game, a move or a loaded game have said what this session plays. */
  public boolean hasOwnSettings() {
    return chosen;
  }

  /** The latest game of the series. A puzzle is no part of it. */
  public GameState series() {
    return state().outsidePuzzle();
  }

  /** The game that is worth keeping: no puzzle, no practice, and nothing that is only tried out. */
  public GameState inEarnest() {
    return lasting.present().outsidePuzzle().outsidePractice();
  }

  /** Each puzzle's seed follows from the last, as in a series. */
  public long nextPuzzleSeed() {
    Settings settings = state().settings();
    return (state().isPuzzle() ? settings.next() : reseeded(settings)).seed().value();
  }

  public void setPuzzle(Position puzzle, long seed) {
    push(state().withPuzzle(puzzle, new Seed(seed, true)));
  }

  /** Plays for the side to move, and lets the computer reply if its seat is next. */
  public Turn move(Cell cell) {
    return step(computer.reply(begin(state()).then(cell, false)));
  }

  /**
   * As {@link #move}, for both sides in turn and as one step. A refusal says which move it is of.
   */
  public Turn moves(List<Cell> cells) {
    Turn turn = begin(state());
    for (Cell cell : cells) {
      try {
        turn = turn.then(cell, false);
      } catch (Refusal illegal) {
        throw new Refusal(
            "Move %s is refused, so none is played. %s"
                .formatted(turn.plays().size() + 1, illegal.getMessage()));
      }
    }
    return step(computer.reply(turn));
  }

  /** As {@link #move}, with a cell that the computer chooses. */
  public Turn computerMove() {
    return step(computer.reply(computer.move(begin(state()))));
  }

  public void setBoard(Board board) {
    // After a puzzle of another size, the board does not fit the series.
    Settings settings = series().settings().withGeometry(board.geometry());
    Score score = settings.equals(series().settings()) ? series().score() : Score.NONE;
    push(GameState.startingFrom(board, settings, score));
  }

  public void retry(Practice practice) {
    push(state().practising(practice));
  }

  /** Fills a free cell or, given no mark, empties a cell. */
  public void put(Optional<Mark> mark, Cell cell) {
    Board board = state().board();
    setBoard(mark.map(given -> board.with(given, cell)).orElseGet(() -> board.without(cell)));
  }

  public void load(GameState saved) {
    push(saved.asLoaded(computer.wasHelped(saved)));
    chosen = true;
  }

  /** Brings back a game. One that is unfinished comes with a step for each of its turns. */
  public void resume(GameState kept) {
    GameState state = kept.asLoaded(kept.origin().helped());
    boolean unfinished = state.board().verdict().turn().isPresent();
    set(timeline.then(unfinished ? state.turnByTurn() : List.of(state)));
    chosen = true;
  }

  /** Starts the series anew, in the steps to undo too. */
  public void resetScore() {
    set(timeline.map(GameState::withoutScore));
  }

  public void undo() {
    set(timeline.back());
  }

  /** Whether undo has taken back all of that game, or the whole of its resume or load. */
  public boolean hasUndone(GameId game) {
    return lasting.startsAhead(game);
  }

  /** Whether a move has led to this state. A redo is none. */
  public boolean hasJustMoved() {
    return lasting.byMove();
  }

  /** The turn has no plays, as nobody makes a move anew. */
  public Turn redo() {
    set(timeline.forward());
    return Turn.from(state());
  }

  /** Runs an action and then puts the game back as it was, its steps included. */
  public void tryOut(Runnable action) {
    boolean chosenBefore = chosen;
    tryingOut = true;
    try {
      action.run();
    } finally {
      timeline = lasting;
      chosen = chosenBefore;
      tryingOut = false;
    }
  }

  /** Whether this is within {@link #tryOut}, where nothing may last. */
  public boolean isTryingOut() {
    return tryingOut;
  }

  private Turn open(Settings settings, Score score) {
    Turn turn = computer.reply(begin(emptyBoard(settings, score)));
    set(Timeline.startingAt(turn.state()));
    chosen = true;
    return turn;
  }

  private static GameState emptyBoard(Settings settings, Score score) {
    return GameState.startingFrom(Board.empty(settings.geometry()), settings, score);
  }

  /** A first move starts another game, even after undo, and its seed will tell it from the rest. */
  private Turn begin(GameState state) {
    boolean isFirstMove =
        state.moves().isEmpty() && !state.isPuzzle() && state.practice().isEmpty();
    Optional<Seed> fresh = isFirstMove ? seeds.freshSeed() : Optional.empty();
    Optional<Settings> settings = fresh.map(state.settings()::reseeded);
    return Turn.from(
        settings
            .map(its -> GameState.startingFrom(state.board(), its, state.score()))
            .orElse(state));
  }

  private Settings reseeded(Settings settings) {
    return settings.reseeded(seeds.freshSeed().orElse(Settings.DEFAULT.seed()));
  }

  private void set(Timeline next) {
    timeline = next;
    if (!tryingOut) {
      lasting = next;
    }
  }

  private void push(GameState state) {
    set(timeline.then(List.of(state)));
  }

  private Turn step(Turn turn) {
    set(timeline.thenMove(turn.state()));
    chosen |= !turn.state().isPuzzle();
    return turn;
  }
}
