package affine

import (
	"math"
	"math/bits"
)

// A Residue is a rational number modulo a large prime. Elimination on residues never overflows,
// and small fractions can be told from their residues afterwards.
type Residue uint64

const prime = 1<<61 - 1

// Of is the residue of a whole number, or of the simplest fraction that rounds to x.
func Of(x float64) Residue {
	if x == math.Trunc(x) {
		return whole(int64(x))
	}
	const tolerance, largest = 1e-13, 1 << 40
	p, q, lastP, lastQ := math.Floor(x), 1.0, 1.0, 0.0
	for rest := x - p; math.Abs(p/q-x) > tolerance*max(1, math.Abs(x)) && q < largest; {
		digit := math.Floor(1 / rest)
		rest = 1/rest - digit
		p, q, lastP, lastQ = digit*p+lastP, digit*q+lastQ, p, q
	}
	return whole(int64(p)).times(whole(int64(q)).inverse())
}

func whole(n int64) Residue {
	if n %= prime; n < 0 {
		n += prime
	}
	return Residue(n)
}

func (a Residue) plus(b Residue) Residue {
	if a += b; a >= prime {
		a -= prime
	}
	return a
}

// Negated is -a.
func (a Residue) Negated() Residue { return (prime - a) % prime }

func (a Residue) times(b Residue) Residue {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	return Residue(lo & prime).plus(Residue(hi<<3|lo>>61) % prime)
}

func (a Residue) inverse() Residue {
	if a == 1 || a == prime-1 {
		return a
	}
	result := Residue(1)
	for exponent := prime - 2; exponent > 0; exponent, a = exponent>>1, a.times(a) {
		if exponent&1 == 1 {
			result = result.times(a)
		}
	}
	return result
}

// fraction is a fraction with this residue whose numerator has at most 40 bits. Its denominator is
// small unless there is no simple one.
func (a Residue) fraction() (numerator, denominator int64) {
	const largest = 1 << 40
	r0, r1, t0, t1 := int64(prime), int64(a), int64(0), int64(1)
	for r1 > largest {
		q := r0 / r1
		r0, r1, t0, t1 = r1, r0-q*r1, t1, t0-q*t1
	}
	if t1 < 0 {
		return -r1, -t1
	}
	return r1, t1
}

// scatter gives a residue that depends on i in no way that an equation could exploit.
func scatter(i int) Residue {
	x := uint64(i+1) * 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return Residue((x ^ x>>31) % prime)
}
