package tictactoe.shell.syntax;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.command.support.RuleOptions;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Numbers;
import tictactoe.notation.Size;
import tictactoe.notation.Words;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Refusal;

/** What the program's arguments ask for. With no commands and no files, it reads standard input. */
public record ProgramArguments(Map<Flag, String> flags, List<String> commands, List<String> files) {

  private static final String COMMAND = "-c";
  private static final String FILE = "@";

  /**
   * Reads the arguments.
   *
   * @throws Refusal if the call itself is wrong
   */
  public static ProgramArguments parse(List<String> arguments) {
    Deque<String> rest = new ArrayDeque<>(arguments);
    Map<Flag, String> flags = takeFlags(rest);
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
    return new ProgramArguments(Map.copyOf(flags), List.copyOf(commands), List.copyOf(files));
  }

  public boolean has(Flag flag) {
    return flags.containsKey(flag);
  }

  /** Whether even a wrong call is to be answered in JSON. */
  public static boolean askForJson(List<String> arguments) {
    boolean isValue = false;
    for (String word : arguments) {
      if (word.equalsIgnoreCase(Flag.JSON.toString())) {
        return true;
      }
      if (!isValue && !word.startsWith("--")) {
        return false;
      }
      isValue = Flag.named(word).filter(Flag::takesValue).isPresent();
    }
    return false;
  }

  /**
   * The rules that the flags set, if they set any.
   *
   * @throws Refusal if a value is bad
   */
  public Optional<Geometry> geometry() {
    RuleOptions rules =
        new RuleOptions(
            value(Flag.SIZE).map(Size::parse).orElse(null),
            value(Flag.IN_A_ROW).map(Numbers::parseCount).orElse(null),
            value(Flag.FIRST).map(text -> Words.parse(text, Mark.class, "a player")).orElse(null));
    return Optional.of(rules.orDefaults())
        .filter(any -> flags.keySet().stream().anyMatch(Flag::takesValue));
  }

  private Optional<String> value(Flag flag) {
    return Optional.ofNullable(flags.get(flag));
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

  private static Map<Flag, String> takeFlags(Deque<String> rest) {
    Map<Flag, String> flags = new EnumMap<>(Flag.class);
    while (!rest.isEmpty() && rest.getFirst().startsWith("-") && !rest.getFirst().equals(COMMAND)) {
      String[] parts = rest.removeFirst().split("=", 2);
      Flag flag = Flag.named(parts[0]).orElseThrow(() -> unknown(parts[0]));
      if (flags.put(flag, takeValue(flag, parts, rest)) != null) {
        throw new Refusal("The flag " + flag + " is given twice; give it once.");
      }
    }
    return flags;
  }

  private static String takeValue(Flag flag, String[] parts, Deque<String> rest) {
    if (!flag.takesValue()) {
      if (parts.length > 1) {
        throw new Refusal("The flag " + flag + " takes no value; give it alone.");
      }
      return "";
    }
    if (parts.length > 1) {
      return parts[1];
    }
    if (rest.isEmpty() || rest.getFirst().startsWith("--")) {
      throw new Refusal("The flag " + flag + " needs a value: " + flag.syntax() + ".");
    }
    return rest.removeFirst();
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
            : "quote each -c command, as in -c \"move 5\", and start each file with @";
    return new Refusal(Excerpt.of(argument) + " is out of place; " + wayOut + ".");
  }
}
