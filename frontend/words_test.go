package frontend

import (
	"os"
	"regexp"
	"testing"

	"github.com/parvc/parvc/frontend/syntax"
)

// The reference and the editors' colouring list the words of the language, and must not fall behind.
func TestEveryWordIsDocumentedAndColoured(t *testing.T) {
	contents := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	words := map[string]bool{}
	for _, m := range regexp.MustCompile(`'([a-z]+)'`).FindAllStringSubmatch(contents("../grammar/Par.g4"), -1) {
		words[m[1]] = true
	}
	if !words["cobegin"] {
		t.Fatal("the keywords were not found")
	}
	for word := range syntax.Unreserved {
		words[word] = true
	}
	for name := range predeclared() {
		words[name] = true
	}
	for path, edges := range map[string]string{
		"../docs/language.md":                            "[` ]",
		"../editors/vscode/syntaxes/par.tmLanguage.json": "[(|)]",
		"../editors/vim/syntax/par.vim":                  "[(|) \n]",
	} {
		text := contents(path)
		for word := range words {
			if !regexp.MustCompile(edges + word + edges).MatchString(text) {
				t.Errorf("%s lacks %s", path, word)
			}
		}
	}
}
