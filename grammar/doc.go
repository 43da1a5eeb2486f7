// Package grammar is the lexer and parser that ANTLR generates from Par.g4. The generated code is
// committed, so ANTLR and Java are needed only after a change to the grammar. Only the front end
// imports this package.
package grammar

//go:generate sh generate.sh
