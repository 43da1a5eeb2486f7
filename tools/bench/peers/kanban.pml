/* kanban.par for SPIN, step for step. */
byte cards[4] = N, busy[4], faulty[4], ready[4];
#define enter(c) cards[c]--; busy[c]++
#define leave(c) ready[c]--; cards[c]++
active [4] proctype Machine() {
  do
  :: d_step { busy[_pid] > 0 -> busy[_pid]--; ready[_pid]++ }
  :: d_step { busy[_pid] > 0 -> busy[_pid]--; faulty[_pid]++ }
  :: d_step { faulty[_pid] > 0 -> faulty[_pid]--; busy[_pid]++ }
  od
}
active proctype Conveyor() {
  do
  :: d_step { cards[0] > 0 -> enter(0) }
  :: d_step { ready[0] > 0 && cards[1] > 0 && cards[2] > 0 -> leave(0); enter(1); enter(2) }
  :: d_step { ready[1] > 0 && ready[2] > 0 && cards[3] > 0 -> leave(1); leave(2); enter(3) }
  :: d_step { ready[3] > 0 -> leave(3) }
  od
}
