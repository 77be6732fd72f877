package tictactoe.command;

import static tictactoe.command.Traits.Trait.ASKS_QUESTIONS;

import java.util.Locale;
import java.util.Optional;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import tictactoe.game.Game;
import tictactoe.game.Settings;
import tictactoe.game.Turn;
import tictactoe.notation.BadText;
import tictactoe.notation.CellNotation;
import tictactoe.report.Headed;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.Report;
import tictactoe.report.TurnReport;
import tictactoe.rules.Mark;

/** The {@code play} command: a whole game by question and answer. */
@CommandGroup(name = Purpose.PLAY)
class GuidedGame {
  private static final Message LEFT =
      new Message("Left the guided game; 'show' shows it, and 'move' carries on.");

  private final Game game;
  private final Dialog dialog;
  private final Output output;

  GuidedGame(Game game, Dialog dialog, Output output) {
    this.game = game;
    this.dialog = dialog;
    this.output = output;
  }

  @Command(
      name = "play",
      description = "Play a guided game, question by question",
      help =
          """
          It keeps the current level and board size. Ctrl-C, or 'quit' as an answer,
          returns to the prompt with the game as it stands.

          Example:
            play""")
  @Traits(ASKS_QUESTIONS)
  void play() {
    try {
      Settings settings = game.state().settings().withComputer(askForComputersSeat());
      Turn turn = game.start(settings);
      tell(turn, Headed.bySettings("New game", settings, new TurnReport(turn)));
      for (Optional<Mark> next = turn(); next.isPresent(); next = turn()) {
        turn = dialog.ask(next.get() + "'s move (a cell, or quit): ", this::move);
        tell(turn, new TurnReport(turn));
      }
    } catch (Declined left) {
      output.say(LEFT);
    } catch (Cancelled interrupted) {
      if (!dialog.isWithPerson()) {
        throw interrupted;
      }
      output.say(LEFT);
    }
  }

  private Optional<Mark> askForComputersSeat() {
    if (dialog.ask("Are there one or two human players? (1/2): ", Players::parse) == Players.TWO) {
      return Optional.empty();
    }
    return Optional.of(
        dialog.ask("Do you go first or second? (first/second): ", GuidedGame::parseSeat).other());
  }

  private static Mark parseSeat(String answer) {
    return switch (answer.toLowerCase(Locale.ROOT)) {
      case "first", "1", "x" -> Mark.X;
      case "second", "2", "o" -> Mark.O;
      default -> throw BadText.isNot(answer, "a seat", "answer first or second");
    };
  }

  private Optional<Mark> turn() {
    return game.state().board().verdict().turn();
  }

  private Turn move(String answer) {
    // Those who know the prompt type the command here too.
    String cell = answer.replaceFirst("(?i)^move\\s+", "");
    if (cell.matches("(?i)[a-z-]{3,}( .*)?")) {
      throw BadText.isNot(cell, "a cell", "for commands, first answer quit, which keeps the game");
    }
    return game.move(CellNotation.parse(cell, game.state().settings().geometry()));
  }

  /** A person sees one board a turn; a program gets one object a mark. */
  private void tell(Turn turn, Report forPeople) {
    if (output.isJson()) {
      new TurnReport(turn).markByMark().forEach(output::print);
    } else {
      output.print(forPeople);
    }
  }
}
