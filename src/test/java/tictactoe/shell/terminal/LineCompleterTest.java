package tictactoe.shell.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.Parser;
import org.jline.reader.impl.DefaultParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Program;
import tictactoe.command.support.FileNames;
import tictactoe.shell.spring.Interpreter;
import tictactoe.shell.syntax.Catalog;

class LineCompleterTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          'MOVE '                       | 2 3 4 6 7 8 9 10 11 12
          'move d'                      | b1 c1 d1 b2 c2 d2 a3 b3 c3 d3
          'moves B1 3 d'                | d1 b2 c2 d2 a3 b3 c3 d3
          'put . a'                     | a1 a2
          'move 2 '                     | ''
          'moves 2 3 '                  | 4 6 7 8 9 10 11 12
          'replay a --format '          | table json
          'put '                        | x o .
          'put . '                      | 1 5
          'new --level '                | easy medium hard
          'new --seed '                 | ''
          'new --seed 1 --players=1 --' | --computer --level --first --size --in-a-row
          'new --players 1 --level h'   | easy medium hard
          'new --players 1 --level=e'   | --computer=x --computer=o --level=easy --level=medium --level=hard --first=x --first=o
          'retry '                      | next
          'retry next '                 | --time
          'show '                       | --compact
          'save a.json '                | --force
          'expect '                     | winner turn board reachable value plies best refused
          'expect --time 1 reachable '  | yes no
          'expect refused put '         | x o .
          'help expect '                | refused
          'nonsense '                   | ''
          """)
  void offersWhatFits(String line, String offers) {
    assertThat(String.join(" ", complete(line))).isEqualTo(offers);
  }

  @ParameterizedTest
  @CsvSource({"''", "'help '", "'expect refused '"})
  void offersCommandNames(String line) {
    assertThat(complete(line))
        .contains("move", "set-board", "exit", "expect")
        .doesNotHaveDuplicates();
  }

  private static List<String> complete(String line) {
    List<Candidate> candidates = new ArrayList<>();
    Program.start(
        Program.piped(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream()),
        context -> {
          List.of("new --size 3x4", "1", "5").forEach(context.getBean(Interpreter.class)::execute);
          new LineCompleter(context.getBean(Catalog.class), context.getBean(FileNames.class))
              .complete(
                  null,
                  new DefaultParser().parse(line, line.length(), Parser.ParseContext.COMPLETE),
                  candidates);
        });
    return candidates.stream().sorted().map(Candidate::value).toList();
  }
}
