package tictactoe.shell.syntax;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.springframework.shell.core.command.Command;
import org.springframework.shell.core.command.CommandRegistry;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Refusal;

/** The registry's commands, by name or alias and in any letter case. */
@Component
public final class Catalog {
  /** Filled on first use, as the registry is empty until every bean is made. */
  private final Supplier<Map<String, Signature>> byName;

  Catalog(CommandRegistry registry) {
    byName = SingletonSupplier.of(() -> index(registry));
  }

  /** The command that these words begin with. A two-word name comes before a one-word name. */
  public Optional<Signature> find(List<String> words) {
    Optional<Signature> longer =
        words.size() > 1 ? named(words.get(0) + " " + words.get(1)) : Optional.empty();
    return longer.isPresent() || words.isEmpty() ? longer : named(words.get(0));
  }

  Signature require(List<String> words) {
    return find(words).orElseThrow(() -> unknown(words.isEmpty() ? "" : words.get(0)));
  }

  public Signature requireNamed(String name) {
    return named(name).orElseThrow(() -> unknown(name));
  }

  /** In alphabetical order, aliases included. */
  public Collection<String> names() {
    return byName.get().keySet();
  }

  /** In alphabetical order. */
  public List<Signature> all() {
    return byName.get().entrySet().stream()
        .filter(entry -> entry.getKey().equals(entry.getValue().name()))
        .map(Map.Entry::getValue)
        .toList();
  }

  private Optional<Signature> named(String name) {
    return Optional.ofNullable(byName.get().get(name.toLowerCase(Locale.ROOT)));
  }

  private Refusal unknown(String name) {
    String wayOut =
        name.endsWith(".ttt")
            ? "'script FILE' runs a command file."
            : Suggestion.orElse(name, names(), "'help' lists them.");
    return new Refusal("There is no command %s; %s".formatted(Excerpt.of(name), wayOut));
  }

  private static Map<String, Signature> index(CommandRegistry registry) {
    Map<String, Signature> index = new TreeMap<>();
    for (Command command : registry.getCommands()) {
      Signature signature = Signature.of(command);
      index.put(command.getName(), signature);
      command.getAliases().forEach(alias -> index.put(alias, signature));
    }
    return index;
  }
}
