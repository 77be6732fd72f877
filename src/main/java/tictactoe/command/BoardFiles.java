package tictactoe.command;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tictactoe.engine.SearchMonitor;
import tictactoe.files.Lines;
import tictactoe.files.boards.BoardReader;
import tictactoe.files.boards.BoardSubject;
import tictactoe.files.boards.Signs;
import tictactoe.files.records.Account;
import tictactoe.files.records.Column;
import tictactoe.files.records.Format;
import tictactoe.files.records.Query.Found;
import tictactoe.game.Game;
import tictactoe.notation.Words;
import tictactoe.report.Output;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;

/** Reads the file of boards that a command names, with boards of the current game's size. */
@Component
final class BoardFiles {
  /** The options that say how. */
  record Options(
      @Nullable Format format,
      @Nullable Signs marks,
      @Nullable Column column,
      Optional<Column> answer) {}

  private final Game game;
  private final Input input;
  private final SearchMonitor monitor;
  private final Output output;

  BoardFiles(Game game, Input input, SearchMonitor monitor, Output output) {
    this.game = game;
    this.input = input;
    this.monitor = monitor;
    this.output = output;
  }

  Geometry geometry() {
    return game.state().settings().geometry();
  }

  /** Standard input is closed like any file, so that data left unread is never run as commands. */
  Lines open(Path file) {
    return file.toString().equals("-")
        ? input.standardInput()
        : Lines.open(file, monitor::checkCancelled);
  }

  /** Hands on each board, and reports each fault. */
  Account<Board> read(Path file, Options given, Consumer<Found<Board>> onBoard) {
    BoardReader reader =
        new BoardReader(
            requireNonNullElse(given.format(), Format.ofName(file.toString())),
            new BoardSubject(geometry(), requireNonNullElse(given.marks(), Signs.USUAL)),
            Optional.ofNullable(given.column()),
            given.answer());
    try (Lines lines = open(file)) {
      return reader.read(lines, onBoard, output::note);
    }
  }

  /** Refuses a file of which anything was not read. */
  static void requireWhole(Account<?> account) {
    String faults =
        account.faults() == 0
            ? ""
            : "Could not read %s; each is reported with its line number.\n"
                .formatted(Words.count(account.faults(), "row"));
    String problems = (faults + account.stop().orElse("")).strip();
    if (!problems.isEmpty()) {
      throw new Refusal(problems);
    }
  }
}
