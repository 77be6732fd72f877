package tictactoe.shell.syntax;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.CommandArgument;
import org.springframework.shell.core.command.CommandOption;
import tictactoe.command.Verbatim;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * An argument or option of a command, read from a description of the form {@code PLACEHOLDER:
 * meaning}.
 *
 * @param name an option's name with its dashes; empty for an argument
 * @param placeholder what stands for the value; empty for an option that takes none
 */
public record Parameter(String name, String placeholder, String meaning, Class<?> type) {
  private static final Set<Class<?>> MANY_WORDS = Set.of(Board.class, Cell.class, Verbatim.class);

  static Parameter of(CommandOption option) {
    return of("--" + option.longName(), option.description(), option.type());
  }

  static Parameter of(CommandArgument argument) {
    return of("", argument.description(), argument.type());
  }

  private static Parameter of(String name, @Nullable String description, Class<?> type) {
    String text = Objects.requireNonNullElse(description, "");
    int colon = text.indexOf(": ");
    return colon < 0
        ? new Parameter(name, "", text, type)
        : new Parameter(name, text.substring(0, colon), text.substring(colon + 2), type);
  }

  /** As in {@code --players 1|2}, {@code --force} or {@code [BOARD]}. */
  public String syntax() {
    return (name + " " + placeholder).strip();
  }

  public List<String> choices() {
    return placeholder.contains("|") ? List.of(placeholder.split("\\|")) : List.of();
  }

  public boolean takesValue() {
    return !placeholder.isEmpty();
  }

  boolean isOptional() {
    return placeholder.startsWith("[");
  }

  /** Whether this argument is all the words that are left, as in {@code move 2 2}. */
  boolean takesTheRest() {
    return MANY_WORDS.contains(type);
  }

  public boolean isFile() {
    return type == Path.class;
  }
}
