package tictactoe.search;

/**
 * Remembers what one prover has found. An entry holds the whole position, so there are no false
 * hits, and claims a proof only when that is complete, so a search that is cut short leaves nothing
 * wrong. Its four words are two for the position, a detail, and the facts: the nodes it took (56
 * bits), whether the attacker wins (1 bit) and the plies (7 bits).
 *
 * <p>Each prover has a table of its own, and gives the words its own meaning:
 *
 * <pre>
 *               position               plies            attacker wins        detail
 *   Search      the mover's marks,     the limit; odd   within that limit    the proof's zone
 *               the opponent's marks     if attacking
 *   WinProver   as for Search          1 if attacking,  unused               the {@link Effort},
 *                                      otherwise 0                           proof or guess
 *   DrawProver  the attacker's marks,  always 1         no defence found,    unused
 *               the free cells                          which is no proof
 * </pre>
 *
 * <p>The table starts with no entries and grows to its limit. Then cheap proofs make way for new
 * ones.
 */
final class TranspositionTable {
  static final int MISSING = -1;

  private static final int WAITER = 1;
  private static final int DETAIL = 2;
  private static final int FACTS = 3;
  private static final int ENTRY_WORDS = 4;
  private static final int BUCKET_WORDS = 4 * ENTRY_WORDS;
  private static final int MIN_WORDS = 1 << 9;

  private static final int PLIES = 0x7f;
  private static final int WINS = 0x80;
  private static final int WORK_SHIFT = 8;

  /** The parity of the plies tells which side attacks. */
  private static final int ATTACKER = 1;

  private final int maxWords;
  private long[] words = new long[0];
  private int entries;

  TranspositionTable(Memory memory) {
    maxWords = memory.words();
  }

  /** An entry that settles whether the attacker wins within these plies, or {@link #MISSING}. */
  int find(long mover, long opponent, int plies) {
    if (entries == 0) {
      return MISSING;
    }
    int bucket = bucket(mover, opponent);
    for (int entry = bucket; entry < bucket + BUCKET_WORDS; entry += ENTRY_WORDS) {
      if (holds(entry, mover, opponent) && ((words[entry + FACTS] ^ plies) & ATTACKER) == 0) {
        long proven = words[entry + FACTS] & PLIES;
        if (attackerWins(entry) ? proven <= plies : proven >= plies) {
          return entry;
        }
      }
    }
    return MISSING;
  }

  boolean attackerWins(int entry) {
    return (words[entry + FACTS] & WINS) != 0;
  }

  long detail(int entry) {
    return words[entry + DETAIL];
  }

  void store(long mover, long opponent, int plies, boolean attackerWins, long detail, long nodes) {
    if (entries * ENTRY_WORDS * 2 >= words.length && words.length < maxWords) {
      grow();
    }
    put(mover, opponent, detail, nodes << WORK_SHIFT | (attackerWins ? WINS : 0) | plies);
  }

  private void put(long mover, long opponent, long detail, long facts) {
    int bucket = bucket(mover, opponent);
    int target = bucket;
    for (int entry = bucket; entry < bucket + BUCKET_WORDS; entry += ENTRY_WORDS) {
      if (holds(entry, mover, opponent)
          && ((words[entry + FACTS] ^ facts) & (ATTACKER | WINS)) == 0) {
        target = entry;
        break;
      }
      if (words[entry + FACTS] < words[target + FACTS]) {
        target = entry;
      }
    }
    if (words[target + FACTS] == 0) {
      entries++;
    }
    words[target] = mover;
    words[target + WAITER] = opponent;
    words[target + DETAIL] = detail;
    words[target + FACTS] = facts;
  }

  private void grow() {
    long[] old = words;
    words = new long[Math.max(MIN_WORDS, Math.min(old.length * 4, maxWords))];
    entries = 0;
    for (int entry = 0; entry < old.length; entry += ENTRY_WORDS) {
      if (old[entry + FACTS] != 0) {
        put(old[entry], old[entry + WAITER], old[entry + DETAIL], old[entry + FACTS]);
      }
    }
  }

  private boolean holds(int entry, long mover, long opponent) {
    return words[entry] == mover && words[entry + WAITER] == opponent && words[entry + FACTS] != 0;
  }

  private int bucket(long mover, long opponent) {
    long hash = mover * 0x9E3779B97F4A7C15L + Long.rotateLeft(opponent * 0xC2B2AE3D27D4EB4FL, 29);
    hash = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
    return (int) (hash >>> 32) & (words.length - BUCKET_WORDS);
  }
}
