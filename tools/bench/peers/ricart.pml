/* ricart.par for SPIN, step for step. */
chan inbox[N] = [2 * N] of { byte, byte };
byte inside;
hidden byte j, from, ticket;
active [N] proctype Node() {
  byte mine, highest, replies;
  bool served, deferred[N];
end:
  do
  :: d_step { mine == 0 && !served -> mine = highest + 1;
       for (j : 0 .. N - 1) { if :: j != _pid -> inbox[j] ! _pid, mine :: else fi }; skip }
  :: d_step { inbox[_pid] ? from, ticket -> highest = (ticket > highest -> ticket : highest);
       if
       :: ticket == 0 -> replies++
       :: ticket > 0 && mine > 0 && (mine < ticket || mine == ticket && _pid < from) -> deferred[from] = 1
       :: else -> inbox[from] ! _pid, 0
       fi }
  :: d_step { replies == N - 1 -> replies = N; inside++; assert(inside <= 1) }
  :: d_step { replies == N -> replies = 0; mine = 0; served = 1; inside--;
       for (j : 0 .. N - 1) { if :: deferred[j] -> inbox[j] ! _pid, 0; deferred[j] = 0 :: else fi }; skip }
  od
}
