/* mcs.par for SPIN, step for step. */
byte last_in, behind[N + 1];
bool locked[N + 1], trying[N + 1];
#define i (_pid + 1)
active [N] proctype Process() {
  byte ahead;
  do ::
  trying[i] = 1;
  behind[i] = 0;
  d_step { ahead = last_in; last_in = i }
  if
  :: d_step { ahead != 0 -> locked[i] = 1 }
     d_step { behind[ahead] = i; ahead = 0 }
     d_step { !locked[i] -> trying[i] = 0 }
  :: d_step { ahead == 0 -> trying[i] = 0 }
  fi;
  if
  :: d_step { last_in == i -> last_in = 0 }
  :: last_in != i -> d_step { behind[i] != 0 -> locked[behind[i]] = 0 }
  fi;
  od
}
ltl NoStarvation { [] (trying[1] -> <> !trying[1]) }
