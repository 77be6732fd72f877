package tictactoe.command;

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
import tictactoe.files.boards.BoardParser;
import tictactoe.files.boards.BoardReader;
import tictactoe.files.boards.FoundBoard;
import tictactoe.files.boards.Signs;
import tictactoe.files.records.Column;
import tictactoe.files.records.Format;
import tictactoe.files.records.ReadLog;
import tictactoe.game.Game;
import tictactoe.notation.Words;
import tictactoe.report.Output;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;

/** Opens and reads the file that a command names, by the rules of the current game. */
@Component
record DataFiles(Game game, Input input, SearchMonitor monitor, Output output) {

  static boolean isStandardInput(Path file) {
    return file.toString().equals("-");
  }

  Geometry geometry() {
    return game.state().settings().geometry();
  }

  /** Standard input is closed like any file, so that data left unread is never run as commands. */
  Lines open(Path file) {
    return isStandardInput(file)
        ? input.standardInput()
        : Lines.open(file, monitor::checkCancelled);
  }

  /** With the default for each option that is not given. */
  BoardReader reader(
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
  ReadLog<FoundBoard> read(Path file, BoardReader reader, Consumer<FoundBoard> onBoard) {
    try (Lines lines = open(file)) {
      Geometry other = geometry().withFirst(geometry().first().other());
      AtomicBoolean needsOther = new AtomicBoolean();
      Consumer<FoundBoard> watching =
          onBoard.andThen(found -> needsOther.set(needsOther.get() || needs(other, found.board())));
      ReadLog<FoundBoard> log = reader.read(lines, watching, output::note);
      if (needsOther.get()) {
        log.note(
            "Some boards are reachable only if %s starts: put --first %s before the command."
                .formatted(other.first(), other.first().symbol()));
      }
      return log;
    }
  }

  private static boolean needs(Geometry otherStarter, Board board) {
    int lead = board.count(otherStarter.first()) - board.count(otherStarter.first().other());
    return (lead == 0 || lead == 1)
        && !board.verdict().isReachable()
        && new Board(otherStarter, board.xs(), board.os()).verdict().isReachable();
  }

  /**
   * Says how a file was read, and then what was found in it.
   *
   * @throws Refusal with those findings, unless they are good and all of the file was read
   */
  void conclude(ReadLog<?> log, List<String> findings, boolean good) {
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
