package tictactoe.shell.syntax;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Refusal;

/** What the program's arguments ask for. With no commands and no files, it reads standard input. */
public record ProgramArguments(Set<Flag> flags, List<String> commands, List<String> files) {

  private static final String COMMAND = "-c";
  private static final String FILE = "@";

  /**
   * Reads the arguments.
   *
   * @throws Refusal if the call itself is wrong
   */
  public static ProgramArguments parse(List<String> arguments) {
    Deque<String> rest = new ArrayDeque<>(arguments);
    Set<Flag> flags = takeFlags(rest);
    List<String> commands = new ArrayList<>();
    List<String> files = new ArrayList<>();
    if (!rest.isEmpty() && !rest.getFirst().equals(COMMAND) && !rest.getFirst().startsWith(FILE)) {
      commands.addAll(oneCommand(rest.removeFirst(), rest));
      rest.clear();
    }
    while (!rest.isEmpty()) {
      String argument = rest.removeFirst();
      if (argument.equals(COMMAND) && rest.isEmpty()) {
        throw new Refusal("-c needs a command, as in -c 'move 5'.");
      } else if (argument.equals(COMMAND) && files.isEmpty()) {
        commands.addAll(linesOf(rest.removeFirst()));
      } else if (argument.startsWith(FILE) && commands.isEmpty()) {
        files.add(argument.substring(FILE.length()));
      } else {
        throw misplaced(argument);
      }
    }
    return new ProgramArguments(Set.copyOf(flags), List.copyOf(commands), List.copyOf(files));
  }

  public boolean has(Flag flag) {
    return flags.contains(flag);
  }

  /** The name is not quoted, so that a whole command may come as one argument. Values are. */
  private static List<String> oneCommand(String name, Collection<String> values) {
    if (values.isEmpty()) {
      return linesOf(name);
    }
    // Were the name blank or a comment, the first value would take its place.
    String start = Token.trim(name).isEmpty() ? Token.quote(name) : Token.trim(name);
    return List.of(start + " " + values.stream().map(Token::quote).collect(joining(" ")));
  }

  private static List<String> linesOf(String text) {
    // A blank -c still stands for "do not read standard input".
    return text.isEmpty() ? List.of("") : text.lines().map(Token::trim).toList();
  }

  private static Set<Flag> takeFlags(Deque<String> rest) {
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    while (!rest.isEmpty() && rest.getFirst().startsWith("-") && !rest.getFirst().equals(COMMAND)) {
      String word = rest.removeFirst();
      Flag flag = Flag.named(word).orElseThrow(() -> unknown(word));
      if (!flags.add(flag)) {
        throw new Refusal("The flag " + flag + " is given twice; give it once.");
      }
    }
    return flags;
  }

  private static Refusal unknown(String word) {
    List<String> flags = Stream.of(Flag.values()).map(Flag::toString).toList();
    return new Refusal(
        "There is no flag %s; %s"
            .formatted(Excerpt.of(word), Suggestion.orElse(word, flags, "--help lists them.")));
  }

  private static Refusal misplaced(String argument) {
    if (argument.equals(COMMAND) || argument.startsWith(FILE)) {
      return new Refusal("-c and @FILE cannot be mixed; use -c 'script FILE' for the file.");
    }
    String wayOut =
        Flag.named(argument).isPresent()
            ? "flags come first"
            : "quote each -c command, and start each file with @";
    return new Refusal(Excerpt.of(argument) + " is out of place; " + wayOut + ".");
  }
}
