package tictactoe.command;

import java.util.function.Supplier;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.Report;

/** Rows of CSV under a header, which waits for the first row and is left out of JSON. */
final class CsvTable {
  private final Output output;
  private final String header;
  private boolean headerOwed;

  CsvTable(Output output, String header) {
    this.output = output;
    this.header = header;
    headerOwed = !output.isJson();
  }

  /** Prints the header, if that is still to do. */
  void begin() {
    begin(() -> header);
  }

  /** The same, for a header that only the first row can tell. */
  void begin(Supplier<String> actual) {
    if (headerOwed) {
      output.printRow(new Message(actual.get()));
      headerOwed = false;
    }
  }

  void print(Report row) {
    begin();
    output.printRow(row);
  }
}
