/* crossing.par for SPIN, step for step. */
byte stage[N], waiting[N + 1], queued, ticks, crossing;
hidden byte k;
#define i _pid
active [N] proctype Train() {
  do
  :: d_step { stage[i] == 0 -> stage[i] = 1; waiting[queued] = i; queued++ }
  :: d_step { stage[i] == 1 && waiting[0] != i -> stage[i] = 2 }
  :: d_step { (stage[i] == 1 || stage[i] == 2) && waiting[0] == i && ticks >= 3 -> stage[i] = 3; crossing++; ticks = 0; assert(crossing <= 1) }
  :: d_step { stage[i] == 3 && ticks >= 2 -> for (k : 0 .. N - 1) { waiting[k] = waiting[k + 1] }
       stage[i] = 0; crossing--; queued--; ticks = 0 }
  od
}
active proctype Clock() { do :: d_step { ticks < 9 -> ticks++ } od }
