package tictactoe.shell.source;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Commands given as the program's arguments. Answers come from standard input. */
public final class ArgumentSource implements Source {
  private final Iterator<String> commands;
  private final boolean hasOne;
  private final Supplier<Source> standardInput;
  private @Nullable Source answers;

  public ArgumentSource(List<String> commands, Supplier<Source> standardInput) {
    List<String> lines = commands.stream().filter(line -> !line.isEmpty()).toList();
    this.commands = lines.iterator();
    hasOne = lines.size() == 1;
    this.standardInput = standardInput;
  }

  @Override
  public Optional<String> nextCommand() {
    answers = null;
    return commands.hasNext() ? Optional.of(commands.next()) : Optional.empty();
  }

  @Override
  public Optional<String> answer(String prompt) {
    answers = standardInput.get();
    return answers.answer(prompt);
  }

  @Override
  public void turnToAnswers() {
    answers = standardInput.get();
  }

  @Override
  public boolean isOnlyCommand() {
    return hasOne && answers == null;
  }

  @Override
  public boolean isTyped() {
    return answers != null && answers.isTyped();
  }
}
