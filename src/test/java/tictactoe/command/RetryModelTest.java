package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.springframework.util.FileSystemUtils;
import tictactoe.Minimax;
import tictactoe.Prompt;
import tictactoe.engine.Outcome;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** Random games on 3x3 are tried again, and all that is said is held against a plain minimax. */
class RetryModelTest {
  private static final List<String> SEATS =
      List.of(
          "--players 2",
          "--computer x --level easy",
          "--computer o --level easy",
          "--computer x",
          "--computer o");
  private static final Pattern MOVE = Pattern.compile("\\b([XO]) (\\d)");

  private final Minimax minimax = new Minimax();
  private Random random;
  private Prompt prompt;

  /** A move, and the position that it was made in. */
  private final class Played {
    final Position position;
    final Cell cell;
    final Outcome before;
    final Outcome after;

    Played(Position position, Cell cell) {
      this.position = position;
      this.cell = cell;
      before = minimax.value(position).outcome();
      after = minimax.value(position, cell).outcome();
    }

    boolean isMistake() {
      return before != after;
    }

    String stake() {
      return before == Outcome.DRAW ? "draw" : "win";
    }

    boolean wasLost() {
      return before == Outcome.winFor(position.turn().other());
    }

    /** Against two threats, no block is missed. */
    String missed() {
      if (Minimax.allowed(position).contains(cell)) {
        return "";
      }
      boolean couldWin = !Minimax.winningCells(position.board(), position.turn()).isEmpty();
      return couldWin ? "win" : Minimax.allowed(position).size() == 1 ? "block" : "";
    }
  }

  @Property(tries = 6, seed = "36", shrinking = ShrinkingMode.OFF)
  void everyRetryAndEveryAnswerIsTrue(@ForAll long seed) throws IOException {
    random = new Random(seed);
    Path home = Files.createTempDirectory("retries");
    try (Prompt opened = new Prompt(home)) {
      prompt = opened;
      for (String seat : SEATS) {
        for (String first : List.of("x", "o")) {
          prompt.enter("new %s --first %s --seed %s".formatted(seat, first, random.nextInt(99)));
          playAndTryAgain();
        }
      }
    } finally {
      FileSystemUtils.deleteRecursively(home);
    }
  }

  private void playAndTryAgain() {
    while (state().board().verdict().turn().isPresent()) {
      prompt.enter(anyFreeCell().toString());
    }
    GameState end = state();
    String score = prompt.enter("score");
    List<Played> moves = movesOf(end);
    List<Played> mistakes = moves.stream().filter(it -> isOwn(it) && it.isMistake()).toList();

    for (int number = 1; number <= moves.size(); number++) {
      Played move = moves.get(number - 1);
      String reply = prompt.enter("retry " + number);
      if (isOwn(move)) {
        checkTask(reply, move);
        checkTry(mistakes.stream().anyMatch(it -> moves.indexOf(it) > moves.indexOf(move)));
        prompt.enter("undo", "undo");
      } else {
        assertThat(reply).contains("the computer's");
      }
      assertThat(state()).isSameAs(end);
    }
    for (Played mistake : mistakes) {
      checkTask(prompt.enter("retry next"), mistake);
      checkTry(mistakes.indexOf(mistake) < mistakes.size() - 1);
    }
    assertThat(prompt.enter("retry next")).containsIgnoringCase("no mistake").doesNotContain("|");
    assertThat(prompt.enter("score")).isEqualTo(score);
  }

  private void checkTask(String reply, Played move) {
    String what = move.wasLost() ? "was no mistake, as every move loses" : "was a good move";
    if (move.isMistake()) {
      what = "gave away the " + move.stake();
    } else if (!move.missed().isEmpty()) {
      what = "missed a " + move.missed();
    } else if (move.stake().equals("win")
        && !move.wasLost()
        && !minimax.best(move.position).contains(move.cell)) {
      what = "was no mistake, but a slow way";
    }
    String task = reply.lines().findFirst().orElseThrow();

    assertThat(state().board()).isEqualTo(move.position.board());
    assertThat(task)
        .contains("played " + move.cell + " here, which " + what)
        .containsPattern("^\\D*\\d\\D*$");
  }

  private void checkTry(boolean anotherIsLeft) {
    String said = prompt.enter(anyFreeCell().toString());
    List<Played> moves = movesOf(state());
    Played attempt = moves.get(0);
    boolean marked = attempt.isMistake() || !attempt.missed().isEmpty();

    assertThat(said.contains("Well done")).as(said).isEqualTo(!marked && !attempt.wasLost());
    assertThat(said.contains("another go")).as(said).isEqualTo(marked);
    assertThat(said.contains("retry next")).as(said).isEqualTo(!marked && anotherIsLeft);
    if (attempt.isMistake()) {
      assertThat(said).contains(attempt.cell + " gives the " + attempt.stake() + " away");
      String why = said.substring(said.indexOf(" away")).lines().findFirst().orElseThrow();
      moves.stream().skip(1).forEach(reply -> checkReply(why, reply));
      checkLine(why, attempt);
    } else if (marked) {
      assertThat(said).contains(attempt.cell + " misses a " + attempt.missed());
    } else {
      assertThat(said)
          .contains(attempt.wasLost() ? "every move loses" : "holds the " + attempt.stake());
    }
  }

  private void checkReply(String why, Played reply) {
    Mark computer = reply.position.turn();
    String move = computer + " " + reply.cell;
    if (reply.isMistake()) {
      List<Cell> best = minimax.best(reply.position);
      assertThat(why)
          .startsWith(" away. But " + move + " lets you off; " + computer + " could have played ")
          .contains("played " + (best.size() > 5 ? best.get(0) : Words.or(best)));
    } else {
      assertThat(why).startsWith(" away. " + move + " ");
      assertThat(why.endsWith("leaves only a draw.")).isEqualTo(reply.after == Outcome.DRAW);
    }
  }

  /** The moves of an explanation can be played in turn, and none changes the value. */
  private void checkLine(String why, Played attempt) {
    Board board = attempt.position.play(attempt.cell);
    for (Matcher move = MOVE.matcher(why); move.find() && !why.contains(" off;"); ) {
      Played next = new Played(Position.of(board), new Cell(Integer.parseInt(move.group(2))));
      assertThat(next.position.turn()).as(why).hasToString(move.group(1));
      assertThat(next.after).as(why).isEqualTo(attempt.after);
      board = next.position.play(next.cell);
    }
  }

  private List<Played> movesOf(GameState game) {
    List<Played> moves = new ArrayList<>();
    Board board = game.start();
    for (Cell cell : game.moves()) {
      moves.add(new Played(Position.of(board), cell));
      board = Position.of(board).play(cell);
    }
    return moves;
  }

  private boolean isOwn(Played move) {
    return state().settings().isPerson(move.position.turn());
  }

  private Cell anyFreeCell() {
    List<Cell> free = Cell.allIn(state().board().free());
    return free.get(random.nextInt(free.size()));
  }

  private GameState state() {
    return prompt.bean(Game.class).state();
  }
}
