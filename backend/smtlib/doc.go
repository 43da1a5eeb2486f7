// Package smtlib encodes simplified terms in SMT-LIB. It gives scripts, among them those of sequents
// (WriteVC), and reads a solver's model back as terms.
//
// The encoding may add models but never loses one, so unsat can be trusted and sat is only a lead.
package smtlib
