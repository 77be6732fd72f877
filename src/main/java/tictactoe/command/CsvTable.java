package tictactoe.command;

import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.Report;

/** Rows of CSV under a header, which comes with the first row and never among JSON. */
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
    if (headerOwed) {
      output.print(new Message(header));
      headerOwed = false;
    }
  }

  void print(Report row) {
    begin();
    output.printRow(row);
  }
}
