/* dijkstra.par for SPIN. The first state is chosen in one atomic step. It holds without fairness. */
byte x[N];
bool ready, level;
hidden byte k;
inline look() { k = 1; do :: k < N && x[k] == x[0] -> k++ :: else -> break od; level = k == N }
active [N] proctype Machine() {
  do
  :: d_step { ready && _pid == 0 && x[0] == x[N - 1] -> x[0] = (x[0] + 1) % N; look() }
  :: d_step { ready && _pid > 0 && x[_pid] != x[_pid - 1] -> x[_pid] = x[_pid - 1]; look() }
  od
}
active proctype Start() {
  byte j;
  atomic {
    do :: j < N && x[j] < N - 1 -> x[j]++ :: j < N -> j++ :: j == N -> break od;
    d_step { look(); ready = 1 }
  }
}
ltl Stabilises { <> level }
