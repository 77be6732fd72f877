package tictactoe.shell.source;

import java.nio.file.Path;
import java.util.Optional;
import tictactoe.files.Lines;
import tictactoe.notation.Excerpt;
import tictactoe.report.Output;
import tictactoe.shell.syntax.Token;

/** A command file, or a pipe. The answers to a command's questions are the lines after it. */
public record LineSource(Lines lines, Optional<Path> file, Output output) implements Source {
  @Override
  public Optional<String> nextCommand() {
    Optional<String> line;
    do {
      line = lines.nextOrRefuse().map(Token::trim);
    } while (line.isPresent() && line.get().isEmpty());
    return line;
  }

  @Override
  public Optional<String> answer(String prompt) {
    output.say(prompt);
    Optional<String> answer = Optional.empty();
    try {
      answer = nextCommand();
      return answer;
    } finally {
      // The prompt's line must end even if reading fails.
      output.say(Excerpt.printable(answer.orElse("")) + "\n");
    }
  }

  @Override
  public Optional<String> place() {
    return Optional.of(lines.place());
  }
}
