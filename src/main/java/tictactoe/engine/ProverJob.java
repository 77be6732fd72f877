package tictactoe.engine;

import java.util.ArrayList;
import java.util.List;
import tictactoe.search.Prover;
import tictactoe.search.Search.Answer;

/** One prover's work in a round. It runs on any thread, and its answers are recorded afterwards. */
final class ProverJob {
  private final Prover prover;
  private final List<Question> questions;
  private final List<Finding> findings = new ArrayList<>();

  private record Finding(Question question, Answer answer, long move) {}

  ProverJob(Prover prover, List<Question> questions) {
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
