#!/bin/sh
# Regenerates the lexer and parser. ANTLR names the generator, version 4.13.2.
set -eu
cd "$(dirname "$0")"
out=$(mktemp -d)
trap 'rm -r "$out"' EXIT

"${ANTLR:-antlr4}" -Dlanguage=Go -encoding UTF-8 -package grammar -no-listener -Werror -o "$out" Par.g4

# go vet rejects the unreachable `goto` that ends each rule. A label that no jump is left for
# would not compile, so the jump moves to just before its label.
for file in par_lexer.go par_parser.go; do
	sed -e '/goto errorExit \/\/ Trick/d' \
		-e 's/^errorExit:$/goto errorExit\
errorExit:/' "$out/$file" | gofmt >"$file"
done
