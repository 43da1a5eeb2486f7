/* chain.par for SPIN, step for step, with the hints for its partial-order reduction. */
chan requests = [2] of { byte };
chan link1 = [2] of { byte, byte };
chan link2 = [2] of { byte, byte };
chan acks[N] = [1] of { byte };
byte stored;
active [N] proctype Client() {
  byte mine;
  chan own = acks[_pid];
  xr own;
  requests ! _pid; own ? mine; d_step { assert(stored >= mine); mine = 0 }
  requests ! _pid; own ? mine; d_step { assert(stored >= mine); mine = 0 }
}
active proctype First() {
  byte client, latest;
  xr requests; xs link1;
end:
  do :: d_step { requests ? client; latest++ }; link1 ! client, latest od
}
active proctype Middle() {
  byte client, version;
  xr link1; xs link2;
end:
  do :: link1 ? client, version; link2 ! client, version od
}
active proctype Final() {
  byte client;
  xr link2;
end:
  do :: link2 ? client, stored; acks[client] ! stored od
}
