package tictactoe.shell.syntax;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.core.Nullness;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.RestOfLine;
import tictactoe.command.support.RetryChoice;
import tictactoe.notation.ListNumber;
import tictactoe.notation.ListNumbers;
import tictactoe.notation.Size;
import tictactoe.reading.Column;
import tictactoe.reading.boards.Signs;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * An argument or option of a command. Its grammar comes from its type: a boolean takes no value, an
 * enum has choices, and a nullable argument may be left out.
 *
 * @param name an option's name with its dashes; empty for an argument
 * @param placeholder what stands for the value in help; empty for an option that takes none
 */
public record Parameter(
    String name, String placeholder, String meaning, Class<?> type, boolean isOptional) {
  private static final Set<Class<?>> MANY_WORDS =
      Set.of(Board.class, Cell.class, ListNumbers.class, RestOfLine.class);

  /** Any other value goes by its choices, or else by its name in the method. */
  private static final Map<Class<?>, String> PLACEHOLDERS =
      Map.ofEntries(
          Map.entry(boolean.class, ""),
          Map.entry(Size.class, "ROWSxCOLS"),
          Map.entry(Duration.class, "SECONDS"),
          Map.entry(ListNumber.class, "N"),
          Map.entry(ListNumbers.class, "NUMBERS"),
          Map.entry(RetryChoice.class, "N|next"),
          Map.entry(Column.class, "COLUMN"),
          Map.entry(Signs.class, "X,O,EMPTY"));

  static Parameter of(java.lang.reflect.Parameter declared) {
    Class<?> type = declared.getType();
    String usual =
        type.isEnum()
            ? String.join("|", choicesOf(type))
            : declared.getName().toUpperCase(Locale.ROOT);
    String placeholder = PLACEHOLDERS.getOrDefault(type, usual);
    Option option = declared.getAnnotation(Option.class);
    if (option != null) {
      String name = option.longName().isEmpty() ? declared.getName() : option.longName();
      return new Parameter("--" + name, placeholder, option.description(), type, true);
    }
    Argument argument =
        requireNonNull(
            declared.getAnnotation(Argument.class), () -> declared + " needs @Option or @Argument");
    boolean optional = Nullness.forParameter(declared) == Nullness.NULLABLE;
    return new Parameter("", placeholder, argument.description(), type, optional);
  }

  /** As in {@code --players 1|2}, {@code --force} or {@code [BOARD]}. */
  public String syntax() {
    if (isOption()) {
      return (name + " " + placeholder).strip();
    }
    return isOptional ? "[" + placeholder + "]" : placeholder;
  }

  public List<String> choices() {
    return type.isEnum() ? choicesOf(type) : List.of();
  }

  public boolean takesValue() {
    return type != boolean.class;
  }

  public boolean isFile() {
    return type == Path.class;
  }

  /** Whether it is all the plain words that follow, as in {@code move 2 2}. */
  public boolean takesTheRest() {
    return MANY_WORDS.contains(type);
  }

  boolean isOption() {
    return !name.isEmpty();
  }

  private static List<String> choicesOf(Class<?> type) {
    return Stream.of(type.getEnumConstants())
        .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
        .toList();
  }
}
