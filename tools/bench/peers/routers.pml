/* routers.par for SPIN, step for step. */
chan link[N] = [2] of { byte };
#define next ((_pid + 1) % N)
active [N] proctype Router() {
  byte to;
  do
  :: d_step { len(link[next]) == 0 -> link[next] ! (_pid + 2) % N }
  :: d_step { len(link[next]) == 0 -> link[next] ! (_pid + 3) % N }
  :: link[_pid] ? eval(_pid)
  :: d_step { len(link[_pid]) > 0 && !(link[_pid] ? [eval(_pid)]) && len(link[next]) < 2 -> link[_pid] ? to; link[next] ! to; to = 0 }
  od
}
