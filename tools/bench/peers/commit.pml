/* commit.par for SPIN, step for step. */
chan votes = [N] of { bool };
byte order[N], commits, aborts;
active [N] proctype Participant() {
  d_step { order[_pid] == 1 -> order[_pid] = 0 }
  if :: votes ! 1 :: d_step { votes ! 0; aborts = 1 } fi;
  d_step { order[_pid] > 1 -> if :: order[_pid] == 2 -> commits++ :: else -> aborts = 1 fi; assert(commits == 0 || aborts == 0) }
}
active proctype Coordinator() {
  byte k;
  bool agreed = 1, vote;
  do
  :: d_step { k < N -> order[k] = 1; k++ }
  :: d_step { k >= N && k < 2 * N && nempty(votes) -> votes ? vote; agreed = agreed && vote; vote = 0; k++ }
  :: d_step { k >= 2 * N && k < 3 * N -> order[k - 2 * N] = (agreed -> 2 : 3); k++ }
  :: k == 3 * N -> break
  od
}
