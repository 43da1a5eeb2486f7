package backend

import (
	"errors"
	"math/big"
	"strconv"
	"strings"
)

// A sexp is a solver's output: an atom, or a list if atom is empty.
type sexp struct {
	atom string
	list []sexp
}

// deepestList keeps what walks a sexp well inside Go's stack.
const deepestList = 100_000

var errUnfinished = errors.New("it stops half-way")

// parseSexp reads text that must hold exactly one s-expression.
func parseSexp(text string) (sexp, error) {
	var items []sexp
	var opened []int // for each open list, where its items start
	for i := 0; i < len(text); {
		end := tokenEnd(text, i)
		if end < 0 {
			return sexp{}, errUnfinished
		}
		switch text[i] {
		case ' ', '\t', '\r', '\n', ';':
		case '(':
			if opened = append(opened, len(items)); len(opened) > deepestList {
				return sexp{}, errors.New("it is nested too deeply")
			}
		case ')':
			if len(opened) == 0 {
				return sexp{}, errors.New("it has a stray parenthesis")
			}
			start := opened[len(opened)-1]
			list := sexp{list: append([]sexp(nil), items[start:]...)}
			items, opened = append(items[:start], list), opened[:len(opened)-1]
		default:
			items = append(items, sexp{atom: text[i:end]})
		}
		i = end
	}
	switch {
	case len(opened) > 0 || len(items) == 0:
		return sexp{}, errUnfinished
	case len(items) > 1:
		return sexp{}, errors.New("there is more than one answer")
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

// is reports whether x is a list of the given head and that many arguments.
func (x sexp) is(head string, args int) bool { return len(x.list) == args+1 && x.list[0].atom == head }

// number reads a rational constant, or gives nil.
func (x sexp) number() *big.Rat {
	switch {
	case x.is("-", 1):
		if n := x.list[1].number(); n != nil {
			return n.Neg(n)
		}
	case x.is("/", 2):
		if a, b := x.list[1].number(), x.list[2].number(); a != nil && b != nil && b.Sign() != 0 {
			return a.Quo(a, b)
		}
	case x.atom != "" && strings.Trim(x.atom, "0123456789.") == "":
		if n, err := strconv.ParseInt(x.atom, 10, 64); err == nil {
			return new(big.Rat).SetInt64(n)
		}
		if n, ok := new(big.Rat).SetString(x.atom); ok {
			return n
		}
	}
	return nil
}
