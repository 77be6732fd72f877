package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.RUNS_IN_PLAY;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import tictactoe.command.support.Input;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.RestOfLine;
import tictactoe.command.support.Traits;
import tictactoe.notation.Excerpt;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.shell.Help;
import tictactoe.shell.Runner;
import tictactoe.shell.source.CommandLog;
import tictactoe.shell.syntax.Catalog;

/** The commands that are about the shell and not the game. */
@CommandGroup(name = Purpose.SHELL)
record ShellCommands(
    Runner runner, Catalog catalog, Help help, CommandLog log, Input input, Output output) {

  @Command(
      group = Purpose.FILES,
      description = "Run a command file on the current game",
      help =
          """
          One command a line; # and // start comments. The first error stops the file.
          Inside a command file, FILE is relative to that file.

          Example:
            script opening.ttt""")
  void script(@Argument(index = 0, description = "the command file") Path file) {
    runner.runFile(file);
  }

  @Command(
      alias = "?",
      description = "List the commands, or explain one",
      help =
          """
          '?' does the same.

          Examples:
            help
            help move""")
  @Traits({SAFE_TO_TRY, RUNS_IN_PLAY})
  void help(
      @Argument(index = 0, description = "the command to explain") @Nullable RestOfLine command) {
    if (command != null) {
      output.printProse(help.of(catalog.requireNamed(command.text()), output.columns()));
    } else {
      output.print(
          new Message(input.isAtPrompt() ? help.ofAllCommandsInBrief() : help.ofAllCommands()));
    }
  }

  @Command(
      description = "List the latest commands",
      help =
          """
          At the prompt, the up arrow brings them back, and Ctrl-R searches them.

          Example:
            history""")
  @Traits(SAFE_TO_TRY)
  void history() {
    output.print(
        new Message(String.join("\n", log.entries().stream().map(Excerpt::printable).toList())));
  }

  @Command(description = "Clear the screen", help = "Example:\n  clear")
  @Traits(SAFE_TO_TRY)
  void clear() {
    output.eraseScreen();
    output.print(Message.NONE);
  }

  @Command(description = "Print the version", help = "Example:\n  version")
  @Traits(SAFE_TO_TRY)
  void version() {
    output.print(new Message(Help.version()));
  }

  @Command(
      alias = "exit",
      description = "Leave; so do 'exit' and Ctrl-D",
      help = "In a command file, it ends only that file.\n\nExample:\n  quit")
  void quit() {
    runner.quit();
    output.print(Message.NONE);
  }
}
