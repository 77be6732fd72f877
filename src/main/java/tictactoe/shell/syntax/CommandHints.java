package tictactoe.shell.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tictactoe.engine.Level;
import tictactoe.notation.CellNotation;
import tictactoe.notation.Size;
import tictactoe.notation.Words;

/** From the words that people try to the command that they meant. */
final class CommandHints {
  private static final Map<String, String> PHRASES =
      Map.of("new game", "new", "play again", "again");

  private CommandHints() {}

  /** The way out of a line whose first word is no command, if that word is a common try. */
  static Optional<String> forCommand(List<String> words) {
    String word = words.get(0).toLowerCase(Locale.ROOT);
    return Optional.ofNullable(
        switch (word) {
          case "restart", "reset" -> "'new' starts the game afresh.";
          case "rematch" -> "'again' starts the next game.";
          case "resign" -> "'again' or 'new' leaves this game for another.";
          case "board", "print", "display" -> "'show' shows the board.";
          case "x", "o" -> toMove(words);
          case "level", "difficulty", "easy", "medium", "hard" -> toLevel(words);
          default -> word.endsWith(".ttt") ? "'script FILE' runs a command file." : null;
        });
  }

  /** The way out of a word too many, as in {@code new game}, or in {@code new easy}. */
  static Optional<String> forValue(Signature command, String word) {
    String value = word.toLowerCase(Locale.ROOT);
    String meant = PHRASES.get(command.name() + " " + value);
    if (meant != null) {
      return Optional.of("type '" + meant + "' alone.");
    }
    List<String> calls =
        command.options().stream()
            .filter(
                option ->
                    option.choices().contains(value)
                        || (option.type() == Size.class && value.matches("\\d\\d?x\\d\\d?")))
            .map(option -> "'" + command.name() + " " + option.name() + " " + value + "'")
            .toList();
    if (command.option("--" + value).isPresent()) {
      return Optional.of("did you mean '%s --%s'?".formatted(command.name(), value));
    }
    return calls.isEmpty()
        ? Optional.empty()
        : Optional.of("did you mean " + Words.or(calls) + "?");
  }

  /** The way out of a flag that was given to a command. Those with a value are options of new. */
  static String forFlag(Flag flag, boolean atPrompt) {
    return atPrompt && flag.takesValue()
        ? "'new " + flag.syntax() + "' starts such a game."
        : "that flag comes before the command, when the program is called.";
  }

  private static String toMove(List<String> words) {
    String otherwise =
        words.size() > 2
            ? "'moves X 5, O 1' plays a list of moves"
            : "type a cell's number, such as 5, to play there";
    return CellNotation.adviceIfMarked(String.join(" ", words)).orElse(otherwise) + ".";
  }

  private static String toLevel(List<String> words) {
    Level level =
        Words.find(words.get(words.size() - 1), List.of(Level.values())).orElse(Level.EASY);
    return "try 'play --level %1$s' or 'new --level %1$s'.".formatted(Words.of(level));
  }
}
