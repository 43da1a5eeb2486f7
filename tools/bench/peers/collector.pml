/* collector.par for SPIN, step for step. */
byte son[N];
bool black[N];
hidden byte k, n;
active proctype Mutator() {
  byte target, m, steps;
  do
  :: atomic {
       select (m : 0 .. N - 1); select (steps : 0 .. N - 1);
       d_step { for (k : 1 .. steps) { target = son[target] }; son[m] = target; m = 0; steps = 0 }
     }
     d_step { black[target] = 1; target = 0 }
  od
}
active proctype Collector() {
  byte i, counted, before;
start:
  black[0] = 1;
mark:
  if
  :: d_step { i < N -> if :: black[i] -> black[son[i]] = 1 :: else fi; i++ } goto mark
  :: d_step { i == N -> i = 0 }
  fi;
count:
  if
  :: d_step { i < N -> counted = counted + black[i]; i++ } goto count
  :: d_step { i == N && counted != before -> i = 0; before = counted; counted = 0 } goto mark
  :: d_step { i == N && counted == before -> i = 0; before = 0; counted = 0 }
  fi;
sweep:
  if
  :: d_step { i < N -> n = 0; for (k : 1 .. N) { assert(black[i] || n != i); n = son[n] };
       if :: !black[i] -> son[i] = son[0]; son[0] = i :: else fi; black[i] = 0; i++ } goto sweep
  :: d_step { i == N -> i = 0 } goto start
  fi
}
