package tictactoe.command.support;

/** As a command's last argument: the rest of the line, as it was typed. */
public record RestOfLine(String text) {}
