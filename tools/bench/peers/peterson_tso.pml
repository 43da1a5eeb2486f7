/* peterson_tso.par for SPIN, step for step, with a channel for each store buffer. No read here can
   meet a queued write of its own process, since each comes after the fence. */
#define TURN 2
bit memory[3];                            /* wants[0], wants[1] and turn */
chan buffer[2] = [4] of { byte, bit };    /* never holds more than 3 */
byte critical;

active [2] proctype Process() {
  do
  :: buffer[_pid] ! _pid, 1;
     buffer[_pid] ! TURN, 1 - _pid;
     empty(buffer[_pid]);
     do
     :: atomic { !memory[1 - _pid]; critical++; assert(critical <= 1) }; break
     :: memory[1 - _pid] ->
        if
        :: atomic { memory[TURN] == _pid; critical++; assert(critical <= 1) }; break
        :: memory[TURN] != _pid -> skip
        fi
     od;
     atomic { buffer[_pid] ! _pid, 0; critical-- }
  od
}

active [2] proctype Memory() {
  byte address;
  bit value;
  do
  :: d_step { buffer[_pid - 2] ? address, value; memory[address] = value; address = 0; value = 0 }
  od
}
