// Code generated from Par.g4 by ANTLR 4.13.2. DO NOT EDIT.

package grammar // Par
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type ParParser struct {
	*antlr.BaseParser
}

var ParParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func parParserInit() {
	staticData := &ParParserStaticData
	staticData.LiteralNames = []string{
		"", "", "", "", "", "", "", "", "", "'array'", "'assert'", "'atomic'",
		"'await'", "'await+'", "'axiom'", "'begin'", "'choose'", "'chop'", "'cobegin'",
		"'coend'", "'const'", "'decreases'", "'define'", "'div'", "'do'", "'each'",
		"'else'", "'end'", "'ensures'", "'external'", "'for'", "'function'",
		"'given'", "'hide'", "'if'", "'if+'", "'in'", "'invariant'", "'leadsto'",
		"'of'", "'procedure'", "'record'", "'run'", "'seq'", "'show'", "'spec'",
		"'then'", "'theorem'", "'to'", "'type'", "'unless'", "'until'", "'using'",
		"'var'", "'while'", "'while+'", "", "", "", "", "", "", "", "':='",
		"'[]'", "')'", "']'", "':'", "'::'", "','", "'.'", "'..'", "'='", "'=='",
		"'>'", "'<'", "'-'", "'('", "'['", "'+'", "'?'", "';'", "'/'", "'*'",
	}
	staticData.SymbolicNames = []string{
		"", "Always", "And", "Eventually", "Exists", "Forall", "Mod", "Not",
		"Or", "Array", "Assert", "Atomic", "Await", "AwaitStep", "Axiom", "Begin",
		"Choose", "Chop", "Cobegin", "Coend", "Const", "Decreases", "Define",
		"Div", "Do", "Each", "Else", "End", "EnsuresWord", "External", "For",
		"Function", "Given", "Hide", "If", "IfStep", "In", "Invariant", "LeadsTo",
		"Of", "Procedure", "Record", "Run", "Seq", "Show", "Spec", "Then", "Theorem",
		"To", "Type", "Unless", "Until", "Using", "Var", "While", "WhileStep",
		"Bars", "Ge", "Iff", "Implies", "Le", "Ne", "Prime", "Becomes", "Box",
		"Close", "CloseIndex", "Colon", "Colons", "Comma", "Dot", "Dots", "Eq",
		"EqEq", "Gt", "Lt", "Minus", "Open", "OpenIndex", "Plus", "Query", "Semicolon",
		"Slash", "Times", "Number", "Name", "Comment", "Space", "Stray",
	}
	staticData.RuleNames = []string{
		"file", "decl", "constant", "typeDef", "vars", "variable", "params",
		"param", "group", "names", "ensures", "clause", "hint", "typ", "stmts",
		"scope", "local", "stmt", "compound", "block", "branch", "place", "selector",
		"value", "arguments", "exprs", "expr", "sum", "operand",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 88, 544, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 1, 0, 5, 0, 60, 8, 0, 10, 0, 12, 0,
		63, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 5, 1, 69, 8, 1, 10, 1, 12, 1, 72, 9,
		1, 1, 1, 1, 1, 5, 1, 76, 8, 1, 10, 1, 12, 1, 79, 9, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 3, 1, 85, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 93, 8,
		1, 3, 1, 95, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 102, 8, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 115,
		8, 1, 1, 1, 1, 1, 5, 1, 119, 8, 1, 10, 1, 12, 1, 122, 9, 1, 1, 1, 1, 1,
		3, 1, 126, 8, 1, 1, 1, 3, 1, 129, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 135,
		8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 141, 8, 1, 10, 1, 12, 1, 144, 9, 1,
		3, 1, 146, 8, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 155, 8,
		2, 3, 2, 157, 8, 2, 1, 2, 1, 2, 1, 3, 1, 3, 1, 3, 3, 3, 164, 8, 3, 1, 3,
		1, 3, 1, 4, 1, 4, 5, 4, 170, 8, 4, 10, 4, 12, 4, 173, 9, 4, 1, 5, 1, 5,
		1, 5, 1, 5, 1, 5, 3, 5, 180, 8, 5, 1, 5, 1, 5, 1, 6, 1, 6, 1, 6, 1, 6,
		5, 6, 188, 8, 6, 10, 6, 12, 6, 191, 9, 6, 3, 6, 193, 8, 6, 1, 6, 1, 6,
		1, 7, 3, 7, 198, 8, 7, 1, 7, 1, 7, 1, 8, 1, 8, 1, 8, 1, 8, 1, 9, 1, 9,
		1, 9, 5, 9, 209, 8, 9, 10, 9, 12, 9, 212, 9, 9, 1, 10, 1, 10, 1, 10, 1,
		10, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 3, 11,
		227, 8, 11, 1, 12, 1, 12, 1, 12, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1,
		13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13,
		1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 5, 13, 255, 8, 13, 10,
		13, 12, 13, 258, 9, 13, 1, 13, 3, 13, 261, 8, 13, 1, 13, 1, 13, 3, 13,
		265, 8, 13, 1, 14, 5, 14, 268, 8, 14, 10, 14, 12, 14, 271, 9, 14, 1, 14,
		3, 14, 274, 8, 14, 1, 14, 1, 14, 5, 14, 278, 8, 14, 10, 14, 12, 14, 281,
		9, 14, 1, 14, 3, 14, 284, 8, 14, 5, 14, 286, 8, 14, 10, 14, 12, 14, 289,
		9, 14, 1, 15, 1, 15, 1, 15, 1, 15, 5, 15, 295, 8, 15, 10, 15, 12, 15, 298,
		9, 15, 1, 15, 1, 15, 1, 16, 1, 16, 1, 16, 3, 16, 305, 8, 16, 1, 16, 1,
		16, 1, 16, 1, 17, 1, 17, 1, 17, 5, 17, 313, 8, 17, 10, 17, 12, 17, 316,
		9, 17, 1, 17, 1, 17, 1, 17, 1, 17, 5, 17, 322, 8, 17, 10, 17, 12, 17, 325,
		9, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 3, 17, 335,
		8, 17, 1, 17, 1, 17, 1, 17, 5, 17, 340, 8, 17, 10, 17, 12, 17, 343, 9,
		17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17,
		5, 17, 355, 8, 17, 10, 17, 12, 17, 358, 9, 17, 1, 17, 1, 17, 1, 17, 1,
		17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 3, 17, 372,
		8, 17, 1, 17, 3, 17, 375, 8, 17, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 5,
		18, 382, 8, 18, 10, 18, 12, 18, 385, 9, 18, 1, 18, 1, 18, 1, 18, 1, 18,
		1, 18, 1, 18, 5, 18, 393, 8, 18, 10, 18, 12, 18, 396, 9, 18, 1, 18, 1,
		18, 3, 18, 400, 8, 18, 1, 19, 1, 19, 1, 19, 1, 19, 1, 20, 1, 20, 1, 20,
		1, 20, 1, 20, 1, 20, 3, 20, 412, 8, 20, 1, 20, 1, 20, 1, 21, 1, 21, 5,
		21, 418, 8, 21, 10, 21, 12, 21, 421, 9, 21, 1, 22, 1, 22, 1, 22, 1, 22,
		1, 22, 1, 22, 3, 22, 429, 8, 22, 1, 23, 1, 23, 3, 23, 433, 8, 23, 1, 24,
		1, 24, 3, 24, 437, 8, 24, 1, 24, 1, 24, 1, 25, 1, 25, 1, 25, 5, 25, 444,
		8, 25, 10, 25, 12, 25, 447, 9, 25, 1, 26, 1, 26, 1, 26, 1, 26, 3, 26, 453,
		8, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1,
		26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26,
		1, 26, 5, 26, 476, 8, 26, 10, 26, 12, 26, 479, 9, 26, 1, 27, 1, 27, 1,
		27, 1, 27, 5, 27, 485, 8, 27, 10, 27, 12, 27, 488, 9, 27, 1, 27, 1, 27,
		3, 27, 492, 8, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 5, 27, 500,
		8, 27, 10, 27, 12, 27, 503, 9, 27, 1, 28, 1, 28, 1, 28, 3, 28, 508, 8,
		28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 3, 28, 516, 8, 28, 1, 28,
		1, 28, 3, 28, 520, 8, 28, 1, 28, 1, 28, 1, 28, 1, 28, 5, 28, 526, 8, 28,
		10, 28, 12, 28, 529, 9, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1,
		28, 1, 28, 1, 28, 1, 28, 1, 28, 3, 28, 542, 8, 28, 1, 28, 0, 2, 52, 54,
		29, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34,
		36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 0, 12, 2, 0, 21, 21, 37, 37,
		2, 0, 63, 63, 72, 72, 3, 0, 10, 10, 12, 13, 45, 45, 1, 0, 34, 35, 1, 0,
		54, 55, 3, 0, 1, 1, 3, 3, 7, 7, 3, 0, 57, 57, 60, 61, 72, 75, 1, 0, 50,
		51, 2, 0, 38, 38, 58, 58, 3, 0, 6, 6, 23, 23, 82, 83, 2, 0, 76, 76, 79,
		79, 2, 0, 4, 5, 33, 33, 608, 0, 61, 1, 0, 0, 0, 2, 145, 1, 0, 0, 0, 4,
		147, 1, 0, 0, 0, 6, 160, 1, 0, 0, 0, 8, 167, 1, 0, 0, 0, 10, 174, 1, 0,
		0, 0, 12, 183, 1, 0, 0, 0, 14, 197, 1, 0, 0, 0, 16, 201, 1, 0, 0, 0, 18,
		205, 1, 0, 0, 0, 20, 213, 1, 0, 0, 0, 22, 226, 1, 0, 0, 0, 24, 228, 1,
		0, 0, 0, 26, 264, 1, 0, 0, 0, 28, 269, 1, 0, 0, 0, 30, 290, 1, 0, 0, 0,
		32, 301, 1, 0, 0, 0, 34, 374, 1, 0, 0, 0, 36, 399, 1, 0, 0, 0, 38, 401,
		1, 0, 0, 0, 40, 411, 1, 0, 0, 0, 42, 415, 1, 0, 0, 0, 44, 428, 1, 0, 0,
		0, 46, 432, 1, 0, 0, 0, 48, 434, 1, 0, 0, 0, 50, 440, 1, 0, 0, 0, 52, 452,
		1, 0, 0, 0, 54, 491, 1, 0, 0, 0, 56, 541, 1, 0, 0, 0, 58, 60, 3, 2, 1,
		0, 59, 58, 1, 0, 0, 0, 60, 63, 1, 0, 0, 0, 61, 59, 1, 0, 0, 0, 61, 62,
		1, 0, 0, 0, 62, 64, 1, 0, 0, 0, 63, 61, 1, 0, 0, 0, 64, 65, 5, 0, 0, 1,
		65, 1, 1, 0, 0, 0, 66, 70, 5, 20, 0, 0, 67, 69, 3, 4, 2, 0, 68, 67, 1,
		0, 0, 0, 69, 72, 1, 0, 0, 0, 70, 68, 1, 0, 0, 0, 70, 71, 1, 0, 0, 0, 71,
		146, 1, 0, 0, 0, 72, 70, 1, 0, 0, 0, 73, 77, 5, 49, 0, 0, 74, 76, 3, 6,
		3, 0, 75, 74, 1, 0, 0, 0, 76, 79, 1, 0, 0, 0, 77, 75, 1, 0, 0, 0, 77, 78,
		1, 0, 0, 0, 78, 146, 1, 0, 0, 0, 79, 77, 1, 0, 0, 0, 80, 146, 3, 8, 4,
		0, 81, 82, 5, 31, 0, 0, 82, 84, 5, 85, 0, 0, 83, 85, 3, 12, 6, 0, 84, 83,
		1, 0, 0, 0, 84, 85, 1, 0, 0, 0, 85, 86, 1, 0, 0, 0, 86, 87, 5, 67, 0, 0,
		87, 94, 3, 26, 13, 0, 88, 89, 5, 72, 0, 0, 89, 92, 3, 52, 26, 0, 90, 91,
		5, 21, 0, 0, 91, 93, 3, 50, 25, 0, 92, 90, 1, 0, 0, 0, 92, 93, 1, 0, 0,
		0, 93, 95, 1, 0, 0, 0, 94, 88, 1, 0, 0, 0, 94, 95, 1, 0, 0, 0, 95, 96,
		1, 0, 0, 0, 96, 97, 5, 81, 0, 0, 97, 146, 1, 0, 0, 0, 98, 99, 5, 22, 0,
		0, 99, 101, 5, 85, 0, 0, 100, 102, 3, 12, 6, 0, 101, 100, 1, 0, 0, 0, 101,
		102, 1, 0, 0, 0, 102, 103, 1, 0, 0, 0, 103, 104, 5, 72, 0, 0, 104, 105,
		3, 52, 26, 0, 105, 106, 5, 81, 0, 0, 106, 146, 1, 0, 0, 0, 107, 108, 5,
		14, 0, 0, 108, 109, 3, 52, 26, 0, 109, 110, 5, 81, 0, 0, 110, 146, 1, 0,
		0, 0, 111, 112, 5, 40, 0, 0, 112, 114, 5, 85, 0, 0, 113, 115, 3, 12, 6,
		0, 114, 113, 1, 0, 0, 0, 114, 115, 1, 0, 0, 0, 115, 116, 1, 0, 0, 0, 116,
		120, 5, 81, 0, 0, 117, 119, 3, 20, 10, 0, 118, 117, 1, 0, 0, 0, 119, 122,
		1, 0, 0, 0, 120, 118, 1, 0, 0, 0, 120, 121, 1, 0, 0, 0, 121, 128, 1, 0,
		0, 0, 122, 120, 1, 0, 0, 0, 123, 129, 5, 29, 0, 0, 124, 126, 3, 8, 4, 0,
		125, 124, 1, 0, 0, 0, 125, 126, 1, 0, 0, 0, 126, 127, 1, 0, 0, 0, 127,
		129, 3, 38, 19, 0, 128, 123, 1, 0, 0, 0, 128, 125, 1, 0, 0, 0, 129, 130,
		1, 0, 0, 0, 130, 146, 5, 81, 0, 0, 131, 132, 5, 47, 0, 0, 132, 134, 5,
		85, 0, 0, 133, 135, 3, 12, 6, 0, 134, 133, 1, 0, 0, 0, 134, 135, 1, 0,
		0, 0, 135, 136, 1, 0, 0, 0, 136, 142, 5, 81, 0, 0, 137, 138, 3, 22, 11,
		0, 138, 139, 5, 81, 0, 0, 139, 141, 1, 0, 0, 0, 140, 137, 1, 0, 0, 0, 141,
		144, 1, 0, 0, 0, 142, 140, 1, 0, 0, 0, 142, 143, 1, 0, 0, 0, 143, 146,
		1, 0, 0, 0, 144, 142, 1, 0, 0, 0, 145, 66, 1, 0, 0, 0, 145, 73, 1, 0, 0,
		0, 145, 80, 1, 0, 0, 0, 145, 81, 1, 0, 0, 0, 145, 98, 1, 0, 0, 0, 145,
		107, 1, 0, 0, 0, 145, 111, 1, 0, 0, 0, 145, 131, 1, 0, 0, 0, 146, 3, 1,
		0, 0, 0, 147, 156, 3, 18, 9, 0, 148, 149, 5, 72, 0, 0, 149, 157, 3, 52,
		26, 0, 150, 151, 5, 67, 0, 0, 151, 154, 3, 26, 13, 0, 152, 153, 5, 72,
		0, 0, 153, 155, 3, 52, 26, 0, 154, 152, 1, 0, 0, 0, 154, 155, 1, 0, 0,
		0, 155, 157, 1, 0, 0, 0, 156, 148, 1, 0, 0, 0, 156, 150, 1, 0, 0, 0, 157,
		158, 1, 0, 0, 0, 158, 159, 5, 81, 0, 0, 159, 5, 1, 0, 0, 0, 160, 163, 5,
		85, 0, 0, 161, 162, 5, 72, 0, 0, 162, 164, 3, 26, 13, 0, 163, 161, 1, 0,
		0, 0, 163, 164, 1, 0, 0, 0, 164, 165, 1, 0, 0, 0, 165, 166, 5, 81, 0, 0,
		166, 7, 1, 0, 0, 0, 167, 171, 5, 53, 0, 0, 168, 170, 3, 10, 5, 0, 169,
		168, 1, 0, 0, 0, 170, 173, 1, 0, 0, 0, 171, 169, 1, 0, 0, 0, 171, 172,
		1, 0, 0, 0, 172, 9, 1, 0, 0, 0, 173, 171, 1, 0, 0, 0, 174, 175, 3, 18,
		9, 0, 175, 176, 5, 67, 0, 0, 176, 179, 3, 26, 13, 0, 177, 178, 5, 72, 0,
		0, 178, 180, 3, 46, 23, 0, 179, 177, 1, 0, 0, 0, 179, 180, 1, 0, 0, 0,
		180, 181, 1, 0, 0, 0, 181, 182, 5, 81, 0, 0, 182, 11, 1, 0, 0, 0, 183,
		192, 5, 77, 0, 0, 184, 189, 3, 14, 7, 0, 185, 186, 5, 81, 0, 0, 186, 188,
		3, 14, 7, 0, 187, 185, 1, 0, 0, 0, 188, 191, 1, 0, 0, 0, 189, 187, 1, 0,
		0, 0, 189, 190, 1, 0, 0, 0, 190, 193, 1, 0, 0, 0, 191, 189, 1, 0, 0, 0,
		192, 184, 1, 0, 0, 0, 192, 193, 1, 0, 0, 0, 193, 194, 1, 0, 0, 0, 194,
		195, 5, 65, 0, 0, 195, 13, 1, 0, 0, 0, 196, 198, 5, 53, 0, 0, 197, 196,
		1, 0, 0, 0, 197, 198, 1, 0, 0, 0, 198, 199, 1, 0, 0, 0, 199, 200, 3, 16,
		8, 0, 200, 15, 1, 0, 0, 0, 201, 202, 3, 18, 9, 0, 202, 203, 5, 67, 0, 0,
		203, 204, 3, 26, 13, 0, 204, 17, 1, 0, 0, 0, 205, 210, 5, 85, 0, 0, 206,
		207, 5, 69, 0, 0, 207, 209, 5, 85, 0, 0, 208, 206, 1, 0, 0, 0, 209, 212,
		1, 0, 0, 0, 210, 208, 1, 0, 0, 0, 210, 211, 1, 0, 0, 0, 211, 19, 1, 0,
		0, 0, 212, 210, 1, 0, 0, 0, 213, 214, 5, 28, 0, 0, 214, 215, 3, 52, 26,
		0, 215, 216, 5, 81, 0, 0, 216, 21, 1, 0, 0, 0, 217, 218, 5, 32, 0, 0, 218,
		227, 3, 50, 25, 0, 219, 220, 5, 42, 0, 0, 220, 227, 3, 34, 17, 0, 221,
		222, 5, 44, 0, 0, 222, 227, 3, 52, 26, 0, 223, 224, 5, 52, 0, 0, 224, 227,
		3, 18, 9, 0, 225, 227, 3, 24, 12, 0, 226, 217, 1, 0, 0, 0, 226, 219, 1,
		0, 0, 0, 226, 221, 1, 0, 0, 0, 226, 223, 1, 0, 0, 0, 226, 225, 1, 0, 0,
		0, 227, 23, 1, 0, 0, 0, 228, 229, 7, 0, 0, 0, 229, 230, 3, 50, 25, 0, 230,
		25, 1, 0, 0, 0, 231, 265, 5, 85, 0, 0, 232, 233, 5, 77, 0, 0, 233, 234,
		3, 18, 9, 0, 234, 235, 5, 65, 0, 0, 235, 265, 1, 0, 0, 0, 236, 237, 3,
		54, 27, 0, 237, 238, 5, 71, 0, 0, 238, 239, 3, 54, 27, 0, 239, 265, 1,
		0, 0, 0, 240, 241, 5, 9, 0, 0, 241, 242, 5, 78, 0, 0, 242, 243, 3, 26,
		13, 0, 243, 244, 5, 66, 0, 0, 244, 245, 5, 39, 0, 0, 245, 246, 3, 26, 13,
		0, 246, 265, 1, 0, 0, 0, 247, 248, 5, 43, 0, 0, 248, 249, 5, 39, 0, 0,
		249, 265, 3, 26, 13, 0, 250, 251, 5, 41, 0, 0, 251, 256, 3, 16, 8, 0, 252,
		253, 5, 81, 0, 0, 253, 255, 3, 16, 8, 0, 254, 252, 1, 0, 0, 0, 255, 258,
		1, 0, 0, 0, 256, 254, 1, 0, 0, 0, 256, 257, 1, 0, 0, 0, 257, 260, 1, 0,
		0, 0, 258, 256, 1, 0, 0, 0, 259, 261, 5, 81, 0, 0, 260, 259, 1, 0, 0, 0,
		260, 261, 1, 0, 0, 0, 261, 262, 1, 0, 0, 0, 262, 263, 5, 27, 0, 0, 263,
		265, 1, 0, 0, 0, 264, 231, 1, 0, 0, 0, 264, 232, 1, 0, 0, 0, 264, 236,
		1, 0, 0, 0, 264, 240, 1, 0, 0, 0, 264, 247, 1, 0, 0, 0, 264, 250, 1, 0,
		0, 0, 265, 27, 1, 0, 0, 0, 266, 268, 3, 30, 15, 0, 267, 266, 1, 0, 0, 0,
		268, 271, 1, 0, 0, 0, 269, 267, 1, 0, 0, 0, 269, 270, 1, 0, 0, 0, 270,
		273, 1, 0, 0, 0, 271, 269, 1, 0, 0, 0, 272, 274, 3, 34, 17, 0, 273, 272,
		1, 0, 0, 0, 273, 274, 1, 0, 0, 0, 274, 287, 1, 0, 0, 0, 275, 279, 5, 81,
		0, 0, 276, 278, 3, 30, 15, 0, 277, 276, 1, 0, 0, 0, 278, 281, 1, 0, 0,
		0, 279, 277, 1, 0, 0, 0, 279, 280, 1, 0, 0, 0, 280, 283, 1, 0, 0, 0, 281,
		279, 1, 0, 0, 0, 282, 284, 3, 34, 17, 0, 283, 282, 1, 0, 0, 0, 283, 284,
		1, 0, 0, 0, 284, 286, 1, 0, 0, 0, 285, 275, 1, 0, 0, 0, 286, 289, 1, 0,
		0, 0, 287, 285, 1, 0, 0, 0, 287, 288, 1, 0, 0, 0, 288, 29, 1, 0, 0, 0,
		289, 287, 1, 0, 0, 0, 290, 291, 5, 53, 0, 0, 291, 296, 3, 32, 16, 0, 292,
		293, 5, 69, 0, 0, 293, 295, 3, 32, 16, 0, 294, 292, 1, 0, 0, 0, 295, 298,
		1, 0, 0, 0, 296, 294, 1, 0, 0, 0, 296, 297, 1, 0, 0, 0, 297, 299, 1, 0,
		0, 0, 298, 296, 1, 0, 0, 0, 299, 300, 5, 36, 0, 0, 300, 31, 1, 0, 0, 0,
		301, 304, 5, 85, 0, 0, 302, 303, 5, 67, 0, 0, 303, 305, 3, 26, 13, 0, 304,
		302, 1, 0, 0, 0, 304, 305, 1, 0, 0, 0, 305, 306, 1, 0, 0, 0, 306, 307,
		5, 72, 0, 0, 307, 308, 3, 46, 23, 0, 308, 33, 1, 0, 0, 0, 309, 314, 3,
		42, 21, 0, 310, 311, 5, 69, 0, 0, 311, 313, 3, 42, 21, 0, 312, 310, 1,
		0, 0, 0, 313, 316, 1, 0, 0, 0, 314, 312, 1, 0, 0, 0, 314, 315, 1, 0, 0,
		0, 315, 317, 1, 0, 0, 0, 316, 314, 1, 0, 0, 0, 317, 318, 7, 1, 0, 0, 318,
		323, 3, 46, 23, 0, 319, 320, 5, 69, 0, 0, 320, 322, 3, 46, 23, 0, 321,
		319, 1, 0, 0, 0, 322, 325, 1, 0, 0, 0, 323, 321, 1, 0, 0, 0, 323, 324,
		1, 0, 0, 0, 324, 375, 1, 0, 0, 0, 325, 323, 1, 0, 0, 0, 326, 327, 7, 2,
		0, 0, 327, 375, 3, 52, 26, 0, 328, 329, 7, 3, 0, 0, 329, 330, 3, 52, 26,
		0, 330, 331, 5, 46, 0, 0, 331, 334, 3, 34, 17, 0, 332, 333, 5, 26, 0, 0,
		333, 335, 3, 34, 17, 0, 334, 332, 1, 0, 0, 0, 334, 335, 1, 0, 0, 0, 335,
		375, 1, 0, 0, 0, 336, 337, 7, 4, 0, 0, 337, 341, 3, 52, 26, 0, 338, 340,
		3, 24, 12, 0, 339, 338, 1, 0, 0, 0, 340, 343, 1, 0, 0, 0, 341, 339, 1,
		0, 0, 0, 341, 342, 1, 0, 0, 0, 342, 344, 1, 0, 0, 0, 343, 341, 1, 0, 0,
		0, 344, 345, 5, 24, 0, 0, 345, 346, 3, 34, 17, 0, 346, 375, 1, 0, 0, 0,
		347, 348, 5, 30, 0, 0, 348, 349, 5, 85, 0, 0, 349, 350, 5, 63, 0, 0, 350,
		351, 3, 52, 26, 0, 351, 352, 5, 48, 0, 0, 352, 356, 3, 52, 26, 0, 353,
		355, 3, 24, 12, 0, 354, 353, 1, 0, 0, 0, 355, 358, 1, 0, 0, 0, 356, 354,
		1, 0, 0, 0, 356, 357, 1, 0, 0, 0, 357, 359, 1, 0, 0, 0, 358, 356, 1, 0,
		0, 0, 359, 360, 5, 24, 0, 0, 360, 361, 3, 34, 17, 0, 361, 375, 1, 0, 0,
		0, 362, 363, 5, 11, 0, 0, 363, 364, 3, 28, 14, 0, 364, 365, 5, 27, 0, 0,
		365, 375, 1, 0, 0, 0, 366, 367, 5, 85, 0, 0, 367, 368, 5, 67, 0, 0, 368,
		375, 3, 34, 17, 0, 369, 371, 5, 85, 0, 0, 370, 372, 3, 48, 24, 0, 371,
		370, 1, 0, 0, 0, 371, 372, 1, 0, 0, 0, 372, 375, 1, 0, 0, 0, 373, 375,
		3, 36, 18, 0, 374, 309, 1, 0, 0, 0, 374, 326, 1, 0, 0, 0, 374, 328, 1,
		0, 0, 0, 374, 336, 1, 0, 0, 0, 374, 347, 1, 0, 0, 0, 374, 362, 1, 0, 0,
		0, 374, 366, 1, 0, 0, 0, 374, 369, 1, 0, 0, 0, 374, 373, 1, 0, 0, 0, 375,
		35, 1, 0, 0, 0, 376, 400, 3, 38, 19, 0, 377, 378, 5, 18, 0, 0, 378, 383,
		3, 40, 20, 0, 379, 380, 5, 56, 0, 0, 380, 382, 3, 40, 20, 0, 381, 379,
		1, 0, 0, 0, 382, 385, 1, 0, 0, 0, 383, 381, 1, 0, 0, 0, 383, 384, 1, 0,
		0, 0, 384, 386, 1, 0, 0, 0, 385, 383, 1, 0, 0, 0, 386, 387, 5, 19, 0, 0,
		387, 400, 1, 0, 0, 0, 388, 389, 5, 16, 0, 0, 389, 394, 3, 40, 20, 0, 390,
		391, 5, 64, 0, 0, 391, 393, 3, 40, 20, 0, 392, 390, 1, 0, 0, 0, 393, 396,
		1, 0, 0, 0, 394, 392, 1, 0, 0, 0, 394, 395, 1, 0, 0, 0, 395, 397, 1, 0,
		0, 0, 396, 394, 1, 0, 0, 0, 397, 398, 5, 27, 0, 0, 398, 400, 1, 0, 0, 0,
		399, 376, 1, 0, 0, 0, 399, 377, 1, 0, 0, 0, 399, 388, 1, 0, 0, 0, 400,
		37, 1, 0, 0, 0, 401, 402, 5, 15, 0, 0, 402, 403, 3, 28, 14, 0, 403, 404,
		5, 27, 0, 0, 404, 39, 1, 0, 0, 0, 405, 406, 5, 25, 0, 0, 406, 407, 5, 85,
		0, 0, 407, 408, 5, 67, 0, 0, 408, 409, 3, 26, 13, 0, 409, 410, 5, 24, 0,
		0, 410, 412, 1, 0, 0, 0, 411, 405, 1, 0, 0, 0, 411, 412, 1, 0, 0, 0, 412,
		413, 1, 0, 0, 0, 413, 414, 3, 28, 14, 0, 414, 41, 1, 0, 0, 0, 415, 419,
		5, 85, 0, 0, 416, 418, 3, 44, 22, 0, 417, 416, 1, 0, 0, 0, 418, 421, 1,
		0, 0, 0, 419, 417, 1, 0, 0, 0, 419, 420, 1, 0, 0, 0, 420, 43, 1, 0, 0,
		0, 421, 419, 1, 0, 0, 0, 422, 423, 5, 78, 0, 0, 423, 424, 3, 52, 26, 0,
		424, 425, 5, 66, 0, 0, 425, 429, 1, 0, 0, 0, 426, 427, 5, 70, 0, 0, 427,
		429, 5, 85, 0, 0, 428, 422, 1, 0, 0, 0, 428, 426, 1, 0, 0, 0, 429, 45,
		1, 0, 0, 0, 430, 433, 3, 52, 26, 0, 431, 433, 5, 80, 0, 0, 432, 430, 1,
		0, 0, 0, 432, 431, 1, 0, 0, 0, 433, 47, 1, 0, 0, 0, 434, 436, 5, 77, 0,
		0, 435, 437, 3, 50, 25, 0, 436, 435, 1, 0, 0, 0, 436, 437, 1, 0, 0, 0,
		437, 438, 1, 0, 0, 0, 438, 439, 5, 65, 0, 0, 439, 49, 1, 0, 0, 0, 440,
		445, 3, 52, 26, 0, 441, 442, 5, 69, 0, 0, 442, 444, 3, 52, 26, 0, 443,
		441, 1, 0, 0, 0, 444, 447, 1, 0, 0, 0, 445, 443, 1, 0, 0, 0, 445, 446,
		1, 0, 0, 0, 446, 51, 1, 0, 0, 0, 447, 445, 1, 0, 0, 0, 448, 449, 6, 26,
		-1, 0, 449, 453, 3, 54, 27, 0, 450, 451, 7, 5, 0, 0, 451, 453, 3, 52, 26,
		7, 452, 448, 1, 0, 0, 0, 452, 450, 1, 0, 0, 0, 453, 477, 1, 0, 0, 0, 454,
		455, 10, 8, 0, 0, 455, 456, 7, 6, 0, 0, 456, 476, 3, 52, 26, 9, 457, 458,
		10, 6, 0, 0, 458, 459, 7, 7, 0, 0, 459, 476, 3, 52, 26, 6, 460, 461, 10,
		5, 0, 0, 461, 462, 5, 17, 0, 0, 462, 476, 3, 52, 26, 5, 463, 464, 10, 4,
		0, 0, 464, 465, 5, 2, 0, 0, 465, 476, 3, 52, 26, 5, 466, 467, 10, 3, 0,
		0, 467, 468, 5, 8, 0, 0, 468, 476, 3, 52, 26, 4, 469, 470, 10, 2, 0, 0,
		470, 471, 5, 59, 0, 0, 471, 476, 3, 52, 26, 2, 472, 473, 10, 1, 0, 0, 473,
		474, 7, 8, 0, 0, 474, 476, 3, 52, 26, 2, 475, 454, 1, 0, 0, 0, 475, 457,
		1, 0, 0, 0, 475, 460, 1, 0, 0, 0, 475, 463, 1, 0, 0, 0, 475, 466, 1, 0,
		0, 0, 475, 469, 1, 0, 0, 0, 475, 472, 1, 0, 0, 0, 476, 479, 1, 0, 0, 0,
		477, 475, 1, 0, 0, 0, 477, 478, 1, 0, 0, 0, 478, 53, 1, 0, 0, 0, 479, 477,
		1, 0, 0, 0, 480, 481, 6, 27, -1, 0, 481, 486, 3, 56, 28, 0, 482, 485, 3,
		44, 22, 0, 483, 485, 5, 62, 0, 0, 484, 482, 1, 0, 0, 0, 484, 483, 1, 0,
		0, 0, 485, 488, 1, 0, 0, 0, 486, 484, 1, 0, 0, 0, 486, 487, 1, 0, 0, 0,
		487, 492, 1, 0, 0, 0, 488, 486, 1, 0, 0, 0, 489, 490, 5, 76, 0, 0, 490,
		492, 3, 54, 27, 3, 491, 480, 1, 0, 0, 0, 491, 489, 1, 0, 0, 0, 492, 501,
		1, 0, 0, 0, 493, 494, 10, 2, 0, 0, 494, 495, 7, 9, 0, 0, 495, 500, 3, 54,
		27, 3, 496, 497, 10, 1, 0, 0, 497, 498, 7, 10, 0, 0, 498, 500, 3, 54, 27,
		2, 499, 493, 1, 0, 0, 0, 499, 496, 1, 0, 0, 0, 500, 503, 1, 0, 0, 0, 501,
		499, 1, 0, 0, 0, 501, 502, 1, 0, 0, 0, 502, 55, 1, 0, 0, 0, 503, 501, 1,
		0, 0, 0, 504, 542, 5, 84, 0, 0, 505, 507, 5, 85, 0, 0, 506, 508, 3, 48,
		24, 0, 507, 506, 1, 0, 0, 0, 507, 508, 1, 0, 0, 0, 508, 542, 1, 0, 0, 0,
		509, 510, 5, 77, 0, 0, 510, 511, 3, 52, 26, 0, 511, 512, 5, 65, 0, 0, 512,
		542, 1, 0, 0, 0, 513, 515, 5, 78, 0, 0, 514, 516, 3, 50, 25, 0, 515, 514,
		1, 0, 0, 0, 515, 516, 1, 0, 0, 0, 516, 517, 1, 0, 0, 0, 517, 520, 5, 66,
		0, 0, 518, 520, 5, 64, 0, 0, 519, 513, 1, 0, 0, 0, 519, 518, 1, 0, 0, 0,
		520, 542, 1, 0, 0, 0, 521, 522, 7, 11, 0, 0, 522, 527, 3, 16, 8, 0, 523,
		524, 5, 81, 0, 0, 524, 526, 3, 16, 8, 0, 525, 523, 1, 0, 0, 0, 526, 529,
		1, 0, 0, 0, 527, 525, 1, 0, 0, 0, 527, 528, 1, 0, 0, 0, 528, 530, 1, 0,
		0, 0, 529, 527, 1, 0, 0, 0, 530, 531, 5, 68, 0, 0, 531, 532, 3, 52, 26,
		0, 532, 542, 1, 0, 0, 0, 533, 534, 5, 34, 0, 0, 534, 535, 3, 52, 26, 0,
		535, 536, 5, 46, 0, 0, 536, 537, 3, 52, 26, 0, 537, 538, 5, 26, 0, 0, 538,
		539, 3, 52, 26, 0, 539, 542, 1, 0, 0, 0, 540, 542, 3, 36, 18, 0, 541, 504,
		1, 0, 0, 0, 541, 505, 1, 0, 0, 0, 541, 509, 1, 0, 0, 0, 541, 519, 1, 0,
		0, 0, 541, 521, 1, 0, 0, 0, 541, 533, 1, 0, 0, 0, 541, 540, 1, 0, 0, 0,
		542, 57, 1, 0, 0, 0, 63, 61, 70, 77, 84, 92, 94, 101, 114, 120, 125, 128,
		134, 142, 145, 154, 156, 163, 171, 179, 189, 192, 197, 210, 226, 256, 260,
		264, 269, 273, 279, 283, 287, 296, 304, 314, 323, 334, 341, 356, 371, 374,
		383, 394, 399, 411, 419, 428, 432, 436, 445, 452, 475, 477, 484, 486, 491,
		499, 501, 507, 515, 519, 527, 541,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// ParParserInit initializes any static state used to implement ParParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewParParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func ParParserInit() {
	staticData := &ParParserStaticData
	staticData.once.Do(parParserInit)
}

// NewParParser produces a new parser instance for the optional input antlr.TokenStream.
func NewParParser(input antlr.TokenStream) *ParParser {
	ParParserInit()
	this := new(ParParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &ParParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "Par.g4"

	return this
}

// ParParser tokens.
const (
	ParParserEOF         = antlr.TokenEOF
	ParParserAlways      = 1
	ParParserAnd         = 2
	ParParserEventually  = 3
	ParParserExists      = 4
	ParParserForall      = 5
	ParParserMod         = 6
	ParParserNot         = 7
	ParParserOr          = 8
	ParParserArray       = 9
	ParParserAssert      = 10
	ParParserAtomic      = 11
	ParParserAwait       = 12
	ParParserAwaitStep   = 13
	ParParserAxiom       = 14
	ParParserBegin       = 15
	ParParserChoose      = 16
	ParParserChop        = 17
	ParParserCobegin     = 18
	ParParserCoend       = 19
	ParParserConst       = 20
	ParParserDecreases   = 21
	ParParserDefine      = 22
	ParParserDiv         = 23
	ParParserDo          = 24
	ParParserEach        = 25
	ParParserElse        = 26
	ParParserEnd         = 27
	ParParserEnsuresWord = 28
	ParParserExternal    = 29
	ParParserFor         = 30
	ParParserFunction    = 31
	ParParserGiven       = 32
	ParParserHide        = 33
	ParParserIf          = 34
	ParParserIfStep      = 35
	ParParserIn          = 36
	ParParserInvariant   = 37
	ParParserLeadsTo     = 38
	ParParserOf          = 39
	ParParserProcedure   = 40
	ParParserRecord      = 41
	ParParserRun         = 42
	ParParserSeq         = 43
	ParParserShow        = 44
	ParParserSpec        = 45
	ParParserThen        = 46
	ParParserTheorem     = 47
	ParParserTo          = 48
	ParParserType        = 49
	ParParserUnless      = 50
	ParParserUntil       = 51
	ParParserUsing       = 52
	ParParserVar         = 53
	ParParserWhile       = 54
	ParParserWhileStep   = 55
	ParParserBars        = 56
	ParParserGe          = 57
	ParParserIff         = 58
	ParParserImplies     = 59
	ParParserLe          = 60
	ParParserNe          = 61
	ParParserPrime       = 62
	ParParserBecomes     = 63
	ParParserBox         = 64
	ParParserClose       = 65
	ParParserCloseIndex  = 66
	ParParserColon       = 67
	ParParserColons      = 68
	ParParserComma       = 69
	ParParserDot         = 70
	ParParserDots        = 71
	ParParserEq          = 72
	ParParserEqEq        = 73
	ParParserGt          = 74
	ParParserLt          = 75
	ParParserMinus       = 76
	ParParserOpen        = 77
	ParParserOpenIndex   = 78
	ParParserPlus        = 79
	ParParserQuery       = 80
	ParParserSemicolon   = 81
	ParParserSlash       = 82
	ParParserTimes       = 83
	ParParserNumber      = 84
	ParParserName        = 85
	ParParserComment     = 86
	ParParserSpace       = 87
	ParParserStray       = 88
)

// ParParser rules.
const (
	ParParserRULE_file      = 0
	ParParserRULE_decl      = 1
	ParParserRULE_constant  = 2
	ParParserRULE_typeDef   = 3
	ParParserRULE_vars      = 4
	ParParserRULE_variable  = 5
	ParParserRULE_params    = 6
	ParParserRULE_param     = 7
	ParParserRULE_group     = 8
	ParParserRULE_names     = 9
	ParParserRULE_ensures   = 10
	ParParserRULE_clause    = 11
	ParParserRULE_hint      = 12
	ParParserRULE_typ       = 13
	ParParserRULE_stmts     = 14
	ParParserRULE_scope     = 15
	ParParserRULE_local     = 16
	ParParserRULE_stmt      = 17
	ParParserRULE_compound  = 18
	ParParserRULE_block     = 19
	ParParserRULE_branch    = 20
	ParParserRULE_place     = 21
	ParParserRULE_selector  = 22
	ParParserRULE_value     = 23
	ParParserRULE_arguments = 24
	ParParserRULE_exprs     = 25
	ParParserRULE_expr      = 26
	ParParserRULE_sum       = 27
	ParParserRULE_operand   = 28
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	AllDecl() []IDeclContext
	Decl(i int) IDeclContext

	// IsFileContext differentiates from other interfaces.
	IsFileContext()
}

type FileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFileContext() *FileContext {
	var p = new(FileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = new(FileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(ParParserEOF, 0)
}

func (s *FileContext) AllDecl() []IDeclContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDeclContext); ok {
			len++
		}
	}

	tst := make([]IDeclContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDeclContext); ok {
			tst[i] = t.(IDeclContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Decl(i int) IDeclContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclContext)
}

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, ParParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(61)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&9711988360888320) != 0 {
		{
			p.SetState(58)
			p.Decl()
		}

		p.SetState(63)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(64)
		p.Match(ParParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IDeclContext is an interface to support dynamic dispatch.
type IDeclContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsDeclContext differentiates from other interfaces.
	IsDeclContext()
}

type DeclContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDeclContext() *DeclContext {
	var p = new(DeclContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_decl
	return p
}

func InitEmptyDeclContext(p *DeclContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_decl
}

func (*DeclContext) IsDeclContext() {}

func NewDeclContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclContext {
	var p = new(DeclContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_decl

	return p
}

func (s *DeclContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclContext) CopyAll(ctx *DeclContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *DeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type ConstDeclContext struct {
	DeclContext
}

func NewConstDeclContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ConstDeclContext {
	var p = new(ConstDeclContext)

	InitEmptyDeclContext(&p.DeclContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclContext))

	return p
}

func (s *ConstDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConstDeclContext) Const() antlr.TerminalNode {
	return s.GetToken(ParParserConst, 0)
}

func (s *ConstDeclContext) AllConstant() []IConstantContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IConstantContext); ok {
			len++
		}
	}

	tst := make([]IConstantContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IConstantContext); ok {
			tst[i] = t.(IConstantContext)
			i++
		}
	}

	return tst
}

