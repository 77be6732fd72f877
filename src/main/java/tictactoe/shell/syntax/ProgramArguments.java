package tictactoe.shell.syntax;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Refusal;

/** What the program's arguments ask for. With no commands and no files, it reads standard input. */
public record ProgramArguments(Set<String> flags, List<String> commands, List<String> files) {
  public static final String JSON = "--json";
  public static final String KEEP_GOING = "--keep-going";
  public static final String ECHO = "--echo";
  public static final String HELP = "--help";
  public static final String VERSION = "--version";
  static final Set<String> FLAGS = Set.of(JSON, KEEP_GOING, ECHO, HELP, VERSION);

  private static final String COMMAND = "-c";
  private static final String FILE = "@";

  /**
   * Reads the arguments.
   *
   * @throws Refusal if the call itself is wrong
   */
  public static ProgramArguments parse(List<String> arguments) {
    Deque<String> rest = new ArrayDeque<>(arguments);
    Set<String> flags = takeFlags(rest);
    List<String> commands = new ArrayList<>();
    List<String> files = new ArrayList<>();
    if (!rest.isEmpty() && !rest.getFirst().equals(COMMAND) && !rest.getFirst().startsWith(FILE)) {
      // The first word is not quoted, so that a whole command may come as one argument.
      Stream<String> name = Stream.of(rest.removeFirst());
      commands.add(Stream.concat(name, rest.stream().map(Token::quote)).collect(joining(" ")));
      rest.clear();
    }
    while (!rest.isEmpty()) {
      String argument = rest.removeFirst();
      if (argument.equals(COMMAND) && rest.isEmpty()) {
        throw new Refusal("-c needs a command, as in -c 'move 5'.");
      } else if (argument.equals(COMMAND) && files.isEmpty()) {
        commands.add(rest.removeFirst());
      } else if (argument.startsWith(FILE) && commands.isEmpty()) {
        files.add(argument.substring(FILE.length()));
      } else {
        throw misplaced(argument);
      }
    }
    return new ProgramArguments(Set.copyOf(flags), List.copyOf(commands), List.copyOf(files));
  }

  public boolean has(String flag) {
    return flags.contains(flag);
  }

  private static Set<String> takeFlags(Deque<String> rest) {
    Set<String> flags = new HashSet<>();
    while (!rest.isEmpty() && rest.getFirst().startsWith("-") && !rest.getFirst().equals(COMMAND)) {
      String flag = rest.removeFirst().toLowerCase(Locale.ROOT);
      if (!FLAGS.contains(flag)) {
        throw new Refusal(
            "There is no flag %s; %s"
                .formatted(Excerpt.of(flag), Suggestion.orElse(flag, FLAGS, "--help lists them.")));
      }
      if (!flags.add(flag)) {
        throw new Refusal("The flag " + flag + " is given twice; give it once.");
      }
    }
    return flags;
  }

  private static Refusal misplaced(String argument) {
    if (argument.equals(COMMAND) || argument.startsWith(FILE)) {
      return new Refusal("-c and @FILE cannot be mixed; use -c 'script FILE' for the file.");
    }
    String wayOut =
        FLAGS.contains(argument)
            ? "flags come first"
            : "quote each -c command, and start each file with @";
    return new Refusal(Excerpt.of(argument) + " is out of place; " + wayOut + ".");
  }
}
