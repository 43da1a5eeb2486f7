/* lift.par for SPIN, step for step. */
bool hall[N], cabin[N], up = 1;
byte level, target, phase, door;
active [N] proctype Buttons() {
  do
  :: d_step { !hall[_pid] -> hall[_pid] = 1 }
  :: d_step { !cabin[_pid] && door == 2 -> cabin[_pid] = 1 }
  od
}
active proctype Door() {
  do
  :: d_step { door == 1 -> door = 2 }
  :: d_step { door == 2 -> door = 3 }
  :: d_step { door == 3 -> door = 2 }
  :: d_step { door == 3 -> door = 0 }
  od
}
active proctype Controller() {
  do
  :: d_step { phase == 0 && door == 0 -> target = level; phase = 1 }
  :: d_step { phase == 1 && (hall[target] || cabin[target]) -> phase = 2 }
  :: d_step { phase == 1 && !hall[target] && !cabin[target] ->
       if :: target == (up -> N - 1 : 0) -> up = !up :: else -> target = (up -> target + 1 : target - 1) fi }
  :: d_step { phase == 2 && level != target -> assert(door == 0); level = (level < target -> level + 1 : level - 1) }
  :: d_step { phase == 2 && level == target -> door = 1; phase = 3 }
  :: d_step { phase == 3 && door != 1 -> hall[level] = 0; cabin[level] = 0; phase = 0 }
  od
}
