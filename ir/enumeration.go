package ir

// Ord is the place of an enumerated value in its declaration, from 0.
func Ord(t *Term) *Term {
	return byCases(t, len(t.Type.Values), t.Type.Value, func(i int) *Term { return Number(int64(i)) })
}

// Enumerated undoes Ord, for a number that is the place of a value of t.
func Enumerated(t *Type, place *Term) *Term {
	return byCases(place, len(t.Values), func(i int) *Term { return Number(int64(i)) }, t.Value)
}

// shifted is the enumerated value some places on from t, where there is one.
func shifted(t *Term, places int) *Term {
	n := len(t.Type.Values)
	return byCases(t, n, t.Type.Value, func(i int) *Term { return t.Type.Value(max(min(i+places, n-1), 0)) })
}

// byCases is result(i) for the i below n at which t is key(i).
func byCases(t *Term, n int, key, result func(i int) *Term) *Term {
	chosen := result(n - 1)
	for i := n - 2; i >= 0; i-- {
		chosen = Ite(Eq(t, key(i)), result(i), chosen)
	}
	return chosen
}
