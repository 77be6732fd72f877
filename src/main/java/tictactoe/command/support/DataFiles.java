package tictactoe.command.support;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tictactoe.engine.SearchMonitor;
import tictactoe.files.Lines;
import tictactoe.game.Game;
import tictactoe.notation.Words;
import tictactoe.reading.Column;
import tictactoe.reading.Format;
import tictactoe.reading.ReadLog;
import tictactoe.reading.boards.BoardParser;
import tictactoe.reading.boards.BoardReader;
import tictactoe.reading.boards.FoundBoard;
import tictactoe.reading.boards.Signs;
import tictactoe.report.Output;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Refusal;

/** Opens and reads the file that a command names, by the rules of the current game. */
@Component
public record DataFiles(Game game, Input input, SearchMonitor monitor, Output output) {

  public static boolean isStandardInput(Path file) {
    return file.toString().equals("-");
  }

  public Geometry geometry() {
    return game.geometry();
  }

  /** Standard input is closed like any file, so that data left unread is never run as commands. */
  public Lines open(Path file) {
    return isStandardInput(file)
        ? input.standardInput()
        : Lines.open(file, monitor::checkCancelled);
  }

  /** With the default for each option that is not given. */
  public BoardReader reader(
      Path file,
      @Nullable Format format,
      @Nullable Signs marks,
      @Nullable Column column,
      @Nullable Column answer) {
    return new BoardReader(
        requireNonNullElse(format, Format.ofName(file.toString())),
        new BoardParser(geometry(), requireNonNullElse(marks, Signs.USUAL)),
        Optional.ofNullable(column),
        Optional.ofNullable(answer));
  }

  /** Hands on each board, and reports each fault. */
  public ReadLog<FoundBoard> read(Path file, BoardReader reader, Consumer<FoundBoard> onBoard) {
    try (Lines lines = open(file)) {
      Mark other = geometry().first().other();
      AtomicBoolean needsOther = new AtomicBoolean();
      Consumer<FoundBoard> watching =
          onBoard.andThen(
              found -> needsOther.set(needsOther.get() || found.board().needsOtherStarter()));
      ReadLog<FoundBoard> log = reader.read(lines, watching, output::note);
      if (needsOther.get()) {
        log.note(
            "Some boards are reachable only if %s starts: put --first %s before the command."
                .formatted(other, other.symbol()));
      }
      return log;
    }
  }

  /**
   * Says how a file was read, and then what was found in it.
   *
   * @throws Refusal with those findings, unless they are good and all of the file was read
   */
  public void conclude(ReadLog<?> log, List<String> findings, boolean good) {
    log.summary().forEach(output::note);
    List<String> lines = new ArrayList<>(findings);
    if (log.faults() > 0) {
      lines.add(
          "Could not read %s; each is reported with its line number."
              .formatted(Words.count(log.faults(), "row")));
    }
    log.stop().ifPresent(lines::add);
    if (!good || lines.size() > findings.size()) {
      throw new Refusal(String.join("\n", lines));
    }
    lines.forEach(output::note);
  }
}
