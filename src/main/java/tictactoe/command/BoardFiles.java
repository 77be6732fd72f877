package tictactoe.command;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tictactoe.engine.SearchMonitor;
import tictactoe.files.Lines;
import tictactoe.files.boards.BoardRecord;
import tictactoe.files.boards.Column;
import tictactoe.files.boards.Format;
import tictactoe.files.boards.Reading;
import tictactoe.files.boards.Signs;
import tictactoe.files.boards.Totals;
import tictactoe.game.Game;
import tictactoe.notation.Words;
import tictactoe.report.Output;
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

  /** Hands on each board, and reports each fault. */
  Totals read(Path file, Options options, Consumer<BoardRecord> onBoard) {
    Reading reading =
        new Reading(
            geometry(),
            requireNonNullElse(options.format(), Format.ofName(file.toString())),
            requireNonNullElse(options.marks(), Signs.USUAL),
            Optional.ofNullable(options.column()),
            options.answer());
    if (file.toString().equals("-")) {
      return reading.read(input.standardInput(), onBoard, output::note);
    }
    try (Lines lines = Lines.open(file, monitor::checkCancelled)) {
      return reading.read(lines, onBoard, output::note);
    }
  }

  static void requireNoFaults(Totals totals) {
    if (totals.faults() > 0) {
      throw new Refusal(
          "Could not read %s; each is reported with its line number."
              .formatted(Words.count(totals.faults(), "row")));
    }
  }
}
