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

  /** Prints the header, if that is still to do. */
  public void begin() {
    begin(() -> header);
  }

  /** The same, for a header that only the first row can tell. */
  public void begin(Supplier<String> actual) {
    if (headerOwed) {
      output.printRow(new Message(actual.get()));
      headerOwed = false;
    }
  }

  public void print(Report row) {
    begin();
    output.printRow(row);
  }
}
