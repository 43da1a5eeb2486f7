package smtlib

import (
	"errors"
	"math/big"
	"strconv"
	"strings"
)

// A Sexp is a solver's output: an atom, or a list if atom is empty.
type Sexp struct {
	Atom string
	List []Sexp
}

// deepestList keeps what walks a sexp well inside Go's stack.
const deepestList = 100_000

var errUnfinished = errors.New("it stops half-way")

// ParseSexp reads text that must hold exactly one s-expression.
func ParseSexp(text string) (Sexp, error) {
	var items []Sexp
	var opened []int // for each open list, where its items start
	for i := 0; i < len(text); {
		end := tokenEnd(text, i)
		if end < 0 {
			return Sexp{}, errUnfinished
		}
		switch text[i] {
		case ' ', '\t', '\r', '\n', ';':
		case '(':
			opened = append(opened, len(items))
			if len(opened) > deepestList {
				return Sexp{}, errors.New("it is nested too deeply")
			}
		case ')':
			if len(opened) == 0 {
				return Sexp{}, errors.New("it has a stray parenthesis")
			}
			start := opened[len(opened)-1]
			list := Sexp{List: append([]Sexp(nil), items[start:]...)}
			items, opened = append(items[:start], list), opened[:len(opened)-1]
		default:
			items = append(items, Sexp{Atom: text[i:end]})
		}
		i = end
	}
	switch {
	case len(opened) > 0 || len(items) == 0:
		return Sexp{}, errUnfinished
	case len(items) > 1:
		return Sexp{}, errors.New("there is more than one answer")
	}
	return items[0], nil
}

// tokenEnd is where the token, space or comment that starts at i ends, or -1 if it never does.
func tokenEnd(text string, i int) int {
	switch c := text[i]; c {
	case ' ', '\t', '\r', '\n', '(', ')':
		return i + 1
	case ';':
		line, _, _ := strings.Cut(text[i:], "\n")
		return i + len(line)
	case '"', '|':
		for j := i + 1; j < len(text); j++ {
			if text[j] == c {
				if c == '|' || !strings.HasPrefix(text[j+1:], `"`) {
					return j + 1
				}
				j++
			}
		}
		return -1
	}
	for i++; i < len(text); i++ {
		switch text[i] {
		case ' ', '\t', '\r', '\n', '(', ')', ';', '"', '|':
			return i
		}
	}
	return i
}

// Is reports whether x is a list of the given head and that many arguments.
func (x Sexp) Is(head string, args int) bool { return len(x.List) == args+1 && x.List[0].Atom == head }

// Number reads a rational constant, or gives nil.
func (x Sexp) Number() *big.Rat {
	switch {
	case x.Is("-", 1):
		if n := x.List[1].Number(); n != nil {
			return n.Neg(n)
		}
	case x.Is("/", 2):
		if a, b := x.List[1].Number(), x.List[2].Number(); a != nil && b != nil && b.Sign() != 0 {
			return a.Quo(a, b)
		}
	case x.Atom != "" && strings.Trim(x.Atom, "0123456789.") == "":
		if n, err := strconv.ParseInt(x.Atom, 10, 64); err == nil {
			return new(big.Rat).SetInt64(n)
		}
		if n, ok := new(big.Rat).SetString(x.Atom); ok {
			return n
		}
	}
	return nil
}
