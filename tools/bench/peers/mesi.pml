/* mesi.par for SPIN, step for step. Modes: 0 invalid, 1 shared, 2 exclusive, 3 modified. Requests: 0 idle, 1 read, 2 own. */
byte mode[N], line[N], wants[N], snooped[N], bus, asker, replies, copies, memory, latest;
hidden byte k;
#define i _pid
active [N] proctype Cache() {
  do
  :: d_step { wants[i] == 0 && mode[i] == 0 -> wants[i] = 1 }
  :: d_step { wants[i] == 0 && mode[i] <= 1 -> wants[i] = 2 }
  :: d_step { wants[i] != 0 && bus == 0 -> bus = wants[i]; asker = i }
  :: d_step { bus != 0 && asker != i && !snooped[i] -> snooped[i] = 1; replies++;
       memory = (mode[i] == 3 -> line[i] : memory);
       if :: bus == 2 -> mode[i] = 0; line[i] = 0 :: bus == 1 && mode[i] != 0 -> mode[i] = 1; copies = 1 :: else fi }
  :: d_step { bus != 0 && asker == i && replies == N - 1 -> mode[i] = (copies -> 1 : 2); line[i] = memory; wants[i] = 0;
       for (k : 0 .. N - 1) { snooped[k] = 0 }
       bus = 0; asker = 0; replies = 0; copies = 0 }
  :: d_step { wants[i] == 0 && mode[i] >= 2 -> mode[i] = 3; latest = (latest + 1) % 3; line[i] = latest }
  :: d_step { wants[i] == 0 && mode[i] != 0 -> assert(line[i] == latest);
       memory = (mode[i] == 3 -> line[i] : memory); mode[i] = 0; line[i] = 0 }
  od
}
