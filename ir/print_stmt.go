package ir

// StmtString is a statement in source syntax, on one line, cut short with "..." if it is very long.
func StmtString(s Stmt) string {
	var p printer
	p.stmt(s)
	return p.text()
}

// Direction is the word between the bounds, with its spaces.
func (s *For) Direction() string {
	if s.Down {
		return " downto "
	}
	return " to "
}

// compound prints a statement in a form that can stand in a formula.
func (p *printer) compound(s Stmt) {
	switch s.(type) {
	case *Block, *Cobegin, *Choose, *Pick, *Invoke:
		p.stmt(s)
	default:
		p.enclosed("begin ", s)
	}
}

func (p *printer) enclosed(opening string, s Stmt) {
	p.write(opening)
	p.sequence(s)
	p.write(" end")
}

// sequence prints a statement where several may stand.
func (p *printer) sequence(s Stmt) {
	switch s := s.(type) {
	case *Block:
		for i, part := range s.Stmts {
			if i > 0 {
				p.write("; ")
			}
			p.stmt(part)
		}
	case *Let:
		p.write("var ", s.Var.Name, ": ", s.Var.Type.String(), " = ")
		p.values([]*Term{s.Value})
		p.write(" in ")
		p.sequence(s.Body)
	case *Receive:
		p.write("var ", s.Var.Name, " = ")
		p.stmt(s.Call)
		p.write(" in ")
		p.sequence(s.Body)
	default:
		p.stmt(s)
	}
}

func (p *printer) values(values []*Term) {
	for i, v := range values {
		if i > 0 {
			p.write(", ")
		}
		if v == nil {
			p.write("?")
		} else {
			p.term(v, levelBinder)
		}
	}
}

func (p *printer) between(before string, t *Term, after string) {
	p.write(before)
	p.term(t, levelBinder)
	p.write(after)
}

func (p *printer) branches(opening, separator, closing string, branches []Branch) {
	p.write(opening)
	for i, b := range branches {
		if i > 0 {
			p.write(separator)
		}
		if b.Each != nil {
			p.write("each ", b.Each.Name, ": ", b.Each.Type.String(), " do ")
		}
		p.sequence(b.Body)
	}
	p.write(closing)
}

func (p *printer) loop(h Hints, body Stmt) {
	for _, c := range h.Invariants {
		p.between(" invariant ", c.Term, "")
	}
	if len(h.Decreases) > 0 {
		p.write(" decreases ")
		p.values(Map(h.Decreases, func(c Clause) *Term { return c.Term }))
	}
	p.write(" do ")
	p.stmt(body)
}

func (p *printer) conditional(s *If) {
	p.between("if ", s.Cond, " then ")
	if b, ok := s.Else.(*Block); ok && len(b.Stmts) == 0 {
		p.stmt(s.Then)
		return
	}
	switch s.Then.(type) {
	case *If, *While, *For, *ForEach, *Catch, *Label, *Place: // it could end in an `if` that would take the `else`
		p.compound(s.Then)
	default:
		p.stmt(s.Then)
	}
	p.write(" else ")
	p.stmt(s.Else)
}

func (p *printer) stmt(s Stmt) {
	if p.full() {
		return
	}
	switch s := s.(type) {
	case *Skip:
		p.skip(s)
	case *Assign:
		p.values(s.Places)
		p.write(" := ")
		p.values(s.Values)
	case *Await:
		p.between("await ", s.Cond, "")
	case *Assert:
		p.between("assert ", s.Cond, "")
	case *Spec:
		p.between("spec ", s.Formula, "")
	case *Block, *Let, *Receive:
		p.enclosed("begin ", s)
	case *If:
		p.conditional(s)
	case *While:
		p.between("while ", s.Cond, "")
		p.loop(s.Hints, s.Body)
	case *For:
		p.between("for "+s.Var.Name+" := ", s.From, s.Direction())
		p.term(s.To, levelBinder)
		p.loop(s.Hints, s.Body)
	case *ForEach:
		p.between("for "+s.Var.Name+" in ", s.In, "")
		p.loop(s.Hints, s.Body)
	case *Pick:
		p.between("choose each "+s.Var.Name+" in ", s.In, " do ")
		p.enclosed("", s.Body)
	case *Exit:
		p.write(s.Kind.String())
		if s.Value != nil {
			p.between(" ", s.Value, "")
		}
	case *Catch:
		p.stmt(s.Body)
	case *Atomic:
		p.enclosed("atomic ", s.Body)
	case *Place:
		p.write(s.Site.Name, ": ")
		p.stmt(s.Body)
	case *Label:
		p.write(s.Flag.Name, ": ")
		p.stmt(s.Body)
	case *Invoke:
		p.write(s.Proc.Name)
		if len(s.Args) > 0 {
			p.write("(")
			p.values(s.Args)
			p.write(")")
		}
	case *Cobegin:
		p.branches(s.Fairness.Keyword()+" ", " || ", " coend", s.Branches)
	case *Choose:
		p.branches("choose ", " [] ", " end", s.Options)
	}
}
