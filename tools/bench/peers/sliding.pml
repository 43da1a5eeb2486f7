/* sliding.par for SPIN, step for step. */
byte tile[2 * N], hole;
hidden byte c;
inline slide(to) {
  tile[hole] = tile[to]; hole = to; tile[hole] = 0;
  if :: tile[1] == 2 && tile[2] == 1 -> c = 3; do :: c < 2 * N && tile[c] == c -> c++ :: else -> break od; assert(c < 2 * N) :: else fi
}
active proctype Play() {
  d_step { for (c : 0 .. 2 * N - 1) { tile[c] = c }; skip }
  do
  :: d_step { hole % N > 0 -> slide(hole - 1) }
  :: d_step { hole % N < N - 1 -> slide(hole + 1) }
  :: d_step { slide((hole + N) % (2 * N)) }
  od
}
