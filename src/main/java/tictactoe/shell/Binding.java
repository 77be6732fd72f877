package tictactoe.shell;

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
import tictactoe.notation.Excerpt;
import tictactoe.notation.Scan;
import tictactoe.rules.Refusal;

/** Deals the words after a command's name into its slots. Every word must find one. */
final class Binding {
  private static final Pattern OPTION_LIKE = Pattern.compile("--?\\p{L}.*");

  private final Signature signature;
  private final List<CommandOption> options = new ArrayList<>();
  private final List<CommandArgument> arguments = new ArrayList<>();
  private final Set<Slot> given = new HashSet<>();

  private Binding(Signature signature) {
    this.signature = signature;
  }

  static ParsedInput of(Signature signature, List<Word> words) {
    Binding binding = new Binding(signature);
    Deque<Word> rest = new ArrayDeque<>(words);
    List<Word> plainWords = new ArrayList<>();
    while (!rest.isEmpty()) {
      Word word = rest.removeFirst();
      if (!signature.takesCommand() && isOption(word)) {
        binding.addOption(word, rest);
      } else {
        plainWords.add(word);
      }
    }
    binding.addArguments(plainWords);
    return new ParsedInput(
        signature.name(),
        List.of(),
        new UnprintedList<>(binding.options),
        new UnprintedList<>(binding.arguments));
  }

  /** A board such as {@code --x-o----} only looks like an option. */
  static boolean isOption(Word word) {
    String typed = word.typed();
    return typed.startsWith("-")
        && OPTION_LIKE.matcher(typed).matches()
        && !Scan.of(typed).strays().isEmpty();
  }

  private void addOption(Word word, Deque<Word> rest) {
    List<String> parts = List.of(word.text().split("=", 2));
    Slot option = signature.option(parts.get(0)).orElseThrow(() -> unknownOption(parts.get(0)));
    if (!given.add(option)) {
      throw new Refusal("The option " + option.name() + " is given twice; give it once.");
    }
    String value = "true";
    if (option.takesValue()) {
      boolean follows = parts.size() == 1 && !rest.isEmpty() && !isOption(rest.getFirst());
      value = follows ? rest.removeFirst().text() : String.join("", parts.subList(1, parts.size()));
      if (value.isEmpty()) {
        throw new Refusal(
            "The option " + option.name() + " needs a value: " + option.syntax() + ".");
      }
    } else if (parts.size() > 1) {
      throw new Refusal("The option " + option.name() + " takes no value; give it alone.");
    }
    options.add(CommandOption.with().longName(option.name().substring(2)).value(value).build());
  }

  private void addArguments(List<Word> words) {
    int used = 0;
    for (int index = 0; index < signature.arguments().size(); index++) {
      Slot slot = signature.arguments().get(index);
      List<Word> taken =
          words.subList(
              used, slot.takesTheRest() ? words.size() : Math.min(used + 1, words.size()));
      if (taken.isEmpty() && !slot.isOptional()) {
        throw new Refusal(
            "%s is missing; use '%s'.".formatted(slot.placeholder(), signature.brief()));
      }
      CommandArgument.Builder argument = CommandArgument.with().index(index);
      // An argument that was left out has no value, and reaches its command as null.
      arguments.add((taken.isEmpty() ? argument : argument.value(value(slot, taken))).build());
      used += taken.size();
    }
    if (used < words.size()) {
      boolean file = signature.arguments().stream().anyMatch(Slot::isFile);
      String wayOut =
          file ? "put a file name with spaces in quotes" : "see 'help " + signature.name() + "'";
      throw new Refusal(
          "'%s' has no use for %s; %s."
              .formatted(signature.name(), Excerpt.of(words.get(used).text()), wayOut));
    }
  }

  private static String value(Slot slot, List<Word> words) {
    if (words.size() > 1) {
      return words.stream().map(Word::typed).collect(joining(" "));
    }
    Word word = words.get(0);
    if (word.unclosed() && !slot.takesTheRest()) {
      throw new Refusal("The quote in " + Excerpt.of(word.typed()) + " is never closed; close it.");
    }
    return word.text();
  }

  private Refusal unknownOption(String name) {
    List<String> names = signature.options().stream().map(Slot::name).toList();
    String wayOut =
        Invocation.FLAGS.contains(name)
            ? "that flag comes before the command, when the program is called."
            : Suggestion.orElse(name, names, "see 'help " + signature.name() + "'.");
    return new Refusal(
        "'%s' has no option %s; %s".formatted(signature.name(), Excerpt.of(name), wayOut));
  }
}
