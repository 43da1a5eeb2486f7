/* pool.par for SPIN, step for step. */
byte link[N], first;
bool taken[N], busy;
hidden byte b;
proctype Client() {
  byte mine;
  do
  :: d_step { !busy -> busy = 1; mine = first }
     d_step { first = link[mine]; busy = 0 }
     d_step { assert(!taken[mine]); taken[mine] = 1 }
     taken[mine] = 0;
     d_step { !busy -> busy = 1; link[mine] = first }
     d_step { first = mine; busy = 0; mine = 0 }
  od
}
init { atomic { for (b : 0 .. N - 1) { link[b] = b + 1 }; for (b : 1 .. N - 2) { run Client() } } }
