package tictactoe.command.support;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.shell.core.command.completion.CompletionContext;
import org.springframework.shell.core.command.completion.CompletionProposal;
import org.springframework.shell.core.command.completion.CompletionProvider;
import tictactoe.game.Game;
import tictactoe.notation.CellNotation;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;

/** What Tab offers for arguments. A provider sees only those, or only the words of one option. */
@Configuration(proxyBeanMethods = false)
public class Completions {
  public static final String FREE_CELLS = "freeCells";
  public static final String FURTHER_CELLS = "furtherCells";
  public static final String MARK_THEN_CELL = "markThenCell";
  public static final String SUBJECT_THEN_VALUE = "subjectThenValue";
  public static final String NEXT_MISTAKE = "nextMistake";
  public static final String WAITING_GAMES = "waitingGames";

  /** For more, 'resume --list' is the better way to choose. */
  private static final int GAMES_OFFERED = 9;

  @Bean(FREE_CELLS)
  CompletionProvider freeCells(Game game) {
    return context -> {
      Board board = game.state().board();
      boolean wanted = context.getWordIndex() == 0 && board.verdict().turn().isPresent();
      return cells(Cell.allIn(wanted ? board.free() : 0), context, board.geometry());
    };
  }

  @Bean(FURTHER_CELLS)
  CompletionProvider furtherCells(Game game) {
    return context -> {
      List<String> listed = context.getWords().subList(0, context.getWordIndex());
      Predicate<Cell> isListed =
          cell ->
              listed.contains(cell.toString())
                  || listed.stream()
                      .anyMatch(CellNotation.lettered(cell, game.geometry())::equalsIgnoreCase);
      List<Cell> free = Cell.allIn(game.state().board().free());
      return cells(free.stream().filter(isListed.negate()).toList(), context, game.geometry());
    };
  }

  @Bean(MARK_THEN_CELL)
  CompletionProvider markThenCell(Game game) {
    return context -> {
      Board board = game.state().board();
      boolean empties = context.getWords().get(0).equals(".");
      return switch (context.getWordIndex()) {
        case 0 -> proposals(List.of("x", "o", "."));
        case 1 ->
            cells(
                Cell.allIn(empties ? board.xs() | board.os() : board.free()),
                context,
                board.geometry());
        default -> List.of();
      };
    };
  }

  @Bean(SUBJECT_THEN_VALUE)
  CompletionProvider subjectThenValue() {
    return context ->
        switch (context.getWordIndex()) {
          case 0 -> proposals(Words.allOf(Expectation.class));
          case 1 -> proposals(Expectation.choicesOf(context.getWords().get(0)));
          default -> List.of();
        };
  }

  @Bean(NEXT_MISTAKE)
  CompletionProvider nextMistake() {
    return context ->
        proposals(context.getWordIndex() == 0 ? List.of(RetryChoice.NEXT) : List.of());
  }

  /** After --forget, the numbers that are left. Else with the options, as a number says little. */
  @Bean(WAITING_GAMES)
  CompletionProvider waitingGames(WaitingList list) {
    return context -> {
      List<String> given = context.getWords().subList(0, context.getWordIndex());
      List<String> numbers =
          list.numbersInUse(GAMES_OFFERED).stream().map(String::valueOf).toList();
      if (context.getCommandOption() != null) {
        return proposals(numbers.stream().filter(not(given::contains)).toList());
      }
      Stream<String> options = Stream.of("--list", "--forget", "--restore");
      return proposals(
          given.isEmpty() ? Stream.concat(numbers.stream(), options).toList() : List.of());
    };
  }

  /** By letter and row if the word starts with a letter, so that "d" gives that column. */
  private static List<CompletionProposal> cells(
      List<Cell> cells, CompletionContext context, Geometry geometry) {
    boolean lettered = context.getWords().get(context.getWordIndex()).matches("\\p{Alpha}.*");
    return proposals(
        lettered
            ? cells.stream().map(cell -> CellNotation.lettered(cell, geometry)).toList()
            : cells);
  }

  private static List<CompletionProposal> proposals(List<?> values) {
    return values.stream().map(value -> new CompletionProposal(value.toString())).toList();
  }
}
