package tictactoe.report;

import tictactoe.game.Settings;
import tictactoe.game.Turn;
import tictactoe.notation.Words;

/** A report under a line that is for people only. */
public record ReportWithHeading(String heading, Report report) implements Report {
  public static ReportWithHeading ofNewGame(Turn opening) {
    return bySettings("New game", opening.state().settings(), new TurnReport(opening));
  }

  /** As in "New game: 3x3, 3 in a row, two players." */
  public static ReportWithHeading bySettings(String lead, Settings settings, Report report) {
    String against = " against the computer (" + Words.of(settings.level()) + ")";
    String players =
        settings.computer().map(seat -> "you are " + seat.other() + against).orElse("two players");
    return new ReportWithHeading(lead + ": " + settings.geometry() + ", " + players + ".", report);
  }

  @Override
  public String text(Style style, int width) {
    return heading + "\n" + report.text(style, width);
  }

  @Override
  public Json json() {
    return report.json();
  }
}