func (s *ConstDeclContext) Constant(i int) IConstantContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConstantContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IConstantContext)
}

type VarDeclContext struct {
	DeclContext
}

func NewVarDeclContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *VarDeclContext {
	var p = new(VarDeclContext)

	InitEmptyDeclContext(&p.DeclContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclContext))

	return p
}

func (s *VarDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VarDeclContext) Vars() IVarsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVarsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVarsContext)
}

type TheoremDeclContext struct {
	DeclContext
}

func NewTheoremDeclContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TheoremDeclContext {
	var p = new(TheoremDeclContext)

	InitEmptyDeclContext(&p.DeclContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclContext))

	return p
}

func (s *TheoremDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TheoremDeclContext) Theorem() antlr.TerminalNode {
	return s.GetToken(ParParserTheorem, 0)
}

func (s *TheoremDeclContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *TheoremDeclContext) AllSemicolon() []antlr.TerminalNode {
	return s.GetTokens(ParParserSemicolon)
}

func (s *TheoremDeclContext) Semicolon(i int) antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, i)
}

func (s *TheoremDeclContext) Params() IParamsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParamsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParamsContext)
}

func (s *TheoremDeclContext) AllClause() []IClauseContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IClauseContext); ok {
			len++
		}
	}

	tst := make([]IClauseContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IClauseContext); ok {
			tst[i] = t.(IClauseContext)
			i++
		}
	}

	return tst
}

