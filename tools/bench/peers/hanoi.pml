/* hanoi.par for SPIN, step for step. */
byte disc[3 * N], height[3];
hidden byte k;
#define top(p) disc[p * N + height[p] - 1]
inline move(a, b) {
  d_step { height[a] > 0 && (height[b] == 0 || top(a) < top(b)) ->
    disc[b * N + height[b]] = top(a); top(a) = 0; height[a]--; height[b]++;
    assert(height[2] <= 1 || disc[2 * N] > disc[2 * N + 1]) }
}
active proctype Play() {
  d_step { for (k : 0 .. N - 1) { disc[k] = N - k }; height[0] = N }
  do :: move(0, 1) :: move(0, 2) :: move(1, 0) :: move(1, 2) :: move(2, 0) :: move(2, 1) od
}
