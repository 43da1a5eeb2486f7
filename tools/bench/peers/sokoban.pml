/* sokoban.par for SPIN, step for step. */
bool box[N * N], cornered;
byte keeper;
inline walk(room, by) {
  d_step { room >= 1 && (!box[keeper + by] || room >= 2 && !box[keeper + 2 * by]) ->
    if :: box[keeper + by] -> box[keeper + by] = 0; box[keeper + 2 * by] = 1 :: else fi;
    keeper = keeper + by; cornered = cornered || box[0]; assert(!cornered || box[0]) }
}
active proctype Keeper() {
  d_step { box[N + 1] = 1; box[2 * N + 2] = 1; box[2 * N + 3] = 1 }
  do
  :: walk((keeper % N), (-1))
  :: walk((N - 1 - keeper % N), 1)
  :: walk((keeper / N), (-N))
  :: walk((N - 1 - keeper / N), N)
  od
}
