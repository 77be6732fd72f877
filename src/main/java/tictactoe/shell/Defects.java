package tictactoe.shell;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;
import tictactoe.notation.Excerpt;
import tictactoe.report.Output;

/** Reports an exception that is the program's fault and not the user's. */
@Component
final class Defects {
  private final Output output;
  private boolean debug;

  Defects(Output output) {
    this.output = output;
  }

  void showStackTraces() {
    debug = true;
  }

  void report(Throwable defect, Optional<String> place) {
    Throwable cause = NestedExceptionUtils.getMostSpecificCause(defect);
    String how = debug ? "" : " (--debug shows where)";
    output.refuse(place, "Internal error: " + Excerpt.ofName(cause.toString()) + how);
    if (debug) {
      StringWriter trace = new StringWriter();
      cause.printStackTrace(new PrintWriter(trace));
      output.note(trace.toString().stripTrailing());
    }
  }
}
