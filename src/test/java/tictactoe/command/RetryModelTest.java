package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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

/**
 * Random games are tried again, in any order, and all that is said is held against a plain minimax.
 */
class RetryModelTest {
  private static final List<String> SEATS =
      List.of(
          "--players 2",
          "--computer x --level easy",
          "--computer o --level easy",
          "--computer x",
          "--computer o");
  private static final Pattern MOVE = Pattern.compile("\\b([XO]) (\\d+)");
  private static final Pattern NUMBER = Pattern.compile("\\d+");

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

    boolean isBest() {
      return minimax.best(position).contains(cell);
    }

    boolean isSlowWin() {
      return after == Outcome.winFor(position.turn()) && !isBest() && missed().isEmpty();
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
        // Whoever goes second on this board is lost from the start.
        prompt.enter("new %s --size 3x4 --seed %s".formatted(seat, random.nextInt(99)));
        playAndTryAgain();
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

    checkReview(moves);

    List<Integer> numbers =
        new ArrayList<>(IntStream.rangeClosed(1, moves.size()).boxed().toList());
    Collections.shuffle(numbers, random);
    for (int number : numbers) {
      Played move = moves.get(number - 1);
      String reply = prompt.enter("retry " + number);
      if (isOwn(move)) {
        checkTask(reply, move);
        checkTry(reply, mistakes.stream().anyMatch(it -> moves.indexOf(it) >= number), moves);
        playOnAndReview(end);
      } else {
        assertThat(reply).contains("the computer's");
      }
    }
    undoTo(end);
    for (Played mistake : mistakes) {
      String task = prompt.enter("retry next");
      checkTask(task, mistake);
      checkTry(task, mistakes.indexOf(mistake) < mistakes.size() - 1, moves);
    }
    assertThat(prompt.enter("retry next")).containsIgnoringCase("no mistake").doesNotContain("|");
    assertThat(prompt.enter("score")).isEqualTo(score);
  }

  private void checkReview(List<Played> moves) {
    String said = prompt.enter("review").replace('\n', ' ');
    List<Integer> hasty =
        IntStream.rangeClosed(1, moves.size())
            .filter(number -> moves.get(number - 1).before == moves.get(0).before)
            .filter(number -> moves.get(number - 1).wasLost() && !moves.get(number - 1).isBest())
            .boxed()
            .toList();

    assertThat(numbersAfter("held out longer at moves?", said)).as(said).isEqualTo(hasty);
    assertThat(numbersAfter("Type (?=[^.]*longer defence)", said))
        .as(said)
        .containsExactlyElementsOf(hasty.stream().filter(it -> isOwn(moves.get(it - 1))).toList());
  }

  /** Those in the rest of the sentence, if there is one. */
  private static List<Integer> numbersAfter(String words, String said) {
    Matcher rest = Pattern.compile(words + "([^.]*)").matcher(said);
    return NUMBER
        .matcher(rest.find() ? rest.group(1) : "")
        .results()
        .map(number -> Integer.valueOf(number.group()))
        .toList();
  }

  /** The real game's numbers last through any play. A review of the practice brings its own. */
  private void playOnAndReview(GameState real) {
    while (state().board().verdict().turn().isPresent() && random.nextBoolean()) {
      prompt.enter(anyFreeCell().toString());
    }
    if (random.nextInt(3) == 0) {
      List<Played> practice = movesOf(state());
      checkReview(practice);
      for (int number = practice.size(); number > 0; number--) {
        if (isOwn(practice.get(number - 1))) {
          checkTask(prompt.enter("retry " + number), practice.get(number - 1));
        }
      }
      if (!prompt.enter("retry next").contains("|")) {
        undoTo(real);
      }
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void undoTo(GameState real) {
    while (state() != real) {
      assertThat(prompt.enter("undo")).contains("|");
    }
  }

  private void checkTask(String reply, Played move) {
    String what = move.wasLost() ? "was no mistake, as every move loses" : "was a good move";
    if (move.isMistake()) {
      what = "gave away the " + move.stake();
    } else if (!move.missed().isEmpty()) {
      what = "missed a " + move.missed();
    } else if (move.isSlowWin()) {
      what = "was no mistake, but a slow way";
    }
    String task = withoutLetters(reply).lines().findFirst().orElseThrow();

    assertThat(state().board()).isEqualTo(move.position.board());
    assertThat(task)
        .contains("played " + move.cell + " here, which " + what)
        .containsPattern("^\\D*\\d+\\D*$");
    assertThat(task.contains("quicker")).as(task).isEqualTo(move.isSlowWin());
    assertThat(task.contains("Hold out")).as(task).isEqualTo(move.wasLost());
    assertThat(task.contains("not the longest"))
        .as(task)
        .isEqualTo(move.wasLost() && !move.isBest() && move.missed().isEmpty());
  }

  private void checkTry(String task, boolean anotherIsLeft, List<Played> real) {
    List<Cell> best = minimax.best(Position.of(state().board()));
    Cell cell = random.nextInt(4) == 0 ? best.get(random.nextInt(best.size())) : anyFreeCell();
    String said = withoutLetters(prompt.enter(cell.toString()));
    List<Played> moves = movesOf(state());
    Played attempt = moves.get(0);
    boolean bestWasAsked = task.contains("quicker") || task.contains("Hold out");
    boolean marked = attempt.isMistake() || !attempt.missed().isEmpty();
    boolean good = !marked && (attempt.isBest() || !bestWasAsked);

    assertThat(said.contains("Well done")).as(said).isEqualTo(good);
    assertThat(said.contains("another go")).as(said).isEqualTo(!good);
    assertThat(said.contains("retry next")).as(said).isEqualTo(good && anotherIsLeft);
    if (attempt.isMistake()) {
      assertThat(said).contains(attempt.cell + " gives the " + attempt.stake() + " away");
      String why = said.substring(said.indexOf(" away")).lines().findFirst().orElseThrow();
      moves.stream().skip(1).forEach(reply -> checkReply(why, reply));
      checkLine(why, attempt);
    } else if (marked) {
      assertThat(said).contains(attempt.cell + " misses a " + attempt.missed());
    } else if (attempt.wasLost()) {
      assertThat(said).contains(cell + (good ? " holds out longest" : " loses sooner"));
      checkDistances(said, attempt);
    } else if (bestWasAsked) {
      assertThat(said).contains(cell + (good ? " holds the win, and wins soonest" : " still wins"));
    } else {
      assertThat(said).contains("holds the " + attempt.stake());
    }
    for (int offered : numbersAfter("'retry (?=\\d)", said)) {
      assertThat(real.get(offered - 1)).as(said).matches(it -> it.wasLost() && !it.isBest());
    }
  }

  private void checkDistances(String said, Played attempt) {
    List<Integer> numbers = numbersAfter(" needs ", said);
    if (!numbers.isEmpty()) {
      assertThat(List.of(attempt.cell, new Cell(numbers.get(2))))
          .map(cell -> minimax.value(attempt.position, cell).plies().orElseThrow() / 2)
          .as(said)
          .isEqualTo(numbers.subList(0, 2));
    }
  }

  private static String withoutLetters(String said) {
    return said.replaceAll(" \\([a-d]\\d( to ..)?\\)", "");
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