func (s *TheoremDeclContext) Clause(i int) IClauseContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IClauseContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IClauseContext)
}

type TypeDeclContext struct {
	DeclContext
}

func NewTypeDeclContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TypeDeclContext {
	var p = new(TypeDeclContext)

	InitEmptyDeclContext(&p.DeclContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclContext))

	return p
}

func (s *TypeDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypeDeclContext) Type() antlr.TerminalNode {
	return s.GetToken(ParParserType, 0)
}

func (s *TypeDeclContext) AllTypeDef() []ITypeDefContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITypeDefContext); ok {
			len++
		}
	}

	tst := make([]ITypeDefContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITypeDefContext); ok {
			tst[i] = t.(ITypeDefContext)
			i++
		}
	}

	return tst
}

func (s *TypeDeclContext) TypeDef(i int) ITypeDefContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeDefContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeDefContext)
}

type DefineDeclContext struct {
	DeclContext
}

func NewDefineDeclContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *DefineDeclContext {
	var p = new(DefineDeclContext)

	InitEmptyDeclContext(&p.DeclContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclContext))

	return p
}

func (s *DefineDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DefineDeclContext) Define() antlr.TerminalNode {
	return s.GetToken(ParParserDefine, 0)
}

func (s *DefineDeclContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *DefineDeclContext) Eq() antlr.TerminalNode {
	return s.GetToken(ParParserEq, 0)
}

func (s *DefineDeclContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *DefineDeclContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, 0)
}

func (s *DefineDeclContext) Params() IParamsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParamsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParamsContext)
}

type ProcedureDeclContext struct {
	DeclContext
}

func NewProcedureDeclContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ProcedureDeclContext {
	var p = new(ProcedureDeclContext)

	InitEmptyDeclContext(&p.DeclContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclContext))

	return p
}

func (s *ProcedureDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProcedureDeclContext) Procedure() antlr.TerminalNode {
	return s.GetToken(ParParserProcedure, 0)
}

func (s *ProcedureDeclContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *ProcedureDeclContext) AllSemicolon() []antlr.TerminalNode {
	return s.GetTokens(ParParserSemicolon)
}

func (s *ProcedureDeclContext) Semicolon(i int) antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, i)
}

func (s *ProcedureDeclContext) External() antlr.TerminalNode {
	return s.GetToken(ParParserExternal, 0)
}

func (s *ProcedureDeclContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *ProcedureDeclContext) Params() IParamsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParamsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParamsContext)
}

func (s *ProcedureDeclContext) AllEnsures() []IEnsuresContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IEnsuresContext); ok {
			len++
		}
	}

	tst := make([]IEnsuresContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IEnsuresContext); ok {
			tst[i] = t.(IEnsuresContext)
			i++
		}
	}

	return tst
}

