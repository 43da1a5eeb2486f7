/* probe.par for SPIN, step for step. `working` counts the busy machines. It holds without fairness. */
bool busy[N] = 1, black[N], stained = 1, announced;
byte holder, working = N;
#define wake(j) d_step { j < N && busy[_pid] && !busy[j % N] -> busy[j % N] = 1; working++; black[_pid] = black[_pid] || j > _pid }
active [N] proctype Work() {
  do
  :: d_step { busy[_pid] -> busy[_pid] = 0; working-- }
  :: wake(0) :: wake(1) :: wake(2) :: wake(3) :: wake(4) :: wake(5) :: wake(6) :: wake(7) :: wake(8)
  od
}
active proctype Probe() {
  do
  :: d_step { holder == 0 && (stained || black[0]) -> holder = N - 1; stained = 0; black[0] = 0 }
  :: d_step { holder > 0 && !busy[holder] -> stained = stained || black[holder]; black[holder] = 0; holder-- }
  :: d_step { holder == 0 && !stained && !black[0] && !busy[0] && !announced -> announced = 1 }
  od
}
ltl Announces { [] (working == 0 -> <> announced) }
