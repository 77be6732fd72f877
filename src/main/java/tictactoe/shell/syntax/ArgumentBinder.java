package tictactoe.shell.syntax;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.shell.core.command.CommandArgument;
import org.springframework.shell.core.command.CommandOption;
import org.springframework.shell.core.command.ParsedInput;
import tictactoe.notation.BadText;
import tictactoe.notation.CellNotation;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Scan;
import tictactoe.notation.WrittenCells;
import tictactoe.rules.Cell;
import tictactoe.rules.Refusal;

/** Deals the words after a command's name into its parameters. Every word must find one. */
final class ArgumentBinder {
  private static final Pattern OPTION_LIKE = Pattern.compile("--?\\p{L}.*");

  private final Signature signature;
  private final boolean atPrompt;
  private final List<CommandOption> options = new ArrayList<>();
  private final List<CommandArgument> arguments = new ArrayList<>();
  private final Set<Parameter> given = new HashSet<>();

  private ArgumentBinder(Signature signature, boolean atPrompt) {
    this.signature = signature;
    this.atPrompt = atPrompt;
  }

  static ParsedInput of(Signature signature, List<Token> words, boolean atPrompt) {
    ArgumentBinder binder = new ArgumentBinder(signature, atPrompt);
    Deque<Token> rest = new ArrayDeque<>(words);
    List<Token> plainWords = new ArrayList<>();
    while (!rest.isEmpty()) {
      Token word = rest.removeFirst();
      if (!signature.takesCommand() && isOption(word)) {
        binder.addOption(word, rest);
      } else {
        plainWords.add(word);
      }
    }
    binder.addArguments(plainWords);
    binder.turnOffOtherSwitches();
    return new ParsedInput(signature.name(), List.of(), binder.options, binder.arguments);
  }

  /** A board such as {@code --x-o----} only looks like an option. */
  static boolean isOption(Token word) {
    String typed = word.typed();
    return typed.startsWith("-")
        && OPTION_LIKE.matcher(typed).matches()
        && !Scan.of(typed).strays().isEmpty();
  }

  private void addOption(Token word, Deque<Token> rest) {
    List<String> parts = List.of(word.text().split("=", 2));
    Parameter option =
        signature.option(parts.get(0)).orElseThrow(() -> unknownOption(parts.get(0)));
    if (!given.add(option)) {
      throw new Refusal("The option " + option.name() + " is given twice; give it once.");
    }
    String value = "true";
    if (option.takesValue()) {
      List<String> words = new ArrayList<>(parts.subList(1, parts.size()));
      while ((words.isEmpty() || option.takesTheRest()) && startsWithPlainWord(rest)) {
        words.add(rest.removeFirst().text());
      }
      value = String.join(" ", words);
      if (value.isEmpty()) {
        throw new Refusal(
            "The option " + option.name() + " needs a value: " + option.syntax() + ".");
      }
    } else if (parts.size() > 1) {
      throw new Refusal("The option " + option.name() + " takes no value; give it alone.");
    }
    set(option, value);
  }

  private static boolean startsWithPlainWord(Deque<Token> words) {
    return !words.isEmpty() && !isOption(words.getFirst());
  }

  /** Spring Shell's own default for a boolean would start a bean validator. */
  private void turnOffOtherSwitches() {
    signature.options().stream()
        .filter(option -> !option.takesValue() && !given.contains(option))
        .forEach(option -> set(option, "false"));
  }

  private void set(Parameter option, String value) {
    options.add(CommandOption.with().longName(option.name().substring(2)).value(value).build());
  }

  private void addArguments(List<Token> words) {
    int used = 0;
    for (int index = 0; index < signature.arguments().size(); index++) {
      Parameter parameter = signature.arguments().get(index);
      List<Token> taken =
          words.subList(
              used, parameter.takesTheRest() ? words.size() : Math.min(used + 1, words.size()));
      if (taken.isEmpty() && !parameter.isOptional()) {
        throw new Refusal(
            "%s is missing; use '%s'.".formatted(parameter.placeholder(), signature.brief()));
      }
      requireOneCell(parameter, taken);
      CommandArgument.Builder argument = CommandArgument.with().index(index);
      // An argument that was left out has no value, and reaches its command as null.
      arguments.add((taken.isEmpty() ? argument : argument.value(value(parameter, taken))).build());
      used += taken.size();
    }
    if (used < words.size()) {
      boolean file = signature.arguments().stream().anyMatch(Parameter::isFile);
      // In "resume forget 1" the slip is the word that filled the argument, and not the 1.
      String surplus =
          words.stream()
              .limit(used)
              .map(Token::text)
              .filter(word -> signature.option("--" + word).isPresent())
              .findFirst()
              .orElse(words.get(used).text());
      String usual =
          file ? "put a file name with spaces in quotes." : "see 'help " + signature.name() + "'.";
      String wayOut = CommandHints.forValue(signature, surplus).orElse(usual);
      throw new Refusal(
          "'%s' has no use for %s; %s".formatted(signature.name(), Excerpt.of(surplus), wayOut));
    }
  }

  /** As {@code 2 2} is. {@code 5 1 9} and {@code 5 // taken} are too many arguments. */
  private static void requireOneCell(Parameter parameter, List<Token> words) {
    String text = words.stream().map(Token::text).collect(joining(" "));
    if (parameter.type() == Cell.class
        && text.matches(".*\\S[\\s,]+\\S.*")
        && !WrittenCells.isCell(text)) {
      String several = "'moves' plays several, as in 'moves 5 1 9'";
      throw BadText.isNot(text, "one cell", CellNotation.adviceIfMarked(text).orElse(several));
    }
  }

  private static String value(Parameter parameter, List<Token> words) {
    if (words.size() > 1) {
      // The spaces between words are kept, as they may be the empty cells of a quoted row.
      StringBuilder text = new StringBuilder(words.get(0).typed());
      for (int i = 1; i < words.size(); i++) {
        Token next = words.get(i);
        int gap = next.end() - next.typed().length() - words.get(i - 1).end();
        text.append(" ".repeat(gap)).append(next.typed());
      }
      return text.toString();
    }
    Token word = words.get(0);
    if (word.unclosed() && !parameter.takesTheRest()) {
      throw new Refusal("The quote in " + Excerpt.of(word.typed()) + " is never closed; close it.");
    }
    return word.text();
  }

  private Refusal unknownOption(String name) {
    List<String> names = signature.options().stream().map(Parameter::name).toList();
    String usual = Suggestion.orElse(name, names, "see 'help " + signature.name() + "'.");
    String wayOut = Flag.named(name).map(it -> CommandHints.forFlag(it, atPrompt)).orElse(usual);
    return new Refusal(
        "'%s' has no option %s; %s".formatted(signature.name(), Excerpt.of(name), wayOut));
  }
}
