package tictactoe.shell;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.stereotype.Component;
import tictactoe.command.support.Declined;
import tictactoe.command.support.Input;
import tictactoe.command.support.Players;
import tictactoe.engine.Level;
import tictactoe.notation.BadText;
import tictactoe.notation.Words;
import tictactoe.report.Output;
import tictactoe.rules.Mark;
import tictactoe.shell.spring.Interpreter;

/** The questions of a guided game. */
@Component
public record GuidedQuestions(Dialog dialog, Interpreter interpreter, Input input, Output output) {
  private static final String PLAYERS = "Are there one or two human players? (1/2): ";
  private static final String SEAT = "Do you go first or second? (first/second): ";

  /**
   * Who plays.
   *
   * @param computer the computer's seat, unless two people play
   */
  public record Seating(Optional<Mark> computer, Level level) {}

  /** A level answers either question: it means one player, who is then asked for the seat. */
  public Seating askWhoPlays(Level usual) {
    String answer = askBeforeTheGame(PLAYERS, Players::parse);
    if (levelIn(answer).isEmpty() && Players.parse(answer) == Players.TWO) {
      return new Seating(Optional.empty(), usual);
    }
    Level level;
    do {
      level = levelIn(answer).orElse(usual);
      tell(level, levelIn(answer).isPresent());
      answer = askBeforeTheGame(SEAT, GuidedQuestions::parseSeat);
    } while (levelIn(answer).isPresent());
    return new Seating(Optional.of(parseSeat(answer).other()), level);
  }

  /** As {@link Dialog#ask}, where {@code q} leaves too. */
  public <T> T ask(String prompt, Function<String, T> accept) {
    return dialog.ask(
        prompt,
        answer -> {
          if (answer.equalsIgnoreCase("q")) {
            throw new Declined();
          }
          return accept.apply(answer);
        });
  }

  /** Returns a level, or an answer that the check lets pass. */
  private String askBeforeTheGame(String prompt, Consumer<String> check) {
    Optional<String> answer;
    do {
      answer = ask(prompt, given -> unlessHelp(given, check));
    } while (answer.isEmpty());
    return answer.get();
  }

  /** Of the commands, only {@code help} makes sense yet. Alone, it explains {@code play}. */
  private Optional<String> unlessHelp(String answer, Consumer<String> check) {
    if (answer.matches("(?i)(help|\\?)(\\s.*)?")) {
      interpreter.execute(answer.contains(" ") ? answer : "help play");
      return Optional.empty();
    }
    if (levelIn(answer).isEmpty()) {
      check.accept(answer);
    }
    return Optional.of(answer);
  }

  private void tell(Level level, boolean justChosen) {
    if (input.isTyped()) {
      String word = Words.of(level);
      List<String> others = Words.allOf(Level.class).stream().filter(not(word::equals)).toList();
      String change = justChosen ? "" : " To change it, answer " + Words.or(others) + ".";
      output.say("The computer's level is " + word + "." + change + "\n");
    }
  }

  private static Optional<Level> levelIn(String answer) {
    return Words.find(answer, List.of(Level.values()));
  }

  private static Mark parseSeat(String answer) {
    return switch (answer.toLowerCase(Locale.ROOT)) {
      case "first", "1", "x" -> Mark.X;
      case "second", "2", "o" -> Mark.O;
      default -> throw BadText.isNot(answer, "a seat", "answer first or second");
    };
  }
}