func (s *ProcedureDeclContext) Ensures(i int) IEnsuresContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEnsuresContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEnsuresContext)
}

func (s *ProcedureDeclContext) Vars() IVarsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVarsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVarsContext)
}

type FunctionDeclContext struct {
	DeclContext
}

func NewFunctionDeclContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *FunctionDeclContext {
	var p = new(FunctionDeclContext)

	InitEmptyDeclContext(&p.DeclContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclContext))

	return p
}

func (s *FunctionDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FunctionDeclContext) Function() antlr.TerminalNode {
	return s.GetToken(ParParserFunction, 0)
}

func (s *FunctionDeclContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *FunctionDeclContext) Colon() antlr.TerminalNode {
	return s.GetToken(ParParserColon, 0)
}

func (s *FunctionDeclContext) Typ() ITypContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypContext)
}

func (s *FunctionDeclContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, 0)
}

func (s *FunctionDeclContext) Params() IParamsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParamsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParamsContext)
}

func (s *FunctionDeclContext) Eq() antlr.TerminalNode {
	return s.GetToken(ParParserEq, 0)
}

func (s *FunctionDeclContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *FunctionDeclContext) Decreases() antlr.TerminalNode {
	return s.GetToken(ParParserDecreases, 0)
}

func (s *FunctionDeclContext) Exprs() IExprsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprsContext)
}

type AxiomDeclContext struct {
	DeclContext
}

func NewAxiomDeclContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AxiomDeclContext {
	var p = new(AxiomDeclContext)

	InitEmptyDeclContext(&p.DeclContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclContext))

	return p
}

func (s *AxiomDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AxiomDeclContext) Axiom() antlr.TerminalNode {
	return s.GetToken(ParParserAxiom, 0)
}

func (s *AxiomDeclContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *AxiomDeclContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, 0)
}

func (p *ParParser) Decl() (localctx IDeclContext) {
	localctx = NewDeclContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, ParParserRULE_decl)
	var _la int

	p.SetState(145)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserConst:
		localctx = NewConstDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(66)
			p.Match(ParParserConst)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(70)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserName {
			{
				p.SetState(67)
				p.Constant()
			}

			p.SetState(72)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case ParParserType:
		localctx = NewTypeDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(73)
			p.Match(ParParserType)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(77)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserName {
			{
				p.SetState(74)
				p.TypeDef()
			}

			p.SetState(79)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case ParParserVar:
		localctx = NewVarDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(80)
			p.Vars()
		}

	case ParParserFunction:
		localctx = NewFunctionDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(81)
			p.Match(ParParserFunction)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(82)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(84)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(83)
				p.Params()
			}

		}
		{
			p.SetState(86)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(87)
			p.Typ()
		}
		p.SetState(94)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserEq {
			{
				p.SetState(88)
				p.Match(ParParserEq)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(89)
				p.expr(0)
			}
			p.SetState(92)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == ParParserDecreases {
				{
					p.SetState(90)
					p.Match(ParParserDecreases)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(91)
					p.Exprs()
				}

			}

		}
		{
			p.SetState(96)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserDefine:
		localctx = NewDefineDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(98)
			p.Match(ParParserDefine)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(99)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(101)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(100)
				p.Params()
			}

		}
		{
			p.SetState(103)
			p.Match(ParParserEq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(104)
			p.expr(0)
		}
		{
			p.SetState(105)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserAxiom:
		localctx = NewAxiomDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(107)
			p.Match(ParParserAxiom)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(108)
			p.expr(0)
		}
		{
			p.SetState(109)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserProcedure:
		localctx = NewProcedureDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(111)
			p.Match(ParParserProcedure)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(112)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(114)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(113)
				p.Params()
			}

		}
		{
			p.SetState(116)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(120)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserEnsuresWord {
			{
				p.SetState(117)
				p.Ensures()
			}

			p.SetState(122)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(128)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ParParserExternal:
			{
				p.SetState(123)
				p.Match(ParParserExternal)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case ParParserBegin, ParParserVar:
			p.SetState(125)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == ParParserVar {
				{
					p.SetState(124)
					p.Vars()
				}

			}
			{
				p.SetState(127)
				p.Block()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(130)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserTheorem:
		localctx = NewTheoremDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(131)
			p.Match(ParParserTheorem)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(132)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(134)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(133)
				p.Params()
			}

		}
		{
			p.SetState(136)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(142)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4525731595943936) != 0 {
			{
				p.SetState(137)
				p.Clause()
			}
			{
				p.SetState(138)
				p.Match(ParParserSemicolon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(144)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IConstantContext is an interface to support dynamic dispatch.
type IConstantContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Names() INamesContext
	Semicolon() antlr.TerminalNode
	Eq() antlr.TerminalNode
	Expr() IExprContext
	Colon() antlr.TerminalNode
	Typ() ITypContext

	// IsConstantContext differentiates from other interfaces.
	IsConstantContext()
}

type ConstantContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyConstantContext() *ConstantContext {
	var p = new(ConstantContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_constant
	return p
}

func InitEmptyConstantContext(p *ConstantContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_constant
}

func (*ConstantContext) IsConstantContext() {}

func NewConstantContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConstantContext {
	var p = new(ConstantContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_constant

	return p
}

func (s *ConstantContext) GetParser() antlr.Parser { return s.parser }

func (s *ConstantContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *ConstantContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, 0)
}

func (s *ConstantContext) Eq() antlr.TerminalNode {
	return s.GetToken(ParParserEq, 0)
}

func (s *ConstantContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ConstantContext) Colon() antlr.TerminalNode {
	return s.GetToken(ParParserColon, 0)
}

func (s *ConstantContext) Typ() ITypContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypContext)
}

func (s *ConstantContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConstantContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Constant() (localctx IConstantContext) {
	localctx = NewConstantContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, ParParserRULE_constant)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(147)
		p.Names()
	}
	p.SetState(156)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserEq:
		{
			p.SetState(148)
			p.Match(ParParserEq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(149)
			p.expr(0)
		}

	case ParParserColon:
		{
			p.SetState(150)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(151)
			p.Typ()
		}
		p.SetState(154)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserEq {
			{
				p.SetState(152)
				p.Match(ParParserEq)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(153)
				p.expr(0)
			}

		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(158)
		p.Match(ParParserSemicolon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ITypeDefContext is an interface to support dynamic dispatch.
type ITypeDefContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() antlr.TerminalNode
	Semicolon() antlr.TerminalNode
	Eq() antlr.TerminalNode
	Typ() ITypContext

	// IsTypeDefContext differentiates from other interfaces.
	IsTypeDefContext()
}

type TypeDefContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTypeDefContext() *TypeDefContext {
	var p = new(TypeDefContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_typeDef
	return p
}

func InitEmptyTypeDefContext(p *TypeDefContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_typeDef
}

func (*TypeDefContext) IsTypeDefContext() {}

func NewTypeDefContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TypeDefContext {
	var p = new(TypeDefContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_typeDef

	return p
}

func (s *TypeDefContext) GetParser() antlr.Parser { return s.parser }

func (s *TypeDefContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *TypeDefContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, 0)
}

func (s *TypeDefContext) Eq() antlr.TerminalNode {
	return s.GetToken(ParParserEq, 0)
}

func (s *TypeDefContext) Typ() ITypContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypContext)
}

func (s *TypeDefContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypeDefContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) TypeDef() (localctx ITypeDefContext) {
	localctx = NewTypeDefContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, ParParserRULE_typeDef)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(160)
		p.Match(ParParserName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(163)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserEq {
		{
			p.SetState(161)
			p.Match(ParParserEq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(162)
			p.Typ()
		}

	}
	{
		p.SetState(165)
		p.Match(ParParserSemicolon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IVarsContext is an interface to support dynamic dispatch.
type IVarsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Var() antlr.TerminalNode
	AllVariable() []IVariableContext
	Variable(i int) IVariableContext

	// IsVarsContext differentiates from other interfaces.
	IsVarsContext()
}

type VarsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyVarsContext() *VarsContext {
	var p = new(VarsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_vars
	return p
}

func InitEmptyVarsContext(p *VarsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_vars
}

func (*VarsContext) IsVarsContext() {}

func NewVarsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *VarsContext {
	var p = new(VarsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_vars

	return p
}

func (s *VarsContext) GetParser() antlr.Parser { return s.parser }

func (s *VarsContext) Var() antlr.TerminalNode {
	return s.GetToken(ParParserVar, 0)
}

func (s *VarsContext) AllVariable() []IVariableContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IVariableContext); ok {
			len++
		}
	}

	tst := make([]IVariableContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IVariableContext); ok {
			tst[i] = t.(IVariableContext)
			i++
		}
	}

	return tst
}

func (s *VarsContext) Variable(i int) IVariableContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariableContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVariableContext)
}

func (s *VarsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VarsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Vars() (localctx IVarsContext) {
	localctx = NewVarsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, ParParserRULE_vars)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(167)
		p.Match(ParParserVar)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(171)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserName {
		{
			p.SetState(168)
			p.Variable()
		}

		p.SetState(173)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IVariableContext is an interface to support dynamic dispatch.
type IVariableContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Names() INamesContext
	Colon() antlr.TerminalNode
	Typ() ITypContext
	Semicolon() antlr.TerminalNode
	Eq() antlr.TerminalNode
	Value() IValueContext

	// IsVariableContext differentiates from other interfaces.
	IsVariableContext()
}

type VariableContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyVariableContext() *VariableContext {
	var p = new(VariableContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_variable
	return p
}

func InitEmptyVariableContext(p *VariableContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_variable
}

func (*VariableContext) IsVariableContext() {}

func NewVariableContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *VariableContext {
	var p = new(VariableContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_variable

	return p
}

func (s *VariableContext) GetParser() antlr.Parser { return s.parser }

func (s *VariableContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *VariableContext) Colon() antlr.TerminalNode {
	return s.GetToken(ParParserColon, 0)
}

func (s *VariableContext) Typ() ITypContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypContext)
}

func (s *VariableContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, 0)
}

func (s *VariableContext) Eq() antlr.TerminalNode {
	return s.GetToken(ParParserEq, 0)
}

func (s *VariableContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *VariableContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VariableContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Variable() (localctx IVariableContext) {
	localctx = NewVariableContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, ParParserRULE_variable)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(174)
		p.Names()
	}
	{
		p.SetState(175)
		p.Match(ParParserColon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(176)
		p.Typ()
	}
	p.SetState(179)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserEq {
		{
			p.SetState(177)
			p.Match(ParParserEq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(178)
			p.Value()
		}

	}
	{
		p.SetState(181)
		p.Match(ParParserSemicolon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IParamsContext is an interface to support dynamic dispatch.
type IParamsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Open() antlr.TerminalNode
	Close() antlr.TerminalNode
	AllParam() []IParamContext
	Param(i int) IParamContext
	AllSemicolon() []antlr.TerminalNode
	Semicolon(i int) antlr.TerminalNode

	// IsParamsContext differentiates from other interfaces.
	IsParamsContext()
}

type ParamsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyParamsContext() *ParamsContext {
	var p = new(ParamsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_params
	return p
}

func InitEmptyParamsContext(p *ParamsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_params
}

func (*ParamsContext) IsParamsContext() {}

func NewParamsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParamsContext {
	var p = new(ParamsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_params

	return p
}

func (s *ParamsContext) GetParser() antlr.Parser { return s.parser }

func (s *ParamsContext) Open() antlr.TerminalNode {
	return s.GetToken(ParParserOpen, 0)
}

func (s *ParamsContext) Close() antlr.TerminalNode {
	return s.GetToken(ParParserClose, 0)
}

func (s *ParamsContext) AllParam() []IParamContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IParamContext); ok {
			len++
		}
	}

	tst := make([]IParamContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IParamContext); ok {
			tst[i] = t.(IParamContext)
			i++
		}
	}

	return tst
}

func (s *ParamsContext) Param(i int) IParamContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParamContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParamContext)
}

func (s *ParamsContext) AllSemicolon() []antlr.TerminalNode {
	return s.GetTokens(ParParserSemicolon)
}

func (s *ParamsContext) Semicolon(i int) antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, i)
}

