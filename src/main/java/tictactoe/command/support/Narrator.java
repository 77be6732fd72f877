package tictactoe.command.support;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import tictactoe.game.Turn;
import tictactoe.report.Output;
import tictactoe.report.Report;
import tictactoe.report.TurnReport;

/** Takes a turn from start to end: plays it, counts the game, prints it, and comments on it. */
@Component
public record Narrator(Scorekeeper scorekeeper, Commentary commentary, Output output) {
  public void tell(Supplier<Turn> play) {
    tell(play, turn -> List.of(new TurnReport(turn)));
  }

  /** The count comes before the reports, so that a closed output costs no point. */
  public void tell(Supplier<Turn> play, Function<Turn, List<? extends Report>> reports) {
    Turn turn = scorekeeper.playAndCount(play);
    reports.apply(turn).forEach(output::print);
    commentary.afterTurn(turn);
  }
}
