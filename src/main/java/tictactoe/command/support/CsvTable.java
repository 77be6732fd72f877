package tictactoe.command.support;

import java.util.function.Supplier;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.Report;

/** Rows of CSV under a header, which waits for the first row and is left out of JSON. */
public final class CsvTable {
  private final Output output;
  private final String header;
  private boolean headerOwed;

  public CsvTable(Output output, String header) {
    this.output = output;
    this.header = header;
    headerOwed = !output.isJson();
  }

  /** Prints this header, unless one has been printed. */
  public void begin(Supplier<String> actual) {
    if (headerOwed) {
      output.printRow(new Message(actual.get()));
      headerOwed = false;
    }
  }

  public void print(Report row) {
    begin(() -> header);
    output.printRow(row);
  }

  /** A table with no rows still has its header. */
  public void end() {
    begin(() -> header);
    output.flush();
  }
}
