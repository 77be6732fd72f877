package tictactoe.shell.syntax;

import java.lang.reflect.Method;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.springframework.shell.core.command.Command;
import org.springframework.stereotype.Component;
import tictactoe.command.support.Traits;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Refusal;

/** The commands, by name or alias and in any letter case. */
@Component
public final class Catalog {
  private final Map<String, Signature> byName = new TreeMap<>();

  public void add(Command command, Method method) {
    Signature signature = Signature.of(command, method);
    byName.put(command.getName(), signature);
    command.getAliases().forEach(alias -> byName.put(alias, signature));
  }

  /** The command that these words begin with. A two-word name comes before a one-word name. */
  public Optional<Signature> find(List<String> words) {
    Optional<Signature> longer =
        words.size() > 1 ? named(words.get(0) + " " + words.get(1)) : Optional.empty();
    return longer.isPresent() || words.isEmpty() ? longer : named(words.get(0));
  }

  /** Whether a line is a check that counts. One that asks for help is none, but "expct" is. */
  public boolean isExpectation(String line) {
    List<String> words = Token.texts(line);
    boolean near = !words.isEmpty() && Suggestion.isSlipFor(words.get(0), "expect");
    return find(words).map(it -> it.has(Traits.Trait.EXPECTATION)).orElse(near)
        && !Token.asksForHelp(line);
  }

  public Signature require(List<String> words) {
    return find(words).orElseThrow(() -> unknown(words.isEmpty() ? List.of("") : words));
  }

  public Signature requireNamed(String name) {
    return named(name.replaceAll(" +", " ")).orElseThrow(() -> unknown(List.of(name)));
  }

  /** In alphabetical order, aliases included. */
  public Collection<String> names() {
    return Collections.unmodifiableSet(byName.keySet());
  }

  /** In alphabetical order. */
  public List<Signature> all() {
    return byName.entrySet().stream()
        .filter(entry -> entry.getKey().equals(entry.getValue().name()))
        .map(Map.Entry::getValue)
        .toList();
  }

  private Optional<Signature> named(String name) {
    return Optional.ofNullable(byName.get(name.toLowerCase(Locale.ROOT)));
  }

  private Refusal unknown(List<String> words) {
    String name = words.get(0);
    String wayOut =
        CommandHints.forCommand(words)
            .orElseGet(() -> Suggestion.orElse(name, names(), "'help' lists them."));
    return new Refusal("There is no command %s; %s".formatted(Excerpt.of(name), wayOut));
  }
}
