package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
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
  private static final Pattern ROW_OF_REVIEW = Pattern.compile("(?m)^(\\d+) +([XO] \\d+)");
  private static final Pattern OFFER = Pattern.compile("'retry (\\d+)'");

  private final Minimax minimax = new Minimax();
  private Random random;
  private Prompt prompt;

  /** The moves of the real game, by number. */
  private SortedMap<Integer, Played> real;

  /** Those of the practice that was reviewed last, while its numbers hold. */
  private SortedMap<Integer, Played> reviewed;

  /** The rare things that have come up, as a run that met none of them would show little. */
  private final Set<String> met = new HashSet<>();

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

    @Override
    public String toString() {
      return position.turn() + " " + cell;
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
    atThePrompt(
        seed,
        () -> {
          for (String seat : SEATS) {
            // Whoever goes second on 3x4 is lost from the start.
            for (String rules : List.of("--first x", "--first o", "--size 3x4")) {
              playToTheEnd("new %s %s --seed %s".formatted(seat, rules, random.nextInt(99)));
              tryEachMoveAgain();
            }
          }
        });
  }

  @Test
  void everyNumberThatIsShownLeadsToItsMove() throws IOException {
    atThePrompt(
        44,
        () -> {
          for (int game = 0; game < 50; game++) {
            String seat = SEATS.get(game % SEATS.size());
            String size = game % 2 == 0 ? "3x3" : "3x4";
            playToTheEnd("new %s --size %s --seed %s".formatted(seat, size, random.nextInt(99)));
            practiseAtRandom();
            playToTheEnd("puzzle --wins-in 3 --seed " + random.nextInt(99));
            practiseAtRandom();
          }
        });
    assertThat(met).contains("practice within practice", "a longer defence", "a quicker win");
  }

  private void atThePrompt(long seed, Runnable evening) throws IOException {
    random = new Random(seed);
    Path home = Files.createTempDirectory("retries");
    try (Prompt opened = new Prompt(home)) {
      prompt = opened;
      evening.run();
    } finally {
      FileSystemUtils.deleteRecursively(home);
    }
  }

  private void playToTheEnd(String start) {
    prompt.enter(start);
    String said = "";
    while (state().board().verdict().turn().isPresent()) {
      said = playAnyMove();
    }
    real = numbered(1);
    reviewed = new TreeMap<>();
    followOffers(said);
  }

  /** In a puzzle it mostly keeps the win, so that many are won slowly. */
  private String playAnyMove() {
    Cell cell = anyFreeCell();
    while (state().isPuzzle()
        && new Played(Position.of(state().board()), cell).isMistake()
        && random.nextInt(20) > 0) {
      cell = anyFreeCell();
    }
    return prompt.enter(cell.toString());
  }

  private void tryEachMoveAgain() {
    GameState end = state();
    String score = prompt.enter("score");
    List<Played> moves = List.copyOf(real.values());
    List<Played> mistakes = moves.stream().filter(it -> isOwn(it) && it.isMistake()).toList();

    checkReview(real);

    List<Integer> numbers = new ArrayList<>(real.keySet());
    Collections.shuffle(numbers, random);
    for (int number : numbers) {
      Played move = real.get(number);
      String reply = prompt.enter("retry " + number);
      if (isOwn(move)) {
        checkTask(reply, move);
        checkTry(reply, mistakes.stream().anyMatch(it -> moves.indexOf(it) >= number));
      } else {
        assertThat(reply).contains("the computer's");
      }
    }
    undoTo(end);
    for (Played mistake : mistakes) {
      String task = prompt.enter("retry next");
      checkTask(task, mistake);
      checkTry(task, mistakes.indexOf(mistake) < mistakes.size() - 1);
    }
    assertThat(prompt.enter("retry next")).containsIgnoringCase("no mistake").doesNotContain("|");
    assertThat(prompt.enter("score")).isEqualTo(score);
  }

  private void practiseAtRandom() {
    checkNumber(isOwn(real.get(1)) ? 1 : 2);
    for (int step = 0; step < 60; step++) {
      int dice = random.nextInt(12);
      if (dice < 7 && state().board().verdict().turn().isPresent()) {
        followOffers(playAnyMove());
      } else if (dice < 9 && !state().moves().isEmpty()) {
        reviewThePractice();
      } else if (dice < 11) {
        checkNumber(random.nextInt(real.size() + 3));
      } else if (random.nextBoolean()) {
        prompt.enter("retry");
      } else {
        reviewed = new TreeMap<>();
        followOffers(prompt.enter("retry next"));
      }
    }
  }

  private void reviewThePractice() {
    reviewed = numberedPractice();
    Played original = real.get(reviewed.firstKey());
    if (original == null || !original.position.board().equals(state().start())) {
      met.add("practice within practice");
    }
    checkReview(reviewed);
    reviewed.keySet().forEach(this::checkNumberAndComeBack);
  }

  /** The number must lead to a move of the kind that was offered. */
  private void followOffers(String said) {
    boolean quicker = said.contains("You won, but");
    if (quicker && state().practice().isPresent()) {
      reviewed = numberedPractice();
    }
    for (var offer : OFFER.matcher(said).results().toList()) {
      int number = Integer.parseInt(offer.group(1));
      assertThat(moveOf(number)).as(said).matches(it -> !it.isBest() && it.wasLost() != quicker);
      assertThat(reviewed.containsKey(number)).as(said).isEqualTo(quicker && !reviewed.isEmpty());
      checkNumberAndComeBack(number);
      met.add(quicker ? "a quicker win" : "a longer defence");
    }
  }

  private void checkNumberAndComeBack(int number) {
    GameState before = state();
    checkNumber(number);
    undoTo(before);
  }

  private void checkNumber(int number) {
    Played move = moveOf(number);
    String said = prompt.enter("retry " + number);
    if (move != null && isOwn(move)) {
      assertThat(said).contains("played " + move.cell + " ");
      assertThat(state().board()).as(said).isEqualTo(move.position.board());
      return;
    }
    List<Integer> good =
        IntStream.range(0, 20)
            .filter(it -> moveOf(it) != null && isOwn(moveOf(it)))
            .boxed()
            .toList();
    assertThat(said)
        .contains(move == null ? "is no move" : "is the computer's")
        .doesNotContain("|");
    List<Integer> named = numbersAfter("; use ", said);
    if (said.contains(" to " + named.get(named.size() - 1) + ",")) {
      named = IntStream.rangeClosed(named.get(0), named.get(1)).boxed().toList();
    }
    assertThat(named).as(said).isEqualTo(good);
  }

  private Played moveOf(int number) {
    return reviewed.getOrDefault(number, real.get(number));
  }

  private void checkReview(SortedMap<Integer, Played> moves) {
    String table = prompt.enter("review");
    String said = table.replace('\n', ' ');
    Played first = moves.get(moves.firstKey());
    Predicate<Played> isHasty = it -> it.before == first.before && it.wasLost() && !it.isBest();
    List<Integer> mistakes = numbersOf(moves, it -> isOwn(it) && it.isMistake());
    List<Integer> turns = numbersOf(moves, Played::isMistake);

    assertThat(ROW_OF_REVIEW.matcher(table).results().map(row -> row.group(1) + " " + row.group(2)))
        .containsExactlyElementsOf(
            moves.keySet().stream().map(number -> number + " " + moves.get(number)).toList());
    assertThat(numbersAfter("held out longer at moves?", said))
        .as(said)
        .isEqualTo(numbersOf(moves, isHasty));
    assertThat(numbersAfter("Type (?=[^.]*longer defence)", said))
        .as(said)
        .isEqualTo(numbersOf(moves, isHasty.and(this::isOwn)));
    assertThat(numbersAfter("'retry N' for move", said))
        .as(said)
        .isEqualTo(mistakes.size() > 1 ? mistakes : List.of());
    if (said.contains("proven after")) {
      int last = turns.get(turns.size() - 1);
      assertThat(said).contains("proven after move " + last + ", " + moves.get(last));
    }
  }

  private static List<Integer> numbersOf(Map<Integer, Played> moves, Predicate<Played> test) {
    return moves.keySet().stream().filter(number -> test.test(moves.get(number))).toList();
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

  @SuppressWarnings("ReferenceEquality")
  private void undoTo(GameState earlier) {
    while (state() != earlier) {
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

  private void checkTry(String task, boolean anotherIsLeft) {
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
    followOffers(said);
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

  /** Each move puts down one mark, so the marks tell how far into the real game practice starts. */
  private SortedMap<Integer, Played> numberedPractice() {
    long freeAtMoveOne = real.get(1).position.board().free();
    return numbered(1 + Long.bitCount(freeAtMoveOne) - Long.bitCount(state().start().free()));
  }

  private SortedMap<Integer, Played> numbered(int first) {
    SortedMap<Integer, Played> moves = new TreeMap<>();
    movesOf(state()).forEach(move -> moves.put(first + moves.size(), move));
    return moves;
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
