package smtlib

import (
	"fmt"
	"io"
	"strconv"
	"strings"
)

// A Tidier writes the text of scripts for people: in indented lines, and with a number on a name
// only where another of that name is in scope.
type Tidier struct {
	out     io.Writer
	renamed map[string]string // by the name in the script
	taken   map[string]bool   // the new names in scope
	order   []string          // the script's names in scope
	pushed  []int             // how many of them there were at each push
}

// NewTidier begins a file.
func NewTidier(out io.Writer) *Tidier {
	return &Tidier{out: out, renamed: map[string]string{}, taken: map[string]bool{}}
}

// Put writes some whole commands and comments.
func (t *Tidier) Put(script []byte) error {
	var p indenter
	for text := string(script); text != ""; {
		end := itemEnd(text)
		switch item := text[:end]; item[0] {
		case '\n':
			p.newLine(0)
		case ';':
			p.comment(item)
		default:
			command, err := ParseSexp(item)
			if err != nil {
				return fmt.Errorf("cannot lay out a formula: %w", err)
			}
			t.command(command)
			p.sexp(command)
		}
		text = text[end:]
	}
	_, err := t.out.Write(p.text)
	return err
}

// itemEnd is where the first command, comment or line break of a text ends.
func itemEnd(text string) int {
	depth := 0
	for i := 0; i < len(text); {
		switch text[i] {
		case '(':
			depth++
		case ')':
			depth--
		}
		i = tokenEnd(text, i)
		if i < 0 {
			break
		}
		if depth == 0 {
			return i
		}
	}
	return len(text)
}

// command renames in place.
func (t *Tidier) command(x Sexp) {
	switch {
	case x.Is("push", 1):
		t.pushed = append(t.pushed, len(t.order))
	case x.Is("pop", 1):
		t.forgetFrom(t.pushed[len(t.pushed)-1])
		t.pushed = t.pushed[:len(t.pushed)-1]
	case x.Is("declare-fun", 3):
		t.declare(&x.List[1])
	case x.Is("define-fun", 4):
		t.bind(x.List[2], &x.List[4])
		t.declare(&x.List[1])
	default:
		t.term(&x)
	}
}

func (t *Tidier) term(x *Sexp) {
	if x.Is("forall", 2) || x.Is("exists", 2) {
		t.bind(x.List[1], &x.List[2])
		return
	}
	if name, ok := t.renamed[x.Atom]; ok {
		x.Atom = name
	}
	for i := range x.List {
		t.term(&x.List[i])
	}
}

func (t *Tidier) bind(vars Sexp, body *Sexp) {
	outer := len(t.order)
	for _, v := range vars.List {
		t.declare(&v.List[0])
	}
	t.term(body)
	t.forgetFrom(outer)
}

// declare gives a name its shortest form that is free. No name of a script has a tilde, so no new one is also an old one.
func (t *Tidier) declare(x *Sexp) {
	if name, inScope := t.renamed[x.Atom]; inScope {
		x.Atom = name
		return
	}
	base, _, _ := strings.Cut(x.Atom, "!")
	name := base
	for n := 2; t.taken[name]; n++ {
		name = base + "~" + strconv.Itoa(n)
	}
	t.renamed[x.Atom], t.taken[name], t.order = name, true, append(t.order, x.Atom)
	x.Atom = name
}

func (t *Tidier) forgetFrom(first int) {
	for _, old := range t.order[first:] {
		delete(t.taken, t.renamed[old])
		delete(t.renamed, old)
	}
	t.order = t.order[:first]
}
