package tictactoe.grading;

import static java.util.function.Predicate.not;

import java.util.Optional;
import tictactoe.files.Lines;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Refusal;

/** A program's output, with one answer on each line, for boards that come from elsewhere. */
public record AnswerLines(Lines lines) implements AutoCloseable {

  /** The next answer, or nothing if its line is blank or missing. */
  public Optional<String> next() {
    return nextLine().map(String::strip).filter(not(String::isEmpty));
  }

  /** What is wrong, if there are more answers than there were boards. */
  public Optional<String> leftOver() {
    Optional<String> line = nextLine();
    while (line.filter(String::isBlank).isPresent()) {
      line = nextLine();
    }
    return line.map(
        text ->
            "%s: %s is left over; print one line for each board, and nothing else."
                .formatted(lines.place(), Excerpt.of(text)));
  }

  @Override
  public void close() {
    lines.close();
  }

  private Optional<String> nextLine() {
    try {
      return lines.nextOrRefuse();
    } catch (Refusal unreadable) {
      throw new Refusal(lines.place() + ": " + unreadable.getMessage());
    }
  }
}
