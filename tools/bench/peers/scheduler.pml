/* scheduler.par for SPIN, step for step. It holds without fairness. */
byte turn, running[N];
active [N] proctype Cycler() {
  do
  :: d_step { turn == _pid -> running[_pid] = 1; turn = (_pid + 1) % N }
     running[_pid] = 2;
     running[_pid] = 0
  od
}
ltl Restarts { [] <> (running[0] == 1) }
