package tictactoe.shell.terminal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.builtins.Completers.FileNameCompleter;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.terminal.Terminal;
import org.jline.utils.StyleResolver;
import org.springframework.shell.core.command.CommandOption;
import org.springframework.shell.core.command.completion.CompletionContext;
import org.springframework.shell.core.command.completion.CompletionProposal;
import tictactoe.command.support.FileNames;
import tictactoe.notation.Excerpt;
import tictactoe.shell.syntax.Catalog;
import tictactoe.shell.syntax.Parameter;
import tictactoe.shell.syntax.Signature;

/**
 * What Tab offers. Spring Shell's own completer would mix option names into a command's proposals,
 * and after {@code move} only the free cells should show.
 */
final class LineCompleter implements Completer {
  private final Catalog catalog;
  private final FileNames fileNames;
  private final Completer files = new PlainFileNames();

  LineCompleter(Catalog catalog, FileNames fileNames) {
    this.catalog = catalog;
    this.fileNames = fileNames;
  }

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    List<String> before = line.words().subList(0, line.wordIndex());
    Runnable offerFiles = () -> files.complete(reader, line, candidates);
    for (String word : offers(before, line.word(), offerFiles)) {
      // The rank keeps cells in the order of numbers, where 10 would come before 2.
      candidates.add(new Candidate(word, word, null, null, null, null, true, candidates.size()));
    }
  }

  private List<String> offers(List<String> before, String current, Runnable offerFiles) {
    Optional<Signature> found = catalog.find(before);
    if (found.isEmpty()) {
      return nextWordsOfNames(before);
    }
    Signature signature = found.get();
    List<String> rest = before.subList(signature.wordsInName(before), before.size());
    if (signature.takesCommand()) {
      return signature.name().equals("help")
          ? nextWordsOfNames(rest)
          : offers(rest, current, () -> {});
    }
    List<String> arguments = new ArrayList<>();
    List<Parameter> unused = new ArrayList<>(signature.options());
    for (int i = 0; i < rest.size(); i++) {
      Optional<Parameter> option = signature.option(rest.get(i).split("=", 2)[0]);
      option.ifPresent(unused::remove);
      if (option.isEmpty()) {
        arguments.add(rest.get(i));
      } else if (option.get().takesTheRest()) {
        return proposals(signature, option, rest.subList(i + 1, rest.size()), current).toList();
      } else if (option.get().takesValue() && !rest.get(i).contains("=") && ++i == rest.size()) {
        if (option.get().isFile()) {
          offerFiles.run();
        }
        return option.get().choices();
      }
    }
    if (current.startsWith("-")) {
      return optionsLike(current, unused);
    }
    if (arguments.size() < signature.arguments().size()
        && signature.arguments().get(arguments.size()).isFile()) {
      offerFiles.run();
      return List.of();
    }
    List<String> offers =
        Stream.concat(
                proposals(signature, Optional.empty(), arguments, current),
                nextWordsOfNames(before).stream())
            .toList();
    return offers.isEmpty() ? optionsLike(current, unused) : offers;
  }

  /** The command's own, for its arguments or for the words of an option that takes several. */
  private static Stream<String> proposals(
      Signature signature, Optional<Parameter> option, List<String> before, String current) {
    List<String> words = Stream.concat(before.stream(), Stream.of(current)).toList();
    CommandOption named =
        option
            .map(it -> CommandOption.with().longName(it.name().substring(2)).build())
            .orElse(null);
    CompletionContext context =
        new CompletionContext(words, before.size(), current.length(), null, named);
    return signature.command().getCompletionProvider().apply(context).stream()
        .map(CompletionProposal::value);
  }

  private static List<String> optionsLike(String current, List<Parameter> options) {
    return current.contains("=")
        ? options.stream()
            .flatMap(
                option -> option.choices().stream().map(choice -> option.name() + "=" + choice))
            .toList()
        : options.stream().map(Parameter::name).toList();
  }

  /** The words that could come next in a command's name. */
  private List<String> nextWordsOfNames(List<String> before) {
    String prefix = before.isEmpty() ? "" : String.join(" ", before).toLowerCase(Locale.ROOT) + " ";
    return catalog.names().stream()
        .filter(name -> name.startsWith(prefix))
        .map(name -> name.substring(prefix.length()))
        .filter(word -> !word.contains(" ") && !word.equals("?"))
        .toList();
  }

  /** JLine would colour names whatever NO_COLOR says, and pass on the escape sequences in them. */
  private final class PlainFileNames extends FileNameCompleter {
    /** JLine's own is Java's user.home, which does not follow HOME. */
    @Override
    protected Path getUserHome() {
      return fileNames.home();
    }

    /** A line end in a name would start another command. */
    @Override
    protected boolean accept(Path file) {
      return super.accept(file) && file.toString().chars().noneMatch(c -> c == '\n' || c == '\r');
    }

    @Override
    protected String getDisplay(
        Terminal terminal, Path file, StyleResolver styles, String separator) {
      return Excerpt.printable(String.valueOf(file.getFileName()))
          + (Files.isDirectory(file) ? separator : "");
    }
  }
}
