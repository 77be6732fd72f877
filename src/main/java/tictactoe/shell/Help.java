package tictactoe.shell;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tictactoe.command.support.Purpose;
import tictactoe.report.Columns;
import tictactoe.shell.syntax.Catalog;
import tictactoe.shell.syntax.Flag;
import tictactoe.shell.syntax.Parameter;
import tictactoe.shell.syntax.Signature;

/** Help, written from the commands' own definitions so that it cannot drift from them. */
@Component
public record Help(Catalog catalog) {
  private static final int LONGEST_SYNTAX = 25;
  private static final String MORE_HELP = "'help COMMAND' gives a command's options and an example";
  private static final String CALLS =
      """
      Usage:
        tictactoe [FLAGS]                 the prompt, or the commands on standard input
        tictactoe [FLAGS] COMMAND...      one command
        tictactoe [FLAGS] -c COMMAND ...  several commands on one game
        tictactoe [FLAGS] @FILE ...       command files, each on a fresh game

      Flags:
      %s

      Exit status: 0 all went well, 1 a command was refused, 2 the call was wrong.

      """;

  public static String version() {
    // Only the packaged jar has a manifest to say.
    return "tictactoe "
        + Objects.requireNonNullElse(
            Help.class.getPackage().getImplementationVersion(), "(unpackaged)");
  }

  String ofTheProgram() {
    Columns flags = new Columns();
    Stream.of(Flag.values()).forEach(flag -> flags.add("  " + flag.syntax(), flag.meaning()));
    return CALLS.formatted(String.join("\n", flags.lines())) + ofAllCommands();
  }

  public String ofAllCommands() {
    return list(Purpose.IN_ORDER, "") + "\n" + MORE_HELP + ".";
  }

  /**
   * Fits a screen, by giving only the names of the commands that a player needs least, and the way
   * to more help beside the first heading.
   */
  public String ofAllCommandsInBrief() {
    return list(List.of(Purpose.PLAY, Purpose.EXPLORE), "(" + MORE_HELP + ")");
  }

  private String list(List<String> purposesInFull, String besideFirstHeading) {
    Columns columns = new Columns();
    StringBuilder briefly = new StringBuilder();
    for (String purpose : Purpose.IN_ORDER) {
      List<Signature> commands =
          catalog.all().stream()
              .filter(signature -> signature.command().getGroup().equals(purpose))
              .toList();
      if (purposesInFull.contains(purpose)) {
        columns.add(purpose + ":", purpose.equals(purposesInFull.get(0)) ? besideFirstHeading : "");
        commands.forEach(each -> columns.add("  " + each.brief(), each.command().getDescription()));
      } else {
        briefly.append(
            commands.stream()
                .map(Signature::name)
                .collect(joining(", ", "\n" + purpose + ":  ", "")));
      }
    }
    return String.join("\n", columns.lines()) + briefly;
  }

  public String of(Signature signature, int width) {
    List<String> paragraphs = new ArrayList<>();
    String usage = wrap("Usage:", signature.usage(), width);
    paragraphs.add(usage + "\n" + signature.command().getDescription() + ".");
    Columns parameters = new Columns();
    Stream.concat(signature.arguments().stream(), signature.options().stream())
        .forEach(parameter -> describe(parameter, parameters));
    paragraphs.add(String.join("\n", parameters.lines()));
    // Lines that are not indented are one paragraph, to be broken where the screen ends.
    paragraphs.add(signature.command().getHelp().replaceAll("(?<=\\S)\n(?=\\S)", " "));
    paragraphs.removeIf(String::isEmpty);
    return String.join("\n\n", paragraphs);
  }

  /** A long list of choices gets a line of its own, so that it does not push the rest aside. */
  private static void describe(Parameter parameter, Columns parameters) {
    if (parameter.syntax().length() <= LONGEST_SYNTAX) {
      parameters.add("  " + parameter.syntax(), parameter.meaning());
    } else {
      parameters.add("  " + parameter.name(), String.join("|", parameter.choices()));
      parameters.add("", parameter.meaning());
    }
  }

  private static String wrap(String lead, List<String> parts, int width) {
    StringBuilder text = new StringBuilder(lead);
    for (String part : parts) {
      if (text.length() - text.lastIndexOf("\n") + part.length() > width) {
        text.append('\n').append(" ".repeat(lead.length()));
      }
      text.append(' ').append(part);
    }
    return text.toString();
  }
}