func (s *ParamsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParamsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Params() (localctx IParamsContext) {
	localctx = NewParamsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, ParParserRULE_params)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(183)
		p.Match(ParParserOpen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(192)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserVar || _la == ParParserName {
		{
			p.SetState(184)
			p.Param()
		}
		p.SetState(189)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserSemicolon {
			{
				p.SetState(185)
				p.Match(ParParserSemicolon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(186)
				p.Param()
			}

			p.SetState(191)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(194)
		p.Match(ParParserClose)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IParamContext is an interface to support dynamic dispatch.
type IParamContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Group() IGroupContext
	Var() antlr.TerminalNode

	// IsParamContext differentiates from other interfaces.
	IsParamContext()
}

type ParamContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyParamContext() *ParamContext {
	var p = new(ParamContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_param
	return p
}

func InitEmptyParamContext(p *ParamContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_param
}

func (*ParamContext) IsParamContext() {}

func NewParamContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParamContext {
	var p = new(ParamContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_param

	return p
}

func (s *ParamContext) GetParser() antlr.Parser { return s.parser }

func (s *ParamContext) Group() IGroupContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *ParamContext) Var() antlr.TerminalNode {
	return s.GetToken(ParParserVar, 0)
}

func (s *ParamContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParamContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Param() (localctx IParamContext) {
	localctx = NewParamContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, ParParserRULE_param)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(197)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserVar {
		{
			p.SetState(196)
			p.Match(ParParserVar)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(199)
		p.Group()
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IGroupContext is an interface to support dynamic dispatch.
type IGroupContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Names() INamesContext
	Colon() antlr.TerminalNode
	Typ() ITypContext

	// IsGroupContext differentiates from other interfaces.
	IsGroupContext()
}

type GroupContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyGroupContext() *GroupContext {
	var p = new(GroupContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_group
	return p
}

func InitEmptyGroupContext(p *GroupContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_group
}

func (*GroupContext) IsGroupContext() {}

func NewGroupContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *GroupContext {
	var p = new(GroupContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_group

	return p
}

func (s *GroupContext) GetParser() antlr.Parser { return s.parser }

func (s *GroupContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *GroupContext) Colon() antlr.TerminalNode {
	return s.GetToken(ParParserColon, 0)
}

func (s *GroupContext) Typ() ITypContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypContext)
}

func (s *GroupContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GroupContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Group() (localctx IGroupContext) {
	localctx = NewGroupContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, ParParserRULE_group)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(201)
		p.Names()
	}
	{
		p.SetState(202)
		p.Match(ParParserColon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(203)
		p.Typ()
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// INamesContext is an interface to support dynamic dispatch.
type INamesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []antlr.TerminalNode
	Name(i int) antlr.TerminalNode
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode

	// IsNamesContext differentiates from other interfaces.
	IsNamesContext()
}

type NamesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNamesContext() *NamesContext {
	var p = new(NamesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_names
	return p
}

func InitEmptyNamesContext(p *NamesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_names
}

func (*NamesContext) IsNamesContext() {}

func NewNamesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NamesContext {
	var p = new(NamesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_names

	return p
}

func (s *NamesContext) GetParser() antlr.Parser { return s.parser }

func (s *NamesContext) AllName() []antlr.TerminalNode {
	return s.GetTokens(ParParserName)
}

func (s *NamesContext) Name(i int) antlr.TerminalNode {
	return s.GetToken(ParParserName, i)
}

func (s *NamesContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(ParParserComma)
}

func (s *NamesContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(ParParserComma, i)
}

func (s *NamesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Names() (localctx INamesContext) {
	localctx = NewNamesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, ParParserRULE_names)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(205)
		p.Match(ParParserName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(210)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserComma {
		{
			p.SetState(206)
			p.Match(ParParserComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(207)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(212)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IEnsuresContext is an interface to support dynamic dispatch.
type IEnsuresContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EnsuresWord() antlr.TerminalNode
	Expr() IExprContext
	Semicolon() antlr.TerminalNode

	// IsEnsuresContext differentiates from other interfaces.
	IsEnsuresContext()
}

type EnsuresContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEnsuresContext() *EnsuresContext {
	var p = new(EnsuresContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_ensures
	return p
}

func InitEmptyEnsuresContext(p *EnsuresContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_ensures
}

func (*EnsuresContext) IsEnsuresContext() {}

func NewEnsuresContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EnsuresContext {
	var p = new(EnsuresContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_ensures

	return p
}

func (s *EnsuresContext) GetParser() antlr.Parser { return s.parser }

func (s *EnsuresContext) EnsuresWord() antlr.TerminalNode {
	return s.GetToken(ParParserEnsuresWord, 0)
}

func (s *EnsuresContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *EnsuresContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, 0)
}

func (s *EnsuresContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EnsuresContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Ensures() (localctx IEnsuresContext) {
	localctx = NewEnsuresContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, ParParserRULE_ensures)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(213)
		p.Match(ParParserEnsuresWord)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(214)
		p.expr(0)
	}
	{
		p.SetState(215)
		p.Match(ParParserSemicolon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IClauseContext is an interface to support dynamic dispatch.
type IClauseContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Given() antlr.TerminalNode
	Exprs() IExprsContext
	Run() antlr.TerminalNode
	Stmt() IStmtContext
	Show() antlr.TerminalNode
	Expr() IExprContext
	Using() antlr.TerminalNode
	Names() INamesContext
	Hint() IHintContext

	// IsClauseContext differentiates from other interfaces.
	IsClauseContext()
}

type ClauseContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyClauseContext() *ClauseContext {
	var p = new(ClauseContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_clause
	return p
}

func InitEmptyClauseContext(p *ClauseContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_clause
}

func (*ClauseContext) IsClauseContext() {}

func NewClauseContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ClauseContext {
	var p = new(ClauseContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_clause

	return p
}

func (s *ClauseContext) GetParser() antlr.Parser { return s.parser }

func (s *ClauseContext) Given() antlr.TerminalNode {
	return s.GetToken(ParParserGiven, 0)
}

func (s *ClauseContext) Exprs() IExprsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprsContext)
}

func (s *ClauseContext) Run() antlr.TerminalNode {
	return s.GetToken(ParParserRun, 0)
}

func (s *ClauseContext) Stmt() IStmtContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStmtContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStmtContext)
}

func (s *ClauseContext) Show() antlr.TerminalNode {
	return s.GetToken(ParParserShow, 0)
}

func (s *ClauseContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ClauseContext) Using() antlr.TerminalNode {
	return s.GetToken(ParParserUsing, 0)
}

func (s *ClauseContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *ClauseContext) Hint() IHintContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IHintContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IHintContext)
}

func (s *ClauseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ClauseContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Clause() (localctx IClauseContext) {
	localctx = NewClauseContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, ParParserRULE_clause)
	p.SetState(226)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserGiven:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(217)
			p.Match(ParParserGiven)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(218)
			p.Exprs()
		}

	case ParParserRun:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(219)
			p.Match(ParParserRun)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(220)
			p.Stmt()
		}

	case ParParserShow:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(221)
			p.Match(ParParserShow)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(222)
			p.expr(0)
		}

	case ParParserUsing:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(223)
			p.Match(ParParserUsing)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(224)
			p.Names()
		}

	case ParParserDecreases, ParParserInvariant:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(225)
			p.Hint()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IHintContext is an interface to support dynamic dispatch.
type IHintContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Exprs() IExprsContext
	Invariant() antlr.TerminalNode
	Decreases() antlr.TerminalNode

	// IsHintContext differentiates from other interfaces.
	IsHintContext()
}

type HintContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyHintContext() *HintContext {
	var p = new(HintContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_hint
	return p
}

func InitEmptyHintContext(p *HintContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_hint
}

func (*HintContext) IsHintContext() {}

func NewHintContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *HintContext {
	var p = new(HintContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_hint

	return p
}

func (s *HintContext) GetParser() antlr.Parser { return s.parser }

func (s *HintContext) Exprs() IExprsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprsContext)
}

func (s *HintContext) Invariant() antlr.TerminalNode {
	return s.GetToken(ParParserInvariant, 0)
}

func (s *HintContext) Decreases() antlr.TerminalNode {
	return s.GetToken(ParParserDecreases, 0)
}

func (s *HintContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *HintContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Hint() (localctx IHintContext) {
	localctx = NewHintContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, ParParserRULE_hint)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(228)
		_la = p.GetTokenStream().LA(1)

		if !(_la == ParParserDecreases || _la == ParParserInvariant) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(229)
		p.Exprs()
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ITypContext is an interface to support dynamic dispatch.
type ITypContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsTypContext differentiates from other interfaces.
	IsTypContext()
}

type TypContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTypContext() *TypContext {
	var p = new(TypContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_typ
	return p
}

func InitEmptyTypContext(p *TypContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_typ
}

func (*TypContext) IsTypContext() {}

func NewTypContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TypContext {
	var p = new(TypContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_typ

	return p
}

func (s *TypContext) GetParser() antlr.Parser { return s.parser }

func (s *TypContext) CopyAll(ctx *TypContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *TypContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type ArrayTypeContext struct {
	TypContext
}

func NewArrayTypeContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ArrayTypeContext {
	var p = new(ArrayTypeContext)

	InitEmptyTypContext(&p.TypContext)
	p.parser = parser
	p.CopyAll(ctx.(*TypContext))

	return p
}

func (s *ArrayTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArrayTypeContext) Array() antlr.TerminalNode {
	return s.GetToken(ParParserArray, 0)
}

func (s *ArrayTypeContext) OpenIndex() antlr.TerminalNode {
	return s.GetToken(ParParserOpenIndex, 0)
}

func (s *ArrayTypeContext) AllTyp() []ITypContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITypContext); ok {
			len++
		}
	}

	tst := make([]ITypContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITypContext); ok {
			tst[i] = t.(ITypContext)
			i++
		}
	}

	return tst
}

func (s *ArrayTypeContext) Typ(i int) ITypContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypContext)
}

func (s *ArrayTypeContext) CloseIndex() antlr.TerminalNode {
	return s.GetToken(ParParserCloseIndex, 0)
}

func (s *ArrayTypeContext) Of() antlr.TerminalNode {
	return s.GetToken(ParParserOf, 0)
}

type RangeTypeContext struct {
	TypContext
}

func NewRangeTypeContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *RangeTypeContext {
	var p = new(RangeTypeContext)

	InitEmptyTypContext(&p.TypContext)
	p.parser = parser
	p.CopyAll(ctx.(*TypContext))

	return p
}

func (s *RangeTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RangeTypeContext) AllSum() []ISumContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISumContext); ok {
			len++
		}
	}

	tst := make([]ISumContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISumContext); ok {
			tst[i] = t.(ISumContext)
			i++
		}
	}

	return tst
}

func (s *RangeTypeContext) Sum(i int) ISumContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISumContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISumContext)
}

func (s *RangeTypeContext) Dots() antlr.TerminalNode {
	return s.GetToken(ParParserDots, 0)
}

type RecordTypeContext struct {
	TypContext
}

func NewRecordTypeContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *RecordTypeContext {
	var p = new(RecordTypeContext)

	InitEmptyTypContext(&p.TypContext)
	p.parser = parser
	p.CopyAll(ctx.(*TypContext))

	return p
}

func (s *RecordTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RecordTypeContext) Record() antlr.TerminalNode {
	return s.GetToken(ParParserRecord, 0)
}

func (s *RecordTypeContext) AllGroup() []IGroupContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGroupContext); ok {
			len++
		}
	}

	tst := make([]IGroupContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGroupContext); ok {
			tst[i] = t.(IGroupContext)
			i++
		}
	}

	return tst
}

func (s *RecordTypeContext) Group(i int) IGroupContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *RecordTypeContext) End() antlr.TerminalNode {
	return s.GetToken(ParParserEnd, 0)
}

func (s *RecordTypeContext) AllSemicolon() []antlr.TerminalNode {
	return s.GetTokens(ParParserSemicolon)
}

func (s *RecordTypeContext) Semicolon(i int) antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, i)
}

type NamedTypeContext struct {
	TypContext
}

func NewNamedTypeContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *NamedTypeContext {
	var p = new(NamedTypeContext)

	InitEmptyTypContext(&p.TypContext)
	p.parser = parser
	p.CopyAll(ctx.(*TypContext))

	return p
}

func (s *NamedTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamedTypeContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

type EnumTypeContext struct {
	TypContext
}

func NewEnumTypeContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *EnumTypeContext {
	var p = new(EnumTypeContext)

	InitEmptyTypContext(&p.TypContext)
	p.parser = parser
	p.CopyAll(ctx.(*TypContext))

	return p
}

func (s *EnumTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EnumTypeContext) Open() antlr.TerminalNode {
	return s.GetToken(ParParserOpen, 0)
}

func (s *EnumTypeContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *EnumTypeContext) Close() antlr.TerminalNode {
	return s.GetToken(ParParserClose, 0)
}

type SeqTypeContext struct {
	TypContext
}

func NewSeqTypeContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SeqTypeContext {
	var p = new(SeqTypeContext)

	InitEmptyTypContext(&p.TypContext)
	p.parser = parser
	p.CopyAll(ctx.(*TypContext))

	return p
}

func (s *SeqTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SeqTypeContext) Seq() antlr.TerminalNode {
	return s.GetToken(ParParserSeq, 0)
}

func (s *SeqTypeContext) Of() antlr.TerminalNode {
	return s.GetToken(ParParserOf, 0)
}

func (s *SeqTypeContext) Typ() ITypContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypContext)
}

func (p *ParParser) Typ() (localctx ITypContext) {
	localctx = NewTypContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, ParParserRULE_typ)
	var _la int

	var _alt int

	p.SetState(264)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 26, p.GetParserRuleContext()) {
	case 1:
		localctx = NewNamedTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(231)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		localctx = NewEnumTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(232)
			p.Match(ParParserOpen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(233)
			p.Names()
		}
		{
			p.SetState(234)
			p.Match(ParParserClose)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 3:
		localctx = NewRangeTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(236)
			p.sum(0)
		}
		{
			p.SetState(237)
			p.Match(ParParserDots)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(238)
			p.sum(0)
		}

	case 4:
		localctx = NewArrayTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(240)
			p.Match(ParParserArray)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(241)
			p.Match(ParParserOpenIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(242)
			p.Typ()
		}
		{
			p.SetState(243)
			p.Match(ParParserCloseIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(244)
			p.Match(ParParserOf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(245)
			p.Typ()
		}

	case 5:
		localctx = NewSeqTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(247)
			p.Match(ParParserSeq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(248)
			p.Match(ParParserOf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(249)
			p.Typ()
		}

	case 6:
		localctx = NewRecordTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(250)
			p.Match(ParParserRecord)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(251)
			p.Group()
		}
		p.SetState(256)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 24, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				{
					p.SetState(252)
					p.Match(ParParserSemicolon)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(253)
					p.Group()
				}

			}
			p.SetState(258)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 24, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}
		p.SetState(260)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserSemicolon {
			{
				p.SetState(259)
				p.Match(ParParserSemicolon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(262)
			p.Match(ParParserEnd)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IStmtsContext is an interface to support dynamic dispatch.
type IStmtsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllScope() []IScopeContext
	Scope(i int) IScopeContext
	AllStmt() []IStmtContext
	Stmt(i int) IStmtContext
	AllSemicolon() []antlr.TerminalNode
	Semicolon(i int) antlr.TerminalNode

	// IsStmtsContext differentiates from other interfaces.
	IsStmtsContext()
}

type StmtsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStmtsContext() *StmtsContext {
	var p = new(StmtsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_stmts
	return p
}

func InitEmptyStmtsContext(p *StmtsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_stmts
}

func (*StmtsContext) IsStmtsContext() {}

func NewStmtsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StmtsContext {
	var p = new(StmtsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_stmts

	return p
}

func (s *StmtsContext) GetParser() antlr.Parser { return s.parser }

func (s *StmtsContext) AllScope() []IScopeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IScopeContext); ok {
			len++
		}
	}

	tst := make([]IScopeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IScopeContext); ok {
			tst[i] = t.(IScopeContext)
			i++
		}
	}

	return tst
}

func (s *StmtsContext) Scope(i int) IScopeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IScopeContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IScopeContext)
}

func (s *StmtsContext) AllStmt() []IStmtContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStmtContext); ok {
			len++
		}
	}

	tst := make([]IStmtContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStmtContext); ok {
			tst[i] = t.(IStmtContext)
			i++
		}
	}

	return tst
}

func (s *StmtsContext) Stmt(i int) IStmtContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStmtContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStmtContext)
}

func (s *StmtsContext) AllSemicolon() []antlr.TerminalNode {
	return s.GetTokens(ParParserSemicolon)
}

func (s *StmtsContext) Semicolon(i int) antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, i)
}

func (s *StmtsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StmtsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Stmts() (localctx IStmtsContext) {
	localctx = NewStmtsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, ParParserRULE_stmts)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(269)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserVar {
		{
			p.SetState(266)
			p.Scope()
		}

		p.SetState(271)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(273)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&54078432514259968) != 0) || _la == ParParserName {
		{
			p.SetState(272)
			p.Stmt()
		}

	}
	p.SetState(287)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserSemicolon {
		{
			p.SetState(275)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(279)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserVar {
			{
				p.SetState(276)
				p.Scope()
			}

			p.SetState(281)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(283)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&54078432514259968) != 0) || _la == ParParserName {
			{
				p.SetState(282)
				p.Stmt()
			}

		}

		p.SetState(289)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IScopeContext is an interface to support dynamic dispatch.
type IScopeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Var() antlr.TerminalNode
	AllLocal() []ILocalContext
	Local(i int) ILocalContext
	In() antlr.TerminalNode
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode

	// IsScopeContext differentiates from other interfaces.
	IsScopeContext()
}

type ScopeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyScopeContext() *ScopeContext {
	var p = new(ScopeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_scope
	return p
}

func InitEmptyScopeContext(p *ScopeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_scope
}

func (*ScopeContext) IsScopeContext() {}

func NewScopeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ScopeContext {
	var p = new(ScopeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_scope

	return p
}

func (s *ScopeContext) GetParser() antlr.Parser { return s.parser }

func (s *ScopeContext) Var() antlr.TerminalNode {
	return s.GetToken(ParParserVar, 0)
}

func (s *ScopeContext) AllLocal() []ILocalContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ILocalContext); ok {
			len++
		}
	}

	tst := make([]ILocalContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ILocalContext); ok {
			tst[i] = t.(ILocalContext)
			i++
		}
	}

	return tst
}

func (s *ScopeContext) Local(i int) ILocalContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILocalContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILocalContext)
}

func (s *ScopeContext) In() antlr.TerminalNode {
	return s.GetToken(ParParserIn, 0)
}

func (s *ScopeContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(ParParserComma)
}

func (s *ScopeContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(ParParserComma, i)
}

