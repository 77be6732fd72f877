package tictactoe.engine;

import java.util.ArrayList;
import java.util.List;
import tictactoe.search.Prover;
import tictactoe.search.Search.Answer;

/** One specialist's part in a round. It answers on any thread, and is heard after the round. */
final class Consultation {
  private final Prover prover;
  private final List<Question> questions;
  private final List<Finding> findings = new ArrayList<>();

  private record Finding(Question question, Answer answer, long move) {}

  Consultation(Prover prover, List<Question> questions) {
    this.prover = prover;
    this.questions = questions;
  }

  void answerAll(Budget budget, long nodesForEach) {
    for (Question question : questions) {
      Answer answer =
          prover.ask(question.position(), question.attacker(), budget.slice(nodesForEach));
      findings.add(new Finding(question, answer, prover.move()));
    }
  }

  void recordFindings() {
    findings.forEach(finding -> finding.question().record(finding.answer(), finding.move()));
  }
}
