package tictactoe.shell.syntax;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.shell.core.command.Command;
import tictactoe.command.support.RestOfLine;
import tictactoe.command.support.Traits;

/** What a command takes, and what it is. */
public record Signature(
    Command command, List<Parameter> arguments, List<Parameter> options, Set<Traits.Trait> traits) {
  static Signature of(Command command, Method method) {
    List<Parameter> parameters = Stream.of(method.getParameters()).map(Parameter::of).toList();
    Traits traits = method.getAnnotation(Traits.class);
    return new Signature(
        command,
        parameters.stream().filter(parameter -> !parameter.isOption()).toList(),
        parameters.stream().filter(Parameter::isOption).toList(),
        traits == null ? Set.of() : Set.of(traits.value()));
  }

  public boolean has(Traits.Trait trait) {
    return traits.contains(trait);
  }

  public String name() {
    return command.getName();
  }

  /** How many of the words that this command was found by are its name. */
  public int wordsInName(List<String> words) {
    return name().contains(" ") && !words.get(0).contains(" ") ? 2 : 1;
  }

  public Optional<Parameter> option(String name) {
    return options.stream().filter(option -> option.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Whether its one argument is another command, whose options are not this one's business. */
  public boolean takesCommand() {
    return options.isEmpty()
        && arguments.size() == 1
        && arguments.get(0).type() == RestOfLine.class;
  }

  /** The name and arguments, as in {@code put MARK CELL}. */
  public String brief() {
    return String.join(
        " ", Stream.concat(Stream.of(name()), arguments.stream().map(Parameter::syntax)).toList());
  }

  /** The name, the arguments and every option. */
  public List<String> usage() {
    return Stream.concat(
            Stream.of(brief()), options.stream().map(option -> "[" + option.syntax() + "]"))
        .toList();
  }
}