func (s *ScopeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ScopeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Scope() (localctx IScopeContext) {
	localctx = NewScopeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, ParParserRULE_scope)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(290)
		p.Match(ParParserVar)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(291)
		p.Local()
	}
	p.SetState(296)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserComma {
		{
			p.SetState(292)
			p.Match(ParParserComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(293)
			p.Local()
		}

		p.SetState(298)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(299)
		p.Match(ParParserIn)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ILocalContext is an interface to support dynamic dispatch.
type ILocalContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() antlr.TerminalNode
	Eq() antlr.TerminalNode
	Value() IValueContext
	Colon() antlr.TerminalNode
	Typ() ITypContext

	// IsLocalContext differentiates from other interfaces.
	IsLocalContext()
}

type LocalContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLocalContext() *LocalContext {
	var p = new(LocalContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_local
	return p
}

func InitEmptyLocalContext(p *LocalContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_local
}

func (*LocalContext) IsLocalContext() {}

func NewLocalContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LocalContext {
	var p = new(LocalContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_local

	return p
}

func (s *LocalContext) GetParser() antlr.Parser { return s.parser }

func (s *LocalContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *LocalContext) Eq() antlr.TerminalNode {
	return s.GetToken(ParParserEq, 0)
}

func (s *LocalContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *LocalContext) Colon() antlr.TerminalNode {
	return s.GetToken(ParParserColon, 0)
}

func (s *LocalContext) Typ() ITypContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypContext)
}

func (s *LocalContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LocalContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Local() (localctx ILocalContext) {
	localctx = NewLocalContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, ParParserRULE_local)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(301)
		p.Match(ParParserName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(304)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserColon {
		{
			p.SetState(302)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(303)
			p.Typ()
		}

	}
	{
		p.SetState(306)
		p.Match(ParParserEq)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(307)
		p.Value()
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IStmtContext is an interface to support dynamic dispatch.
type IStmtContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsStmtContext differentiates from other interfaces.
	IsStmtContext()
}

type StmtContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStmtContext() *StmtContext {
	var p = new(StmtContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_stmt
	return p
}

func InitEmptyStmtContext(p *StmtContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_stmt
}

func (*StmtContext) IsStmtContext() {}

func NewStmtContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StmtContext {
	var p = new(StmtContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_stmt

	return p
}

func (s *StmtContext) GetParser() antlr.Parser { return s.parser }

func (s *StmtContext) CopyAll(ctx *StmtContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *StmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StmtContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type IfStmtContext struct {
	StmtContext
	op antlr.Token
}

func NewIfStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *IfStmtContext {
	var p = new(IfStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *IfStmtContext) GetOp() antlr.Token { return s.op }

func (s *IfStmtContext) SetOp(v antlr.Token) { s.op = v }

func (s *IfStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IfStmtContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *IfStmtContext) Then() antlr.TerminalNode {
	return s.GetToken(ParParserThen, 0)
}

func (s *IfStmtContext) AllStmt() []IStmtContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStmtContext); ok {
			len++
		}
	}

	tst := make([]IStmtContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStmtContext); ok {
			tst[i] = t.(IStmtContext)
			i++
		}
	}

	return tst
}

func (s *IfStmtContext) Stmt(i int) IStmtContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStmtContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStmtContext)
}

func (s *IfStmtContext) If() antlr.TerminalNode {
	return s.GetToken(ParParserIf, 0)
}

func (s *IfStmtContext) IfStep() antlr.TerminalNode {
	return s.GetToken(ParParserIfStep, 0)
}

func (s *IfStmtContext) Else() antlr.TerminalNode {
	return s.GetToken(ParParserElse, 0)
}

type LabelStmtContext struct {
	StmtContext
}

func NewLabelStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *LabelStmtContext {
	var p = new(LabelStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *LabelStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LabelStmtContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *LabelStmtContext) Colon() antlr.TerminalNode {
	return s.GetToken(ParParserColon, 0)
}

func (s *LabelStmtContext) Stmt() IStmtContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStmtContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStmtContext)
}

type TestStmtContext struct {
	StmtContext
	op antlr.Token
}

func NewTestStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TestStmtContext {
	var p = new(TestStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *TestStmtContext) GetOp() antlr.Token { return s.op }

func (s *TestStmtContext) SetOp(v antlr.Token) { s.op = v }

func (s *TestStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TestStmtContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *TestStmtContext) Await() antlr.TerminalNode {
	return s.GetToken(ParParserAwait, 0)
}

func (s *TestStmtContext) AwaitStep() antlr.TerminalNode {
	return s.GetToken(ParParserAwaitStep, 0)
}

func (s *TestStmtContext) Assert() antlr.TerminalNode {
	return s.GetToken(ParParserAssert, 0)
}

func (s *TestStmtContext) Spec() antlr.TerminalNode {
	return s.GetToken(ParParserSpec, 0)
}

type WhileStmtContext struct {
	StmtContext
	op antlr.Token
}

func NewWhileStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *WhileStmtContext {
	var p = new(WhileStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *WhileStmtContext) GetOp() antlr.Token { return s.op }

func (s *WhileStmtContext) SetOp(v antlr.Token) { s.op = v }

func (s *WhileStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WhileStmtContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *WhileStmtContext) Do() antlr.TerminalNode {
	return s.GetToken(ParParserDo, 0)
}

func (s *WhileStmtContext) Stmt() IStmtContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStmtContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStmtContext)
}

func (s *WhileStmtContext) While() antlr.TerminalNode {
	return s.GetToken(ParParserWhile, 0)
}

func (s *WhileStmtContext) WhileStep() antlr.TerminalNode {
	return s.GetToken(ParParserWhileStep, 0)
}

func (s *WhileStmtContext) AllHint() []IHintContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IHintContext); ok {
			len++
		}
	}

	tst := make([]IHintContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IHintContext); ok {
			tst[i] = t.(IHintContext)
			i++
		}
	}

	return tst
}

func (s *WhileStmtContext) Hint(i int) IHintContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IHintContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IHintContext)
}

type CompoundStmtContext struct {
	StmtContext
}

func NewCompoundStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *CompoundStmtContext {
	var p = new(CompoundStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *CompoundStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CompoundStmtContext) Compound() ICompoundContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICompoundContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICompoundContext)
}

type AssignStmtContext struct {
	StmtContext
	op antlr.Token
}

func NewAssignStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AssignStmtContext {
	var p = new(AssignStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *AssignStmtContext) GetOp() antlr.Token { return s.op }

func (s *AssignStmtContext) SetOp(v antlr.Token) { s.op = v }

func (s *AssignStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssignStmtContext) AllPlace() []IPlaceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPlaceContext); ok {
			len++
		}
	}

	tst := make([]IPlaceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPlaceContext); ok {
			tst[i] = t.(IPlaceContext)
			i++
		}
	}

	return tst
}

func (s *AssignStmtContext) Place(i int) IPlaceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPlaceContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPlaceContext)
}

func (s *AssignStmtContext) AllValue() []IValueContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IValueContext); ok {
			len++
		}
	}

	tst := make([]IValueContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IValueContext); ok {
			tst[i] = t.(IValueContext)
			i++
		}
	}

	return tst
}

func (s *AssignStmtContext) Value(i int) IValueContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *AssignStmtContext) Becomes() antlr.TerminalNode {
	return s.GetToken(ParParserBecomes, 0)
}

func (s *AssignStmtContext) Eq() antlr.TerminalNode {
	return s.GetToken(ParParserEq, 0)
}

func (s *AssignStmtContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(ParParserComma)
}

func (s *AssignStmtContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(ParParserComma, i)
}

type CallStmtContext struct {
	StmtContext
}

func NewCallStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *CallStmtContext {
	var p = new(CallStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *CallStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CallStmtContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *CallStmtContext) Arguments() IArgumentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

type AtomicStmtContext struct {
	StmtContext
}

func NewAtomicStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AtomicStmtContext {
	var p = new(AtomicStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *AtomicStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AtomicStmtContext) Atomic() antlr.TerminalNode {
	return s.GetToken(ParParserAtomic, 0)
}

func (s *AtomicStmtContext) Stmts() IStmtsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStmtsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStmtsContext)
}

func (s *AtomicStmtContext) End() antlr.TerminalNode {
	return s.GetToken(ParParserEnd, 0)
}

type ForStmtContext struct {
	StmtContext
}

func NewForStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ForStmtContext {
	var p = new(ForStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *ForStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ForStmtContext) For() antlr.TerminalNode {
	return s.GetToken(ParParserFor, 0)
}

func (s *ForStmtContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *ForStmtContext) Becomes() antlr.TerminalNode {
	return s.GetToken(ParParserBecomes, 0)
}

func (s *ForStmtContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *ForStmtContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ForStmtContext) To() antlr.TerminalNode {
	return s.GetToken(ParParserTo, 0)
}

func (s *ForStmtContext) Do() antlr.TerminalNode {
	return s.GetToken(ParParserDo, 0)
}

func (s *ForStmtContext) Stmt() IStmtContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStmtContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStmtContext)
}

func (s *ForStmtContext) AllHint() []IHintContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IHintContext); ok {
			len++
		}
	}

	tst := make([]IHintContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IHintContext); ok {
			tst[i] = t.(IHintContext)
			i++
		}
	}

	return tst
}

func (s *ForStmtContext) Hint(i int) IHintContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IHintContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IHintContext)
}

func (p *ParParser) Stmt() (localctx IStmtContext) {
	localctx = NewStmtContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, ParParserRULE_stmt)
	var _la int

	p.SetState(374)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 40, p.GetParserRuleContext()) {
	case 1:
		localctx = NewAssignStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(309)
			p.Place()
		}
		p.SetState(314)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserComma {
			{
				p.SetState(310)
				p.Match(ParParserComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(311)
				p.Place()
			}

			p.SetState(316)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(317)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*AssignStmtContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == ParParserBecomes || _la == ParParserEq) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*AssignStmtContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(318)
			p.Value()
		}
		p.SetState(323)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserComma {
			{
				p.SetState(319)
				p.Match(ParParserComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(320)
				p.Value()
			}

			p.SetState(325)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case 2:
		localctx = NewTestStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(326)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*TestStmtContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&35184372102144) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*TestStmtContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(327)
			p.expr(0)
		}

	case 3:
		localctx = NewIfStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(328)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*IfStmtContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == ParParserIf || _la == ParParserIfStep) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*IfStmtContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(329)
			p.expr(0)
		}
		{
			p.SetState(330)
			p.Match(ParParserThen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(331)
			p.Stmt()
		}
		p.SetState(334)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 36, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(332)
				p.Match(ParParserElse)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(333)
				p.Stmt()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case 4:
		localctx = NewWhileStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(336)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*WhileStmtContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == ParParserWhile || _la == ParParserWhileStep) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*WhileStmtContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(337)
			p.expr(0)
		}
		p.SetState(341)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserDecreases || _la == ParParserInvariant {
			{
				p.SetState(338)
				p.Hint()
			}

			p.SetState(343)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(344)
			p.Match(ParParserDo)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(345)
			p.Stmt()
		}

	case 5:
		localctx = NewForStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(347)
			p.Match(ParParserFor)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(348)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(349)
			p.Match(ParParserBecomes)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(350)
			p.expr(0)
		}
		{
			p.SetState(351)
			p.Match(ParParserTo)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(352)
			p.expr(0)
		}
		p.SetState(356)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserDecreases || _la == ParParserInvariant {
			{
				p.SetState(353)
				p.Hint()
			}

			p.SetState(358)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(359)
			p.Match(ParParserDo)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(360)
			p.Stmt()
		}

	case 6:
		localctx = NewAtomicStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(362)
			p.Match(ParParserAtomic)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(363)
			p.Stmts()
		}
		{
			p.SetState(364)
			p.Match(ParParserEnd)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 7:
		localctx = NewLabelStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(366)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(367)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(368)
			p.Stmt()
		}

	case 8:
		localctx = NewCallStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(369)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(371)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(370)
				p.Arguments()
			}

		}

	case 9:
		localctx = NewCompoundStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(373)
			p.Compound()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ICompoundContext is an interface to support dynamic dispatch.
type ICompoundContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Block() IBlockContext
	Cobegin() antlr.TerminalNode
	AllBranch() []IBranchContext
	Branch(i int) IBranchContext
	Coend() antlr.TerminalNode
	AllBars() []antlr.TerminalNode
	Bars(i int) antlr.TerminalNode
	Choose() antlr.TerminalNode
	End() antlr.TerminalNode
	AllBox() []antlr.TerminalNode
	Box(i int) antlr.TerminalNode

	// IsCompoundContext differentiates from other interfaces.
	IsCompoundContext()
}

type CompoundContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCompoundContext() *CompoundContext {
	var p = new(CompoundContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_compound
	return p
}

func InitEmptyCompoundContext(p *CompoundContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_compound
}

func (*CompoundContext) IsCompoundContext() {}

func NewCompoundContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CompoundContext {
	var p = new(CompoundContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_compound

	return p
}

func (s *CompoundContext) GetParser() antlr.Parser { return s.parser }

func (s *CompoundContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *CompoundContext) Cobegin() antlr.TerminalNode {
	return s.GetToken(ParParserCobegin, 0)
}

func (s *CompoundContext) AllBranch() []IBranchContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBranchContext); ok {
			len++
		}
	}

	tst := make([]IBranchContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBranchContext); ok {
			tst[i] = t.(IBranchContext)
			i++
		}
	}

	return tst
}

func (s *CompoundContext) Branch(i int) IBranchContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBranchContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBranchContext)
}

func (s *CompoundContext) Coend() antlr.TerminalNode {
	return s.GetToken(ParParserCoend, 0)
}

func (s *CompoundContext) AllBars() []antlr.TerminalNode {
	return s.GetTokens(ParParserBars)
}

func (s *CompoundContext) Bars(i int) antlr.TerminalNode {
	return s.GetToken(ParParserBars, i)
}

func (s *CompoundContext) Choose() antlr.TerminalNode {
	return s.GetToken(ParParserChoose, 0)
}

func (s *CompoundContext) End() antlr.TerminalNode {
	return s.GetToken(ParParserEnd, 0)
}

func (s *CompoundContext) AllBox() []antlr.TerminalNode {
	return s.GetTokens(ParParserBox)
}

func (s *CompoundContext) Box(i int) antlr.TerminalNode {
	return s.GetToken(ParParserBox, i)
}

func (s *CompoundContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CompoundContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Compound() (localctx ICompoundContext) {
	localctx = NewCompoundContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, ParParserRULE_compound)
	var _la int

	p.SetState(399)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserBegin:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(376)
			p.Block()
		}

	case ParParserCobegin:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(377)
			p.Match(ParParserCobegin)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(378)
			p.Branch()
		}
		p.SetState(383)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserBars {
			{
				p.SetState(379)
				p.Match(ParParserBars)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(380)
				p.Branch()
			}

			p.SetState(385)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(386)
			p.Match(ParParserCoend)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserChoose:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(388)
			p.Match(ParParserChoose)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(389)
			p.Branch()
		}
		p.SetState(394)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserBox {
			{
				p.SetState(390)
				p.Match(ParParserBox)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(391)
				p.Branch()
			}

			p.SetState(396)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(397)
			p.Match(ParParserEnd)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IBlockContext is an interface to support dynamic dispatch.
type IBlockContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Begin() antlr.TerminalNode
	Stmts() IStmtsContext
	End() antlr.TerminalNode

	// IsBlockContext differentiates from other interfaces.
	IsBlockContext()
}

type BlockContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBlockContext() *BlockContext {
	var p = new(BlockContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_block
	return p
}

func InitEmptyBlockContext(p *BlockContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_block
}

func (*BlockContext) IsBlockContext() {}

func NewBlockContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BlockContext {
	var p = new(BlockContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_block

	return p
}

func (s *BlockContext) GetParser() antlr.Parser { return s.parser }

func (s *BlockContext) Begin() antlr.TerminalNode {
	return s.GetToken(ParParserBegin, 0)
}

func (s *BlockContext) Stmts() IStmtsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStmtsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStmtsContext)
}

func (s *BlockContext) End() antlr.TerminalNode {
	return s.GetToken(ParParserEnd, 0)
}

func (s *BlockContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BlockContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Block() (localctx IBlockContext) {
	localctx = NewBlockContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, ParParserRULE_block)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(401)
		p.Match(ParParserBegin)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(402)
		p.Stmts()
	}
	{
		p.SetState(403)
		p.Match(ParParserEnd)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IBranchContext is an interface to support dynamic dispatch.
type IBranchContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Stmts() IStmtsContext
	Each() antlr.TerminalNode
	Name() antlr.TerminalNode
	Colon() antlr.TerminalNode
	Typ() ITypContext
	Do() antlr.TerminalNode

	// IsBranchContext differentiates from other interfaces.
	IsBranchContext()
}

type BranchContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBranchContext() *BranchContext {
	var p = new(BranchContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_branch
	return p
}

func InitEmptyBranchContext(p *BranchContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_branch
}

func (*BranchContext) IsBranchContext() {}

func NewBranchContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BranchContext {
	var p = new(BranchContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_branch

	return p
}

func (s *BranchContext) GetParser() antlr.Parser { return s.parser }

func (s *BranchContext) Stmts() IStmtsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStmtsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStmtsContext)
}

func (s *BranchContext) Each() antlr.TerminalNode {
	return s.GetToken(ParParserEach, 0)
}

func (s *BranchContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *BranchContext) Colon() antlr.TerminalNode {
	return s.GetToken(ParParserColon, 0)
}

func (s *BranchContext) Typ() ITypContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypContext)
}

func (s *BranchContext) Do() antlr.TerminalNode {
	return s.GetToken(ParParserDo, 0)
}

func (s *BranchContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BranchContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Branch() (localctx IBranchContext) {
	localctx = NewBranchContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, ParParserRULE_branch)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(411)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserEach {
		{
			p.SetState(405)
			p.Match(ParParserEach)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(406)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(407)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(408)
			p.Typ()
		}
		{
			p.SetState(409)
			p.Match(ParParserDo)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(413)
		p.Stmts()
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IPlaceContext is an interface to support dynamic dispatch.
type IPlaceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() antlr.TerminalNode
	AllSelector() []ISelectorContext
	Selector(i int) ISelectorContext

	// IsPlaceContext differentiates from other interfaces.
	IsPlaceContext()
}

type PlaceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPlaceContext() *PlaceContext {
	var p = new(PlaceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_place
	return p
}

func InitEmptyPlaceContext(p *PlaceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_place
}

func (*PlaceContext) IsPlaceContext() {}

func NewPlaceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PlaceContext {
	var p = new(PlaceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_place

	return p
}

func (s *PlaceContext) GetParser() antlr.Parser { return s.parser }

func (s *PlaceContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *PlaceContext) AllSelector() []ISelectorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISelectorContext); ok {
			len++
		}
	}

	tst := make([]ISelectorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISelectorContext); ok {
			tst[i] = t.(ISelectorContext)
			i++
		}
	}

	return tst
}

func (s *PlaceContext) Selector(i int) ISelectorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISelectorContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISelectorContext)
}

func (s *PlaceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PlaceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Place() (localctx IPlaceContext) {
	localctx = NewPlaceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, ParParserRULE_place)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(415)
		p.Match(ParParserName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(419)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserDot || _la == ParParserOpenIndex {
		{
			p.SetState(416)
			p.Selector()
		}

		p.SetState(421)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ISelectorContext is an interface to support dynamic dispatch.
type ISelectorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	OpenIndex() antlr.TerminalNode
	Expr() IExprContext
	CloseIndex() antlr.TerminalNode
	Dot() antlr.TerminalNode
	Name() antlr.TerminalNode

	// IsSelectorContext differentiates from other interfaces.
	IsSelectorContext()
}

type SelectorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySelectorContext() *SelectorContext {
	var p = new(SelectorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_selector
	return p
}

func InitEmptySelectorContext(p *SelectorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_selector
}

func (*SelectorContext) IsSelectorContext() {}

func NewSelectorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SelectorContext {
	var p = new(SelectorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_selector

	return p
}

func (s *SelectorContext) GetParser() antlr.Parser { return s.parser }

func (s *SelectorContext) OpenIndex() antlr.TerminalNode {
	return s.GetToken(ParParserOpenIndex, 0)
}

func (s *SelectorContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *SelectorContext) CloseIndex() antlr.TerminalNode {
	return s.GetToken(ParParserCloseIndex, 0)
}

func (s *SelectorContext) Dot() antlr.TerminalNode {
	return s.GetToken(ParParserDot, 0)
}

func (s *SelectorContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *SelectorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SelectorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Selector() (localctx ISelectorContext) {
	localctx = NewSelectorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, ParParserRULE_selector)
	p.SetState(428)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserOpenIndex:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(422)
			p.Match(ParParserOpenIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(423)
			p.expr(0)
		}
		{
			p.SetState(424)
			p.Match(ParParserCloseIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserDot:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(426)
			p.Match(ParParserDot)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(427)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IValueContext is an interface to support dynamic dispatch.
type IValueContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	Query() antlr.TerminalNode

	// IsValueContext differentiates from other interfaces.
	IsValueContext()
}

type ValueContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyValueContext() *ValueContext {
	var p = new(ValueContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_value
	return p
}

func InitEmptyValueContext(p *ValueContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_value
}

func (*ValueContext) IsValueContext() {}

func NewValueContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ValueContext {
	var p = new(ValueContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_value

	return p
}

func (s *ValueContext) GetParser() antlr.Parser { return s.parser }

func (s *ValueContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ValueContext) Query() antlr.TerminalNode {
	return s.GetToken(ParParserQuery, 0)
}

func (s *ValueContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValueContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Value() (localctx IValueContext) {
	localctx = NewValueContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, ParParserRULE_value)
	p.SetState(432)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserAlways, ParParserEventually, ParParserExists, ParParserForall, ParParserNot, ParParserBegin, ParParserChoose, ParParserCobegin, ParParserHide, ParParserIf, ParParserBox, ParParserMinus, ParParserOpen, ParParserOpenIndex, ParParserNumber, ParParserName:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(430)
			p.expr(0)
		}

	case ParParserQuery:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(431)
			p.Match(ParParserQuery)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IArgumentsContext is an interface to support dynamic dispatch.
type IArgumentsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Open() antlr.TerminalNode
	Close() antlr.TerminalNode
	Exprs() IExprsContext

	// IsArgumentsContext differentiates from other interfaces.
	IsArgumentsContext()
}

type ArgumentsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyArgumentsContext() *ArgumentsContext {
	var p = new(ArgumentsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_arguments
	return p
}

func InitEmptyArgumentsContext(p *ArgumentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_arguments
}

func (*ArgumentsContext) IsArgumentsContext() {}

func NewArgumentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentsContext {
	var p = new(ArgumentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_arguments

	return p
}

func (s *ArgumentsContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentsContext) Open() antlr.TerminalNode {
	return s.GetToken(ParParserOpen, 0)
}

func (s *ArgumentsContext) Close() antlr.TerminalNode {
	return s.GetToken(ParParserClose, 0)
}

func (s *ArgumentsContext) Exprs() IExprsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprsContext)
}

func (s *ArgumentsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Arguments() (localctx IArgumentsContext) {
	localctx = NewArgumentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, ParParserRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(434)
		p.Match(ParParserOpen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(436)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&25770164410) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&3174401) != 0) {
		{
			p.SetState(435)
			p.Exprs()
		}

	}
	{
		p.SetState(438)
		p.Match(ParParserClose)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IExprsContext is an interface to support dynamic dispatch.
type IExprsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllExpr() []IExprContext
	Expr(i int) IExprContext
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode

	// IsExprsContext differentiates from other interfaces.
	IsExprsContext()
}

type ExprsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExprsContext() *ExprsContext {
	var p = new(ExprsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_exprs
	return p
}

func InitEmptyExprsContext(p *ExprsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_exprs
}

func (*ExprsContext) IsExprsContext() {}

func NewExprsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExprsContext {
	var p = new(ExprsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_exprs

	return p
}

func (s *ExprsContext) GetParser() antlr.Parser { return s.parser }

func (s *ExprsContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *ExprsContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ExprsContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(ParParserComma)
}

func (s *ExprsContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(ParParserComma, i)
}

func (s *ExprsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExprsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Exprs() (localctx IExprsContext) {
	localctx = NewExprsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, ParParserRULE_exprs)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(440)
		p.expr(0)
	}
	p.SetState(445)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserComma {
		{
			p.SetState(441)
			p.Match(ParParserComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(442)
			p.expr(0)
		}

		p.SetState(447)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IExprContext is an interface to support dynamic dispatch.
type IExprContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsExprContext differentiates from other interfaces.
	IsExprContext()
}

type ExprContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExprContext() *ExprContext {
	var p = new(ExprContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_expr
	return p
}

func InitEmptyExprContext(p *ExprContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_expr
}

func (*ExprContext) IsExprContext() {}

func NewExprContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExprContext {
	var p = new(ExprContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_expr

	return p
}

func (s *ExprContext) GetParser() antlr.Parser { return s.parser }

func (s *ExprContext) CopyAll(ctx *ExprContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *ExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExprContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type BinaryExprContext struct {
	ExprContext
	op antlr.Token
}

func NewBinaryExprContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BinaryExprContext {
	var p = new(BinaryExprContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *BinaryExprContext) GetOp() antlr.Token { return s.op }

func (s *BinaryExprContext) SetOp(v antlr.Token) { s.op = v }

func (s *BinaryExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BinaryExprContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *BinaryExprContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *BinaryExprContext) Eq() antlr.TerminalNode {
	return s.GetToken(ParParserEq, 0)
}

func (s *BinaryExprContext) Ne() antlr.TerminalNode {
	return s.GetToken(ParParserNe, 0)
}

func (s *BinaryExprContext) Lt() antlr.TerminalNode {
	return s.GetToken(ParParserLt, 0)
}

func (s *BinaryExprContext) Le() antlr.TerminalNode {
	return s.GetToken(ParParserLe, 0)
}

func (s *BinaryExprContext) Gt() antlr.TerminalNode {
	return s.GetToken(ParParserGt, 0)
}

func (s *BinaryExprContext) Ge() antlr.TerminalNode {
	return s.GetToken(ParParserGe, 0)
}

func (s *BinaryExprContext) EqEq() antlr.TerminalNode {
	return s.GetToken(ParParserEqEq, 0)
}

func (s *BinaryExprContext) Until() antlr.TerminalNode {
	return s.GetToken(ParParserUntil, 0)
}

func (s *BinaryExprContext) Unless() antlr.TerminalNode {
	return s.GetToken(ParParserUnless, 0)
}

func (s *BinaryExprContext) Chop() antlr.TerminalNode {
	return s.GetToken(ParParserChop, 0)
}

func (s *BinaryExprContext) And() antlr.TerminalNode {
	return s.GetToken(ParParserAnd, 0)
}

func (s *BinaryExprContext) Or() antlr.TerminalNode {
	return s.GetToken(ParParserOr, 0)
}

func (s *BinaryExprContext) Implies() antlr.TerminalNode {
	return s.GetToken(ParParserImplies, 0)
}

func (s *BinaryExprContext) Iff() antlr.TerminalNode {
	return s.GetToken(ParParserIff, 0)
}

func (s *BinaryExprContext) LeadsTo() antlr.TerminalNode {
	return s.GetToken(ParParserLeadsTo, 0)
}

type SumExprContext struct {
	ExprContext
}

func NewSumExprContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SumExprContext {
	var p = new(SumExprContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *SumExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SumExprContext) Sum() ISumContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISumContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISumContext)
}

type PrefixExprContext struct {
	ExprContext
	op antlr.Token
}

func NewPrefixExprContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PrefixExprContext {
	var p = new(PrefixExprContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *PrefixExprContext) GetOp() antlr.Token { return s.op }

func (s *PrefixExprContext) SetOp(v antlr.Token) { s.op = v }

func (s *PrefixExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PrefixExprContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *PrefixExprContext) Not() antlr.TerminalNode {
	return s.GetToken(ParParserNot, 0)
}

func (s *PrefixExprContext) Always() antlr.TerminalNode {
	return s.GetToken(ParParserAlways, 0)
}

func (s *PrefixExprContext) Eventually() antlr.TerminalNode {
	return s.GetToken(ParParserEventually, 0)
}

func (p *ParParser) Expr() (localctx IExprContext) {
	return p.expr(0)
}

func (p *ParParser) expr(_p int) (localctx IExprContext) {
	var _parentctx antlr.ParserRuleContext = p.GetParserRuleContext()

	_parentState := p.GetState()
	localctx = NewExprContext(p, p.GetParserRuleContext(), _parentState)
	var _prevctx IExprContext = localctx
	var _ antlr.ParserRuleContext = _prevctx // TODO: To prevent unused variable warning.
	_startState := 52
	p.EnterRecursionRule(localctx, 52, ParParserRULE_expr, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(452)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserExists, ParParserForall, ParParserBegin, ParParserChoose, ParParserCobegin, ParParserHide, ParParserIf, ParParserBox, ParParserMinus, ParParserOpen, ParParserOpenIndex, ParParserNumber, ParParserName:
		localctx = NewSumExprContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx

		{
			p.SetState(449)
			p.sum(0)
		}

	case ParParserAlways, ParParserEventually, ParParserNot:
		localctx = NewPrefixExprContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(450)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*PrefixExprContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&138) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*PrefixExprContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(451)
			p.expr(7)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(477)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 52, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(475)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 51, p.GetParserRuleContext()) {
			case 1:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(454)

				if !(p.Precpred(p.GetParserRuleContext(), 8)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 8)", ""))
					goto errorExit
				}
				{
					p.SetState(455)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryExprContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !((int64((_la-57)) & ^0x3f) == 0 && ((int64(1)<<(_la-57))&491545) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryExprContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(456)
					p.expr(9)
				}

			case 2:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(457)

				if !(p.Precpred(p.GetParserRuleContext(), 6)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 6)", ""))
					goto errorExit
				}
				{
					p.SetState(458)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryExprContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == ParParserUnless || _la == ParParserUntil) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryExprContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(459)
					p.expr(6)
				}

			case 3:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(460)

				if !(p.Precpred(p.GetParserRuleContext(), 5)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 5)", ""))
					goto errorExit
				}
				{
					p.SetState(461)

					var _m = p.Match(ParParserChop)

					localctx.(*BinaryExprContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(462)
					p.expr(5)
				}

			case 4:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(463)

				if !(p.Precpred(p.GetParserRuleContext(), 4)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 4)", ""))
					goto errorExit
				}
				{
					p.SetState(464)

					var _m = p.Match(ParParserAnd)

					localctx.(*BinaryExprContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(465)
					p.expr(5)
				}

			case 5:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(466)

				if !(p.Precpred(p.GetParserRuleContext(), 3)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 3)", ""))
					goto errorExit
				}
				{
					p.SetState(467)

					var _m = p.Match(ParParserOr)

					localctx.(*BinaryExprContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(468)
					p.expr(4)
				}

			case 6:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(469)

				if !(p.Precpred(p.GetParserRuleContext(), 2)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 2)", ""))
					goto errorExit
				}
				{
					p.SetState(470)

					var _m = p.Match(ParParserImplies)

					localctx.(*BinaryExprContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(471)
					p.expr(2)
				}

			case 7:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(472)

				if !(p.Precpred(p.GetParserRuleContext(), 1)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 1)", ""))
					goto errorExit
				}
				{
					p.SetState(473)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryExprContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == ParParserLeadsTo || _la == ParParserIff) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryExprContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(474)
					p.expr(2)
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(479)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 52, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.UnrollRecursionContexts(_parentctx)
	return localctx
}

// ISumContext is an interface to support dynamic dispatch.
type ISumContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsSumContext differentiates from other interfaces.
	IsSumContext()
}

type SumContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySumContext() *SumContext {
	var p = new(SumContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_sum
	return p
}

func InitEmptySumContext(p *SumContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_sum
}

func (*SumContext) IsSumContext() {}

func NewSumContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SumContext {
	var p = new(SumContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_sum

	return p
}

func (s *SumContext) GetParser() antlr.Parser { return s.parser }

func (s *SumContext) CopyAll(ctx *SumContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *SumContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SumContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type PostfixSumContext struct {
	SumContext
}

func NewPostfixSumContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PostfixSumContext {
	var p = new(PostfixSumContext)

	InitEmptySumContext(&p.SumContext)
	p.parser = parser
	p.CopyAll(ctx.(*SumContext))

	return p
}

func (s *PostfixSumContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PostfixSumContext) Operand() IOperandContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperandContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperandContext)
}

func (s *PostfixSumContext) AllSelector() []ISelectorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISelectorContext); ok {
			len++
		}
	}

	tst := make([]ISelectorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISelectorContext); ok {
			tst[i] = t.(ISelectorContext)
			i++
		}
	}

	return tst
}

func (s *PostfixSumContext) Selector(i int) ISelectorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISelectorContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISelectorContext)
}

func (s *PostfixSumContext) AllPrime() []antlr.TerminalNode {
	return s.GetTokens(ParParserPrime)
}

func (s *PostfixSumContext) Prime(i int) antlr.TerminalNode {
	return s.GetToken(ParParserPrime, i)
}

type BinarySumContext struct {
	SumContext
	op antlr.Token
}

func NewBinarySumContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BinarySumContext {
	var p = new(BinarySumContext)

	InitEmptySumContext(&p.SumContext)
	p.parser = parser
	p.CopyAll(ctx.(*SumContext))

	return p
}

func (s *BinarySumContext) GetOp() antlr.Token { return s.op }

func (s *BinarySumContext) SetOp(v antlr.Token) { s.op = v }

func (s *BinarySumContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BinarySumContext) AllSum() []ISumContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISumContext); ok {
			len++
		}
	}

	tst := make([]ISumContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISumContext); ok {
			tst[i] = t.(ISumContext)
			i++
		}
	}

	return tst
}

func (s *BinarySumContext) Sum(i int) ISumContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISumContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISumContext)
}

func (s *BinarySumContext) Times() antlr.TerminalNode {
	return s.GetToken(ParParserTimes, 0)
}

func (s *BinarySumContext) Slash() antlr.TerminalNode {
	return s.GetToken(ParParserSlash, 0)
}

func (s *BinarySumContext) Div() antlr.TerminalNode {
	return s.GetToken(ParParserDiv, 0)
}

func (s *BinarySumContext) Mod() antlr.TerminalNode {
	return s.GetToken(ParParserMod, 0)
}

func (s *BinarySumContext) Plus() antlr.TerminalNode {
	return s.GetToken(ParParserPlus, 0)
}

func (s *BinarySumContext) Minus() antlr.TerminalNode {
	return s.GetToken(ParParserMinus, 0)
}

type NegatedSumContext struct {
	SumContext
}

func NewNegatedSumContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *NegatedSumContext {
	var p = new(NegatedSumContext)

	InitEmptySumContext(&p.SumContext)
	p.parser = parser
	p.CopyAll(ctx.(*SumContext))

	return p
}

func (s *NegatedSumContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NegatedSumContext) Minus() antlr.TerminalNode {
	return s.GetToken(ParParserMinus, 0)
}

func (s *NegatedSumContext) Sum() ISumContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISumContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISumContext)
}

func (p *ParParser) Sum() (localctx ISumContext) {
	return p.sum(0)
}

func (p *ParParser) sum(_p int) (localctx ISumContext) {
	var _parentctx antlr.ParserRuleContext = p.GetParserRuleContext()

	_parentState := p.GetState()
	localctx = NewSumContext(p, p.GetParserRuleContext(), _parentState)
	var _prevctx ISumContext = localctx
	var _ antlr.ParserRuleContext = _prevctx // TODO: To prevent unused variable warning.
	_startState := 54
	p.EnterRecursionRule(localctx, 54, ParParserRULE_sum, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(491)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserExists, ParParserForall, ParParserBegin, ParParserChoose, ParParserCobegin, ParParserHide, ParParserIf, ParParserBox, ParParserOpen, ParParserOpenIndex, ParParserNumber, ParParserName:
		localctx = NewPostfixSumContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx

		{
			p.SetState(481)
			p.Operand()
		}
		p.SetState(486)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 54, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				p.SetState(484)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}

				switch p.GetTokenStream().LA(1) {
				case ParParserDot, ParParserOpenIndex:
					{
						p.SetState(482)
						p.Selector()
					}

				case ParParserPrime:
					{
						p.SetState(483)
						p.Match(ParParserPrime)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}

				default:
					p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
					goto errorExit
				}

			}
			p.SetState(488)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 54, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}

	case ParParserMinus:
		localctx = NewNegatedSumContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(489)
			p.Match(ParParserMinus)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(490)
			p.sum(3)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(501)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 57, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(499)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 56, p.GetParserRuleContext()) {
			case 1:
				localctx = NewBinarySumContext(p, NewSumContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_sum)
				p.SetState(493)

				if !(p.Precpred(p.GetParserRuleContext(), 2)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 2)", ""))
					goto errorExit
				}
				{
					p.SetState(494)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinarySumContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == ParParserMod || _la == ParParserDiv || _la == ParParserSlash || _la == ParParserTimes) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinarySumContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(495)
					p.sum(3)
				}

			case 2:
				localctx = NewBinarySumContext(p, NewSumContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_sum)
				p.SetState(496)

				if !(p.Precpred(p.GetParserRuleContext(), 1)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 1)", ""))
					goto errorExit
				}
				{
					p.SetState(497)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinarySumContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == ParParserMinus || _la == ParParserPlus) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinarySumContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(498)
					p.sum(2)
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(503)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 57, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.UnrollRecursionContexts(_parentctx)
	return localctx
}

// IOperandContext is an interface to support dynamic dispatch.
type IOperandContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsOperandContext differentiates from other interfaces.
	IsOperandContext()
}

type OperandContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOperandContext() *OperandContext {
	var p = new(OperandContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_operand
	return p
}

func InitEmptyOperandContext(p *OperandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_operand
}

func (*OperandContext) IsOperandContext() {}

func NewOperandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperandContext {
	var p = new(OperandContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_operand

	return p
}

func (s *OperandContext) GetParser() antlr.Parser { return s.parser }

func (s *OperandContext) CopyAll(ctx *OperandContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *OperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperandContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type ListOperandContext struct {
	OperandContext
}

func NewListOperandContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ListOperandContext {
	var p = new(ListOperandContext)

	InitEmptyOperandContext(&p.OperandContext)
	p.parser = parser
	p.CopyAll(ctx.(*OperandContext))

	return p
}

func (s *ListOperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ListOperandContext) OpenIndex() antlr.TerminalNode {
	return s.GetToken(ParParserOpenIndex, 0)
}

func (s *ListOperandContext) CloseIndex() antlr.TerminalNode {
	return s.GetToken(ParParserCloseIndex, 0)
}

func (s *ListOperandContext) Box() antlr.TerminalNode {
	return s.GetToken(ParParserBox, 0)
}

func (s *ListOperandContext) Exprs() IExprsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprsContext)
}

type BinderOperandContext struct {
	OperandContext
	op antlr.Token
}

func NewBinderOperandContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BinderOperandContext {
	var p = new(BinderOperandContext)

	InitEmptyOperandContext(&p.OperandContext)
	p.parser = parser
	p.CopyAll(ctx.(*OperandContext))

	return p
}

func (s *BinderOperandContext) GetOp() antlr.Token { return s.op }

func (s *BinderOperandContext) SetOp(v antlr.Token) { s.op = v }

func (s *BinderOperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BinderOperandContext) AllGroup() []IGroupContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGroupContext); ok {
			len++
		}
	}

	tst := make([]IGroupContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGroupContext); ok {
			tst[i] = t.(IGroupContext)
			i++
		}
	}

	return tst
}

func (s *BinderOperandContext) Group(i int) IGroupContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *BinderOperandContext) Colons() antlr.TerminalNode {
	return s.GetToken(ParParserColons, 0)
}

func (s *BinderOperandContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *BinderOperandContext) Forall() antlr.TerminalNode {
	return s.GetToken(ParParserForall, 0)
}

func (s *BinderOperandContext) Exists() antlr.TerminalNode {
	return s.GetToken(ParParserExists, 0)
}

func (s *BinderOperandContext) Hide() antlr.TerminalNode {
	return s.GetToken(ParParserHide, 0)
}

func (s *BinderOperandContext) AllSemicolon() []antlr.TerminalNode {
	return s.GetTokens(ParParserSemicolon)
}

func (s *BinderOperandContext) Semicolon(i int) antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, i)
}

type NameOperandContext struct {
	OperandContext
}

func NewNameOperandContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *NameOperandContext {
	var p = new(NameOperandContext)

	InitEmptyOperandContext(&p.OperandContext)
	p.parser = parser
	p.CopyAll(ctx.(*OperandContext))

	return p
}

func (s *NameOperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameOperandContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *NameOperandContext) Arguments() IArgumentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

type IfOperandContext struct {
	OperandContext
}

func NewIfOperandContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *IfOperandContext {
	var p = new(IfOperandContext)

	InitEmptyOperandContext(&p.OperandContext)
	p.parser = parser
	p.CopyAll(ctx.(*OperandContext))

	return p
}

func (s *IfOperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IfOperandContext) If() antlr.TerminalNode {
	return s.GetToken(ParParserIf, 0)
}

func (s *IfOperandContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *IfOperandContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *IfOperandContext) Then() antlr.TerminalNode {
	return s.GetToken(ParParserThen, 0)
}

func (s *IfOperandContext) Else() antlr.TerminalNode {
	return s.GetToken(ParParserElse, 0)
}

type CompoundOperandContext struct {
	OperandContext
}

func NewCompoundOperandContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *CompoundOperandContext {
	var p = new(CompoundOperandContext)

	InitEmptyOperandContext(&p.OperandContext)
	p.parser = parser
	p.CopyAll(ctx.(*OperandContext))

	return p
}

func (s *CompoundOperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CompoundOperandContext) Compound() ICompoundContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICompoundContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICompoundContext)
}

type NumberOperandContext struct {
	OperandContext
}

func NewNumberOperandContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *NumberOperandContext {
	var p = new(NumberOperandContext)

	InitEmptyOperandContext(&p.OperandContext)
	p.parser = parser
	p.CopyAll(ctx.(*OperandContext))

	return p
}

func (s *NumberOperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NumberOperandContext) Number() antlr.TerminalNode {
	return s.GetToken(ParParserNumber, 0)
}

type ParenOperandContext struct {
	OperandContext
}

func NewParenOperandContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ParenOperandContext {
	var p = new(ParenOperandContext)

	InitEmptyOperandContext(&p.OperandContext)
	p.parser = parser
	p.CopyAll(ctx.(*OperandContext))

	return p
}

func (s *ParenOperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParenOperandContext) Open() antlr.TerminalNode {
	return s.GetToken(ParParserOpen, 0)
}

func (s *ParenOperandContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ParenOperandContext) Close() antlr.TerminalNode {
	return s.GetToken(ParParserClose, 0)
}

func (p *ParParser) Operand() (localctx IOperandContext) {
	localctx = NewOperandContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, ParParserRULE_operand)
	var _la int

	p.SetState(541)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserNumber:
		localctx = NewNumberOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(504)
			p.Match(ParParserNumber)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserName:
		localctx = NewNameOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(505)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(507)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 58, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(506)
				p.Arguments()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case ParParserOpen:
		localctx = NewParenOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(509)
			p.Match(ParParserOpen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(510)
			p.expr(0)
		}
		{
			p.SetState(511)
			p.Match(ParParserClose)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserBox, ParParserOpenIndex:
		localctx = NewListOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		p.SetState(519)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ParParserOpenIndex:
			{
				p.SetState(513)
				p.Match(ParParserOpenIndex)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(515)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&25770164410) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&3174401) != 0) {
				{
					p.SetState(514)
					p.Exprs()
				}

			}
			{
				p.SetState(517)
				p.Match(ParParserCloseIndex)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case ParParserBox:
			{
				p.SetState(518)
				p.Match(ParParserBox)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case ParParserExists, ParParserForall, ParParserHide:
		localctx = NewBinderOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(521)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*BinderOperandContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&8589934640) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*BinderOperandContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(522)
			p.Group()
		}
		p.SetState(527)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserSemicolon {
			{
				p.SetState(523)
				p.Match(ParParserSemicolon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(524)
				p.Group()
			}

			p.SetState(529)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(530)
			p.Match(ParParserColons)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(531)
			p.expr(0)
		}

	case ParParserIf:
		localctx = NewIfOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(533)
			p.Match(ParParserIf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(534)
			p.expr(0)
		}
		{
			p.SetState(535)
			p.Match(ParParserThen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(536)
			p.expr(0)
		}
		{
			p.SetState(537)
			p.Match(ParParserElse)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(538)
			p.expr(0)
		}

	case ParParserBegin, ParParserChoose, ParParserCobegin:
		localctx = NewCompoundOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(540)
			p.Compound()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	goto errorExit
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

func (p *ParParser) Sempred(localctx antlr.RuleContext, ruleIndex, predIndex int) bool {
	switch ruleIndex {
	case 26:
		var t *ExprContext = nil
		if localctx != nil {
			t = localctx.(*ExprContext)
		}
		return p.Expr_Sempred(t, predIndex)

	case 27:
		var t *SumContext = nil
		if localctx != nil {
			t = localctx.(*SumContext)
		}
		return p.Sum_Sempred(t, predIndex)

	default:
		panic("No predicate with index: " + fmt.Sprint(ruleIndex))
	}
}

func (p *ParParser) Expr_Sempred(localctx antlr.RuleContext, predIndex int) bool {
	switch predIndex {
	case 0:
		return p.Precpred(p.GetParserRuleContext(), 8)

	case 1:
		return p.Precpred(p.GetParserRuleContext(), 6)

	case 2:
		return p.Precpred(p.GetParserRuleContext(), 5)

	case 3:
		return p.Precpred(p.GetParserRuleContext(), 4)

	case 4:
		return p.Precpred(p.GetParserRuleContext(), 3)

	case 5:
		return p.Precpred(p.GetParserRuleContext(), 2)

	case 6:
		return p.Precpred(p.GetParserRuleContext(), 1)

	default:
		panic("No predicate with index: " + fmt.Sprint(predIndex))
	}
}

func (p *ParParser) Sum_Sempred(localctx antlr.RuleContext, predIndex int) bool {
	switch predIndex {
	case 7:
		return p.Precpred(p.GetParserRuleContext(), 2)

	case 8:
		return p.Precpred(p.GetParserRuleContext(), 1)

	default:
		panic("No predicate with index: " + fmt.Sprint(predIndex))
	}
}
