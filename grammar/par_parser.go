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
		"file", "setting", "decl", "constant", "typeDef", "vars", "variable",
		"params", "param", "group", "names", "ensures", "clause", "hint", "typ",
		"stmts", "scope", "local", "stmt", "compound", "block", "branch", "place",
		"selector", "value", "arguments", "exprs", "expr", "bound", "operand",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 88, 570, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 1, 0, 5, 0, 62, 8, 0,
		10, 0, 12, 0, 65, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 2, 1, 2, 5, 2,
		74, 8, 2, 10, 2, 12, 2, 77, 9, 2, 1, 2, 1, 2, 5, 2, 81, 8, 2, 10, 2, 12,
		2, 84, 9, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 90, 8, 2, 1, 2, 1, 2, 1, 2,
		1, 2, 1, 2, 1, 2, 3, 2, 98, 8, 2, 3, 2, 100, 8, 2, 1, 2, 1, 2, 1, 2, 1,
		2, 1, 2, 3, 2, 107, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1,
		2, 1, 2, 1, 2, 1, 2, 3, 2, 120, 8, 2, 1, 2, 1, 2, 5, 2, 124, 8, 2, 10,
		2, 12, 2, 127, 9, 2, 1, 2, 1, 2, 3, 2, 131, 8, 2, 1, 2, 3, 2, 134, 8, 2,
		1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 140, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 5, 2,
		146, 8, 2, 10, 2, 12, 2, 149, 9, 2, 3, 2, 151, 8, 2, 1, 3, 1, 3, 1, 3,
		1, 3, 1, 3, 1, 3, 1, 3, 3, 3, 160, 8, 3, 3, 3, 162, 8, 3, 1, 3, 1, 3, 1,
		4, 1, 4, 1, 4, 3, 4, 169, 8, 4, 1, 4, 1, 4, 1, 5, 1, 5, 5, 5, 175, 8, 5,
		10, 5, 12, 5, 178, 9, 5, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 185, 8, 6,
		1, 6, 1, 6, 1, 7, 1, 7, 1, 7, 1, 7, 5, 7, 193, 8, 7, 10, 7, 12, 7, 196,
		9, 7, 3, 7, 198, 8, 7, 1, 7, 1, 7, 1, 8, 3, 8, 203, 8, 8, 1, 8, 1, 8, 1,
		9, 1, 9, 1, 9, 1, 9, 1, 10, 1, 10, 1, 10, 5, 10, 214, 8, 10, 10, 10, 12,
		10, 217, 9, 10, 1, 11, 1, 11, 1, 11, 1, 11, 1, 12, 1, 12, 1, 12, 1, 12,
		1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 3, 12, 232, 8, 12, 1, 13, 1, 13, 1,
		13, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14,
		1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1,
		14, 1, 14, 1, 14, 5, 14, 260, 8, 14, 10, 14, 12, 14, 263, 9, 14, 1, 14,
		3, 14, 266, 8, 14, 1, 14, 1, 14, 3, 14, 270, 8, 14, 1, 15, 5, 15, 273,
		8, 15, 10, 15, 12, 15, 276, 9, 15, 1, 15, 3, 15, 279, 8, 15, 1, 15, 1,
		15, 5, 15, 283, 8, 15, 10, 15, 12, 15, 286, 9, 15, 1, 15, 3, 15, 289, 8,
		15, 5, 15, 291, 8, 15, 10, 15, 12, 15, 294, 9, 15, 1, 16, 1, 16, 1, 16,
		1, 16, 5, 16, 300, 8, 16, 10, 16, 12, 16, 303, 9, 16, 1, 16, 1, 16, 1,
		17, 1, 17, 1, 17, 3, 17, 310, 8, 17, 1, 17, 1, 17, 1, 17, 1, 18, 1, 18,
		1, 18, 5, 18, 318, 8, 18, 10, 18, 12, 18, 321, 9, 18, 1, 18, 1, 18, 1,
		18, 1, 18, 5, 18, 327, 8, 18, 10, 18, 12, 18, 330, 9, 18, 1, 18, 1, 18,
		1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 3, 18, 340, 8, 18, 1, 18, 1,
		18, 1, 18, 5, 18, 345, 8, 18, 10, 18, 12, 18, 348, 9, 18, 1, 18, 1, 18,
		1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 5, 18, 360, 8,
		18, 10, 18, 12, 18, 363, 9, 18, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18,
		1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 3, 18, 377, 8, 18, 1, 18, 3,
		18, 380, 8, 18, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 5, 19, 387, 8, 19, 10,
		19, 12, 19, 390, 9, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 5, 19,
		398, 8, 19, 10, 19, 12, 19, 401, 9, 19, 1, 19, 1, 19, 3, 19, 405, 8, 19,
		1, 20, 1, 20, 1, 20, 1, 20, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 3,
		21, 417, 8, 21, 1, 21, 1, 21, 1, 22, 1, 22, 5, 22, 423, 8, 22, 10, 22,
		12, 22, 426, 9, 22, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 3, 23, 434,
		8, 23, 1, 24, 1, 24, 3, 24, 438, 8, 24, 1, 25, 1, 25, 3, 25, 442, 8, 25,
		1, 25, 1, 25, 1, 26, 1, 26, 1, 26, 5, 26, 449, 8, 26, 10, 26, 12, 26, 452,
		9, 26, 1, 27, 1, 27, 1, 27, 1, 27, 5, 27, 458, 8, 27, 10, 27, 12, 27, 461,
		9, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 5, 27, 471,
		8, 27, 10, 27, 12, 27, 474, 9, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1,
		27, 1, 27, 1, 27, 1, 27, 1, 27, 3, 27, 486, 8, 27, 1, 27, 1, 27, 1, 27,
		1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1,
		27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27,
		1, 27, 1, 27, 1, 27, 5, 27, 515, 8, 27, 10, 27, 12, 27, 518, 9, 27, 1,
		28, 1, 28, 1, 28, 5, 28, 523, 8, 28, 10, 28, 12, 28, 526, 9, 28, 1, 28,
		1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 3, 28, 537, 8,
		28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 5, 28, 545, 8, 28, 10, 28,
		12, 28, 548, 9, 28, 1, 29, 1, 29, 1, 29, 3, 29, 553, 8, 29, 1, 29, 1, 29,
		1, 29, 1, 29, 1, 29, 1, 29, 3, 29, 561, 8, 29, 1, 29, 1, 29, 3, 29, 565,
		8, 29, 1, 29, 3, 29, 568, 8, 29, 1, 29, 0, 2, 54, 56, 30, 0, 2, 4, 6, 8,
		10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44,
		46, 48, 50, 52, 54, 56, 58, 0, 12, 2, 0, 21, 21, 37, 37, 2, 0, 63, 63,
		72, 72, 3, 0, 10, 10, 12, 13, 45, 45, 1, 0, 34, 35, 1, 0, 54, 55, 3, 0,
		1, 1, 3, 3, 7, 7, 2, 0, 4, 5, 33, 33, 3, 0, 6, 6, 23, 23, 82, 83, 2, 0,
		76, 76, 79, 79, 3, 0, 57, 57, 60, 61, 72, 75, 1, 0, 50, 51, 2, 0, 38, 38,
		58, 58, 638, 0, 63, 1, 0, 0, 0, 2, 68, 1, 0, 0, 0, 4, 150, 1, 0, 0, 0,
		6, 152, 1, 0, 0, 0, 8, 165, 1, 0, 0, 0, 10, 172, 1, 0, 0, 0, 12, 179, 1,
		0, 0, 0, 14, 188, 1, 0, 0, 0, 16, 202, 1, 0, 0, 0, 18, 206, 1, 0, 0, 0,
		20, 210, 1, 0, 0, 0, 22, 218, 1, 0, 0, 0, 24, 231, 1, 0, 0, 0, 26, 233,
		1, 0, 0, 0, 28, 269, 1, 0, 0, 0, 30, 274, 1, 0, 0, 0, 32, 295, 1, 0, 0,
		0, 34, 306, 1, 0, 0, 0, 36, 379, 1, 0, 0, 0, 38, 404, 1, 0, 0, 0, 40, 406,
		1, 0, 0, 0, 42, 416, 1, 0, 0, 0, 44, 420, 1, 0, 0, 0, 46, 433, 1, 0, 0,
		0, 48, 437, 1, 0, 0, 0, 50, 439, 1, 0, 0, 0, 52, 445, 1, 0, 0, 0, 54, 485,
		1, 0, 0, 0, 56, 536, 1, 0, 0, 0, 58, 567, 1, 0, 0, 0, 60, 62, 3, 4, 2,
		0, 61, 60, 1, 0, 0, 0, 62, 65, 1, 0, 0, 0, 63, 61, 1, 0, 0, 0, 63, 64,
		1, 0, 0, 0, 64, 66, 1, 0, 0, 0, 65, 63, 1, 0, 0, 0, 66, 67, 5, 0, 0, 1,
		67, 1, 1, 0, 0, 0, 68, 69, 3, 54, 27, 0, 69, 70, 5, 0, 0, 1, 70, 3, 1,
		0, 0, 0, 71, 75, 5, 20, 0, 0, 72, 74, 3, 6, 3, 0, 73, 72, 1, 0, 0, 0, 74,
		77, 1, 0, 0, 0, 75, 73, 1, 0, 0, 0, 75, 76, 1, 0, 0, 0, 76, 151, 1, 0,
		0, 0, 77, 75, 1, 0, 0, 0, 78, 82, 5, 49, 0, 0, 79, 81, 3, 8, 4, 0, 80,
		79, 1, 0, 0, 0, 81, 84, 1, 0, 0, 0, 82, 80, 1, 0, 0, 0, 82, 83, 1, 0, 0,
		0, 83, 151, 1, 0, 0, 0, 84, 82, 1, 0, 0, 0, 85, 151, 3, 10, 5, 0, 86, 87,
		5, 31, 0, 0, 87, 89, 5, 85, 0, 0, 88, 90, 3, 14, 7, 0, 89, 88, 1, 0, 0,
		0, 89, 90, 1, 0, 0, 0, 90, 91, 1, 0, 0, 0, 91, 92, 5, 67, 0, 0, 92, 99,
		3, 28, 14, 0, 93, 94, 5, 72, 0, 0, 94, 97, 3, 54, 27, 0, 95, 96, 5, 21,
		0, 0, 96, 98, 3, 52, 26, 0, 97, 95, 1, 0, 0, 0, 97, 98, 1, 0, 0, 0, 98,
		100, 1, 0, 0, 0, 99, 93, 1, 0, 0, 0, 99, 100, 1, 0, 0, 0, 100, 101, 1,
		0, 0, 0, 101, 102, 5, 81, 0, 0, 102, 151, 1, 0, 0, 0, 103, 104, 5, 22,
		0, 0, 104, 106, 5, 85, 0, 0, 105, 107, 3, 14, 7, 0, 106, 105, 1, 0, 0,
		0, 106, 107, 1, 0, 0, 0, 107, 108, 1, 0, 0, 0, 108, 109, 5, 72, 0, 0, 109,
		110, 3, 54, 27, 0, 110, 111, 5, 81, 0, 0, 111, 151, 1, 0, 0, 0, 112, 113,
		5, 14, 0, 0, 113, 114, 3, 54, 27, 0, 114, 115, 5, 81, 0, 0, 115, 151, 1,
		0, 0, 0, 116, 117, 5, 40, 0, 0, 117, 119, 5, 85, 0, 0, 118, 120, 3, 14,
		7, 0, 119, 118, 1, 0, 0, 0, 119, 120, 1, 0, 0, 0, 120, 121, 1, 0, 0, 0,
		121, 125, 5, 81, 0, 0, 122, 124, 3, 22, 11, 0, 123, 122, 1, 0, 0, 0, 124,
		127, 1, 0, 0, 0, 125, 123, 1, 0, 0, 0, 125, 126, 1, 0, 0, 0, 126, 133,
		1, 0, 0, 0, 127, 125, 1, 0, 0, 0, 128, 134, 5, 29, 0, 0, 129, 131, 3, 10,
		5, 0, 130, 129, 1, 0, 0, 0, 130, 131, 1, 0, 0, 0, 131, 132, 1, 0, 0, 0,
		132, 134, 3, 40, 20, 0, 133, 128, 1, 0, 0, 0, 133, 130, 1, 0, 0, 0, 134,
		135, 1, 0, 0, 0, 135, 151, 5, 81, 0, 0, 136, 137, 5, 47, 0, 0, 137, 139,
		5, 85, 0, 0, 138, 140, 3, 14, 7, 0, 139, 138, 1, 0, 0, 0, 139, 140, 1,
		0, 0, 0, 140, 141, 1, 0, 0, 0, 141, 147, 5, 81, 0, 0, 142, 143, 3, 24,
		12, 0, 143, 144, 5, 81, 0, 0, 144, 146, 1, 0, 0, 0, 145, 142, 1, 0, 0,
		0, 146, 149, 1, 0, 0, 0, 147, 145, 1, 0, 0, 0, 147, 148, 1, 0, 0, 0, 148,
		151, 1, 0, 0, 0, 149, 147, 1, 0, 0, 0, 150, 71, 1, 0, 0, 0, 150, 78, 1,
		0, 0, 0, 150, 85, 1, 0, 0, 0, 150, 86, 1, 0, 0, 0, 150, 103, 1, 0, 0, 0,
		150, 112, 1, 0, 0, 0, 150, 116, 1, 0, 0, 0, 150, 136, 1, 0, 0, 0, 151,
		5, 1, 0, 0, 0, 152, 161, 3, 20, 10, 0, 153, 154, 5, 72, 0, 0, 154, 162,
		3, 54, 27, 0, 155, 156, 5, 67, 0, 0, 156, 159, 3, 28, 14, 0, 157, 158,
		5, 72, 0, 0, 158, 160, 3, 54, 27, 0, 159, 157, 1, 0, 0, 0, 159, 160, 1,
		0, 0, 0, 160, 162, 1, 0, 0, 0, 161, 153, 1, 0, 0, 0, 161, 155, 1, 0, 0,
		0, 162, 163, 1, 0, 0, 0, 163, 164, 5, 81, 0, 0, 164, 7, 1, 0, 0, 0, 165,
		168, 5, 85, 0, 0, 166, 167, 5, 72, 0, 0, 167, 169, 3, 28, 14, 0, 168, 166,
		1, 0, 0, 0, 168, 169, 1, 0, 0, 0, 169, 170, 1, 0, 0, 0, 170, 171, 5, 81,
		0, 0, 171, 9, 1, 0, 0, 0, 172, 176, 5, 53, 0, 0, 173, 175, 3, 12, 6, 0,
		174, 173, 1, 0, 0, 0, 175, 178, 1, 0, 0, 0, 176, 174, 1, 0, 0, 0, 176,
		177, 1, 0, 0, 0, 177, 11, 1, 0, 0, 0, 178, 176, 1, 0, 0, 0, 179, 180, 3,
		20, 10, 0, 180, 181, 5, 67, 0, 0, 181, 184, 3, 28, 14, 0, 182, 183, 5,
		72, 0, 0, 183, 185, 3, 48, 24, 0, 184, 182, 1, 0, 0, 0, 184, 185, 1, 0,
		0, 0, 185, 186, 1, 0, 0, 0, 186, 187, 5, 81, 0, 0, 187, 13, 1, 0, 0, 0,
		188, 197, 5, 77, 0, 0, 189, 194, 3, 16, 8, 0, 190, 191, 5, 81, 0, 0, 191,
		193, 3, 16, 8, 0, 192, 190, 1, 0, 0, 0, 193, 196, 1, 0, 0, 0, 194, 192,
		1, 0, 0, 0, 194, 195, 1, 0, 0, 0, 195, 198, 1, 0, 0, 0, 196, 194, 1, 0,
		0, 0, 197, 189, 1, 0, 0, 0, 197, 198, 1, 0, 0, 0, 198, 199, 1, 0, 0, 0,
		199, 200, 5, 65, 0, 0, 200, 15, 1, 0, 0, 0, 201, 203, 5, 53, 0, 0, 202,
		201, 1, 0, 0, 0, 202, 203, 1, 0, 0, 0, 203, 204, 1, 0, 0, 0, 204, 205,
		3, 18, 9, 0, 205, 17, 1, 0, 0, 0, 206, 207, 3, 20, 10, 0, 207, 208, 5,
		67, 0, 0, 208, 209, 3, 28, 14, 0, 209, 19, 1, 0, 0, 0, 210, 215, 5, 85,
		0, 0, 211, 212, 5, 69, 0, 0, 212, 214, 5, 85, 0, 0, 213, 211, 1, 0, 0,
		0, 214, 217, 1, 0, 0, 0, 215, 213, 1, 0, 0, 0, 215, 216, 1, 0, 0, 0, 216,
		21, 1, 0, 0, 0, 217, 215, 1, 0, 0, 0, 218, 219, 5, 28, 0, 0, 219, 220,
		3, 54, 27, 0, 220, 221, 5, 81, 0, 0, 221, 23, 1, 0, 0, 0, 222, 223, 5,
		32, 0, 0, 223, 232, 3, 52, 26, 0, 224, 225, 5, 42, 0, 0, 225, 232, 3, 36,
		18, 0, 226, 227, 5, 44, 0, 0, 227, 232, 3, 54, 27, 0, 228, 229, 5, 52,
		0, 0, 229, 232, 3, 20, 10, 0, 230, 232, 3, 26, 13, 0, 231, 222, 1, 0, 0,
		0, 231, 224, 1, 0, 0, 0, 231, 226, 1, 0, 0, 0, 231, 228, 1, 0, 0, 0, 231,
		230, 1, 0, 0, 0, 232, 25, 1, 0, 0, 0, 233, 234, 7, 0, 0, 0, 234, 235, 3,
		52, 26, 0, 235, 27, 1, 0, 0, 0, 236, 270, 5, 85, 0, 0, 237, 238, 5, 77,
		0, 0, 238, 239, 3, 20, 10, 0, 239, 240, 5, 65, 0, 0, 240, 270, 1, 0, 0,
		0, 241, 242, 3, 56, 28, 0, 242, 243, 5, 71, 0, 0, 243, 244, 3, 56, 28,
		0, 244, 270, 1, 0, 0, 0, 245, 246, 5, 9, 0, 0, 246, 247, 5, 78, 0, 0, 247,
		248, 3, 28, 14, 0, 248, 249, 5, 66, 0, 0, 249, 250, 5, 39, 0, 0, 250, 251,
		3, 28, 14, 0, 251, 270, 1, 0, 0, 0, 252, 253, 5, 43, 0, 0, 253, 254, 5,
		39, 0, 0, 254, 270, 3, 28, 14, 0, 255, 256, 5, 41, 0, 0, 256, 261, 3, 18,
		9, 0, 257, 258, 5, 81, 0, 0, 258, 260, 3, 18, 9, 0, 259, 257, 1, 0, 0,
		0, 260, 263, 1, 0, 0, 0, 261, 259, 1, 0, 0, 0, 261, 262, 1, 0, 0, 0, 262,
		265, 1, 0, 0, 0, 263, 261, 1, 0, 0, 0, 264, 266, 5, 81, 0, 0, 265, 264,
		1, 0, 0, 0, 265, 266, 1, 0, 0, 0, 266, 267, 1, 0, 0, 0, 267, 268, 5, 27,
		0, 0, 268, 270, 1, 0, 0, 0, 269, 236, 1, 0, 0, 0, 269, 237, 1, 0, 0, 0,
		269, 241, 1, 0, 0, 0, 269, 245, 1, 0, 0, 0, 269, 252, 1, 0, 0, 0, 269,
		255, 1, 0, 0, 0, 270, 29, 1, 0, 0, 0, 271, 273, 3, 32, 16, 0, 272, 271,
		1, 0, 0, 0, 273, 276, 1, 0, 0, 0, 274, 272, 1, 0, 0, 0, 274, 275, 1, 0,
		0, 0, 275, 278, 1, 0, 0, 0, 276, 274, 1, 0, 0, 0, 277, 279, 3, 36, 18,
		0, 278, 277, 1, 0, 0, 0, 278, 279, 1, 0, 0, 0, 279, 292, 1, 0, 0, 0, 280,
		284, 5, 81, 0, 0, 281, 283, 3, 32, 16, 0, 282, 281, 1, 0, 0, 0, 283, 286,
		1, 0, 0, 0, 284, 282, 1, 0, 0, 0, 284, 285, 1, 0, 0, 0, 285, 288, 1, 0,
		0, 0, 286, 284, 1, 0, 0, 0, 287, 289, 3, 36, 18, 0, 288, 287, 1, 0, 0,
		0, 288, 289, 1, 0, 0, 0, 289, 291, 1, 0, 0, 0, 290, 280, 1, 0, 0, 0, 291,
		294, 1, 0, 0, 0, 292, 290, 1, 0, 0, 0, 292, 293, 1, 0, 0, 0, 293, 31, 1,
		0, 0, 0, 294, 292, 1, 0, 0, 0, 295, 296, 5, 53, 0, 0, 296, 301, 3, 34,
		17, 0, 297, 298, 5, 69, 0, 0, 298, 300, 3, 34, 17, 0, 299, 297, 1, 0, 0,
		0, 300, 303, 1, 0, 0, 0, 301, 299, 1, 0, 0, 0, 301, 302, 1, 0, 0, 0, 302,
		304, 1, 0, 0, 0, 303, 301, 1, 0, 0, 0, 304, 305, 5, 36, 0, 0, 305, 33,
		1, 0, 0, 0, 306, 309, 5, 85, 0, 0, 307, 308, 5, 67, 0, 0, 308, 310, 3,
		28, 14, 0, 309, 307, 1, 0, 0, 0, 309, 310, 1, 0, 0, 0, 310, 311, 1, 0,
		0, 0, 311, 312, 5, 72, 0, 0, 312, 313, 3, 48, 24, 0, 313, 35, 1, 0, 0,
		0, 314, 319, 3, 44, 22, 0, 315, 316, 5, 69, 0, 0, 316, 318, 3, 44, 22,
		0, 317, 315, 1, 0, 0, 0, 318, 321, 1, 0, 0, 0, 319, 317, 1, 0, 0, 0, 319,
		320, 1, 0, 0, 0, 320, 322, 1, 0, 0, 0, 321, 319, 1, 0, 0, 0, 322, 323,
		7, 1, 0, 0, 323, 328, 3, 48, 24, 0, 324, 325, 5, 69, 0, 0, 325, 327, 3,
		48, 24, 0, 326, 324, 1, 0, 0, 0, 327, 330, 1, 0, 0, 0, 328, 326, 1, 0,
		0, 0, 328, 329, 1, 0, 0, 0, 329, 380, 1, 0, 0, 0, 330, 328, 1, 0, 0, 0,
		331, 332, 7, 2, 0, 0, 332, 380, 3, 54, 27, 0, 333, 334, 7, 3, 0, 0, 334,
		335, 3, 54, 27, 0, 335, 336, 5, 46, 0, 0, 336, 339, 3, 36, 18, 0, 337,
		338, 5, 26, 0, 0, 338, 340, 3, 36, 18, 0, 339, 337, 1, 0, 0, 0, 339, 340,
		1, 0, 0, 0, 340, 380, 1, 0, 0, 0, 341, 342, 7, 4, 0, 0, 342, 346, 3, 54,
		27, 0, 343, 345, 3, 26, 13, 0, 344, 343, 1, 0, 0, 0, 345, 348, 1, 0, 0,
		0, 346, 344, 1, 0, 0, 0, 346, 347, 1, 0, 0, 0, 347, 349, 1, 0, 0, 0, 348,
		346, 1, 0, 0, 0, 349, 350, 5, 24, 0, 0, 350, 351, 3, 36, 18, 0, 351, 380,
		1, 0, 0, 0, 352, 353, 5, 30, 0, 0, 353, 354, 5, 85, 0, 0, 354, 355, 5,
		63, 0, 0, 355, 356, 3, 54, 27, 0, 356, 357, 5, 48, 0, 0, 357, 361, 3, 54,
		27, 0, 358, 360, 3, 26, 13, 0, 359, 358, 1, 0, 0, 0, 360, 363, 1, 0, 0,
		0, 361, 359, 1, 0, 0, 0, 361, 362, 1, 0, 0, 0, 362, 364, 1, 0, 0, 0, 363,
		361, 1, 0, 0, 0, 364, 365, 5, 24, 0, 0, 365, 366, 3, 36, 18, 0, 366, 380,
		1, 0, 0, 0, 367, 368, 5, 11, 0, 0, 368, 369, 3, 30, 15, 0, 369, 370, 5,
		27, 0, 0, 370, 380, 1, 0, 0, 0, 371, 372, 5, 85, 0, 0, 372, 373, 5, 67,
		0, 0, 373, 380, 3, 36, 18, 0, 374, 376, 5, 85, 0, 0, 375, 377, 3, 50, 25,
		0, 376, 375, 1, 0, 0, 0, 376, 377, 1, 0, 0, 0, 377, 380, 1, 0, 0, 0, 378,
		380, 3, 38, 19, 0, 379, 314, 1, 0, 0, 0, 379, 331, 1, 0, 0, 0, 379, 333,
		1, 0, 0, 0, 379, 341, 1, 0, 0, 0, 379, 352, 1, 0, 0, 0, 379, 367, 1, 0,
		0, 0, 379, 371, 1, 0, 0, 0, 379, 374, 1, 0, 0, 0, 379, 378, 1, 0, 0, 0,
		380, 37, 1, 0, 0, 0, 381, 405, 3, 40, 20, 0, 382, 383, 5, 18, 0, 0, 383,
		388, 3, 42, 21, 0, 384, 385, 5, 56, 0, 0, 385, 387, 3, 42, 21, 0, 386,
		384, 1, 0, 0, 0, 387, 390, 1, 0, 0, 0, 388, 386, 1, 0, 0, 0, 388, 389,
		1, 0, 0, 0, 389, 391, 1, 0, 0, 0, 390, 388, 1, 0, 0, 0, 391, 392, 5, 19,
		0, 0, 392, 405, 1, 0, 0, 0, 393, 394, 5, 16, 0, 0, 394, 399, 3, 42, 21,
		0, 395, 396, 5, 64, 0, 0, 396, 398, 3, 42, 21, 0, 397, 395, 1, 0, 0, 0,
		398, 401, 1, 0, 0, 0, 399, 397, 1, 0, 0, 0, 399, 400, 1, 0, 0, 0, 400,
		402, 1, 0, 0, 0, 401, 399, 1, 0, 0, 0, 402, 403, 5, 27, 0, 0, 403, 405,
		1, 0, 0, 0, 404, 381, 1, 0, 0, 0, 404, 382, 1, 0, 0, 0, 404, 393, 1, 0,
		0, 0, 405, 39, 1, 0, 0, 0, 406, 407, 5, 15, 0, 0, 407, 408, 3, 30, 15,
		0, 408, 409, 5, 27, 0, 0, 409, 41, 1, 0, 0, 0, 410, 411, 5, 25, 0, 0, 411,
		412, 5, 85, 0, 0, 412, 413, 5, 67, 0, 0, 413, 414, 3, 28, 14, 0, 414, 415,
		5, 24, 0, 0, 415, 417, 1, 0, 0, 0, 416, 410, 1, 0, 0, 0, 416, 417, 1, 0,
		0, 0, 417, 418, 1, 0, 0, 0, 418, 419, 3, 30, 15, 0, 419, 43, 1, 0, 0, 0,
		420, 424, 5, 85, 0, 0, 421, 423, 3, 46, 23, 0, 422, 421, 1, 0, 0, 0, 423,
		426, 1, 0, 0, 0, 424, 422, 1, 0, 0, 0, 424, 425, 1, 0, 0, 0, 425, 45, 1,
		0, 0, 0, 426, 424, 1, 0, 0, 0, 427, 428, 5, 78, 0, 0, 428, 429, 3, 54,
		27, 0, 429, 430, 5, 66, 0, 0, 430, 434, 1, 0, 0, 0, 431, 432, 5, 70, 0,
		0, 432, 434, 5, 85, 0, 0, 433, 427, 1, 0, 0, 0, 433, 431, 1, 0, 0, 0, 434,
		47, 1, 0, 0, 0, 435, 438, 3, 54, 27, 0, 436, 438, 5, 80, 0, 0, 437, 435,
		1, 0, 0, 0, 437, 436, 1, 0, 0, 0, 438, 49, 1, 0, 0, 0, 439, 441, 5, 77,
		0, 0, 440, 442, 3, 52, 26, 0, 441, 440, 1, 0, 0, 0, 441, 442, 1, 0, 0,
		0, 442, 443, 1, 0, 0, 0, 443, 444, 5, 65, 0, 0, 444, 51, 1, 0, 0, 0, 445,
		450, 3, 54, 27, 0, 446, 447, 5, 69, 0, 0, 447, 449, 3, 54, 27, 0, 448,
		446, 1, 0, 0, 0, 449, 452, 1, 0, 0, 0, 450, 448, 1, 0, 0, 0, 450, 451,
		1, 0, 0, 0, 451, 53, 1, 0, 0, 0, 452, 450, 1, 0, 0, 0, 453, 454, 6, 27,
		-1, 0, 454, 459, 3, 58, 29, 0, 455, 458, 3, 46, 23, 0, 456, 458, 5, 62,
		0, 0, 457, 455, 1, 0, 0, 0, 457, 456, 1, 0, 0, 0, 458, 461, 1, 0, 0, 0,
		459, 457, 1, 0, 0, 0, 459, 460, 1, 0, 0, 0, 460, 486, 1, 0, 0, 0, 461,
		459, 1, 0, 0, 0, 462, 463, 5, 76, 0, 0, 463, 486, 3, 54, 27, 13, 464, 465,
		7, 5, 0, 0, 465, 486, 3, 54, 27, 9, 466, 467, 7, 6, 0, 0, 467, 472, 3,
		18, 9, 0, 468, 469, 5, 81, 0, 0, 469, 471, 3, 18, 9, 0, 470, 468, 1, 0,
		0, 0, 471, 474, 1, 0, 0, 0, 472, 470, 1, 0, 0, 0, 472, 473, 1, 0, 0, 0,
		473, 475, 1, 0, 0, 0, 474, 472, 1, 0, 0, 0, 475, 476, 5, 68, 0, 0, 476,
		477, 3, 54, 27, 2, 477, 486, 1, 0, 0, 0, 478, 479, 5, 34, 0, 0, 479, 480,
		3, 54, 27, 0, 480, 481, 5, 46, 0, 0, 481, 482, 3, 54, 27, 0, 482, 483,
		5, 26, 0, 0, 483, 484, 3, 54, 27, 1, 484, 486, 1, 0, 0, 0, 485, 453, 1,
		0, 0, 0, 485, 462, 1, 0, 0, 0, 485, 464, 1, 0, 0, 0, 485, 466, 1, 0, 0,
		0, 485, 478, 1, 0, 0, 0, 486, 516, 1, 0, 0, 0, 487, 488, 10, 12, 0, 0,
		488, 489, 7, 7, 0, 0, 489, 515, 3, 54, 27, 13, 490, 491, 10, 11, 0, 0,
		491, 492, 7, 8, 0, 0, 492, 515, 3, 54, 27, 12, 493, 494, 10, 10, 0, 0,
		494, 495, 7, 9, 0, 0, 495, 515, 3, 54, 27, 11, 496, 497, 10, 8, 0, 0, 497,
		498, 7, 10, 0, 0, 498, 515, 3, 54, 27, 8, 499, 500, 10, 7, 0, 0, 500, 501,
		5, 17, 0, 0, 501, 515, 3, 54, 27, 7, 502, 503, 10, 6, 0, 0, 503, 504, 5,
		2, 0, 0, 504, 515, 3, 54, 27, 7, 505, 506, 10, 5, 0, 0, 506, 507, 5, 8,
		0, 0, 507, 515, 3, 54, 27, 6, 508, 509, 10, 4, 0, 0, 509, 510, 5, 59, 0,
		0, 510, 515, 3, 54, 27, 4, 511, 512, 10, 3, 0, 0, 512, 513, 7, 11, 0, 0,
		513, 515, 3, 54, 27, 4, 514, 487, 1, 0, 0, 0, 514, 490, 1, 0, 0, 0, 514,
		493, 1, 0, 0, 0, 514, 496, 1, 0, 0, 0, 514, 499, 1, 0, 0, 0, 514, 502,
		1, 0, 0, 0, 514, 505, 1, 0, 0, 0, 514, 508, 1, 0, 0, 0, 514, 511, 1, 0,
		0, 0, 515, 518, 1, 0, 0, 0, 516, 514, 1, 0, 0, 0, 516, 517, 1, 0, 0, 0,
		517, 55, 1, 0, 0, 0, 518, 516, 1, 0, 0, 0, 519, 520, 6, 28, -1, 0, 520,
		524, 3, 58, 29, 0, 521, 523, 3, 46, 23, 0, 522, 521, 1, 0, 0, 0, 523, 526,
		1, 0, 0, 0, 524, 522, 1, 0, 0, 0, 524, 525, 1, 0, 0, 0, 525, 537, 1, 0,
		0, 0, 526, 524, 1, 0, 0, 0, 527, 528, 5, 76, 0, 0, 528, 537, 3, 56, 28,
		4, 529, 530, 5, 34, 0, 0, 530, 531, 3, 54, 27, 0, 531, 532, 5, 46, 0, 0,
		532, 533, 3, 54, 27, 0, 533, 534, 5, 26, 0, 0, 534, 535, 3, 56, 28, 1,
		535, 537, 1, 0, 0, 0, 536, 519, 1, 0, 0, 0, 536, 527, 1, 0, 0, 0, 536,
		529, 1, 0, 0, 0, 537, 546, 1, 0, 0, 0, 538, 539, 10, 3, 0, 0, 539, 540,
		7, 7, 0, 0, 540, 545, 3, 56, 28, 4, 541, 542, 10, 2, 0, 0, 542, 543, 7,
		8, 0, 0, 543, 545, 3, 56, 28, 3, 544, 538, 1, 0, 0, 0, 544, 541, 1, 0,
		0, 0, 545, 548, 1, 0, 0, 0, 546, 544, 1, 0, 0, 0, 546, 547, 1, 0, 0, 0,
		547, 57, 1, 0, 0, 0, 548, 546, 1, 0, 0, 0, 549, 568, 5, 84, 0, 0, 550,
		552, 5, 85, 0, 0, 551, 553, 3, 50, 25, 0, 552, 551, 1, 0, 0, 0, 552, 553,
		1, 0, 0, 0, 553, 568, 1, 0, 0, 0, 554, 555, 5, 77, 0, 0, 555, 556, 3, 54,
		27, 0, 556, 557, 5, 65, 0, 0, 557, 568, 1, 0, 0, 0, 558, 560, 5, 78, 0,
		0, 559, 561, 3, 52, 26, 0, 560, 559, 1, 0, 0, 0, 560, 561, 1, 0, 0, 0,
		561, 562, 1, 0, 0, 0, 562, 565, 5, 66, 0, 0, 563, 565, 5, 64, 0, 0, 564,
		558, 1, 0, 0, 0, 564, 563, 1, 0, 0, 0, 565, 568, 1, 0, 0, 0, 566, 568,
		3, 38, 19, 0, 567, 549, 1, 0, 0, 0, 567, 550, 1, 0, 0, 0, 567, 554, 1,
		0, 0, 0, 567, 564, 1, 0, 0, 0, 567, 566, 1, 0, 0, 0, 568, 59, 1, 0, 0,
		0, 64, 63, 75, 82, 89, 97, 99, 106, 119, 125, 130, 133, 139, 147, 150,
		159, 161, 168, 176, 184, 194, 197, 202, 215, 231, 261, 265, 269, 274, 278,
		284, 288, 292, 301, 309, 319, 328, 339, 346, 361, 376, 379, 388, 399, 404,
		416, 424, 433, 437, 441, 450, 457, 459, 472, 485, 514, 516, 524, 536, 544,
		546, 552, 560, 564, 567,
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
	ParParserRULE_setting   = 1
	ParParserRULE_decl      = 2
	ParParserRULE_constant  = 3
	ParParserRULE_typeDef   = 4
	ParParserRULE_vars      = 5
	ParParserRULE_variable  = 6
	ParParserRULE_params    = 7
	ParParserRULE_param     = 8
	ParParserRULE_group     = 9
	ParParserRULE_names     = 10
	ParParserRULE_ensures   = 11
	ParParserRULE_clause    = 12
	ParParserRULE_hint      = 13
	ParParserRULE_typ       = 14
	ParParserRULE_stmts     = 15
	ParParserRULE_scope     = 16
	ParParserRULE_local     = 17
	ParParserRULE_stmt      = 18
	ParParserRULE_compound  = 19
	ParParserRULE_block     = 20
	ParParserRULE_branch    = 21
	ParParserRULE_place     = 22
	ParParserRULE_selector  = 23
	ParParserRULE_value     = 24
	ParParserRULE_arguments = 25
	ParParserRULE_exprs     = 26
	ParParserRULE_expr      = 27
	ParParserRULE_bound     = 28
	ParParserRULE_operand   = 29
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
	p.SetState(63)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&9711988360888320) != 0 {
		{
			p.SetState(60)
			p.Decl()
		}

		p.SetState(65)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(66)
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

// ISettingContext is an interface to support dynamic dispatch.
type ISettingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	EOF() antlr.TerminalNode

	// IsSettingContext differentiates from other interfaces.
	IsSettingContext()
}

type SettingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySettingContext() *SettingContext {
	var p = new(SettingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_setting
	return p
}

func InitEmptySettingContext(p *SettingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_setting
}

func (*SettingContext) IsSettingContext() {}

func NewSettingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SettingContext {
	var p = new(SettingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_setting

	return p
}

func (s *SettingContext) GetParser() antlr.Parser { return s.parser }

func (s *SettingContext) Expr() IExprContext {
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

func (s *SettingContext) EOF() antlr.TerminalNode {
	return s.GetToken(ParParserEOF, 0)
}

func (s *SettingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SettingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Setting() (localctx ISettingContext) {
	localctx = NewSettingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, ParParserRULE_setting)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(68)
		p.expr(0)
	}
	{
		p.SetState(69)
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
	p.EnterRule(localctx, 4, ParParserRULE_decl)
	var _la int

	p.SetState(150)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserConst:
		localctx = NewConstDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(71)
			p.Match(ParParserConst)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(75)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserName {
			{
				p.SetState(72)
				p.Constant()
			}

			p.SetState(77)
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
			p.SetState(78)
			p.Match(ParParserType)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(82)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserName {
			{
				p.SetState(79)
				p.TypeDef()
			}

			p.SetState(84)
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
			p.SetState(85)
			p.Vars()
		}

	case ParParserFunction:
		localctx = NewFunctionDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(86)
			p.Match(ParParserFunction)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(87)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(89)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(88)
				p.Params()
			}

		}
		{
			p.SetState(91)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(92)
			p.Typ()
		}
		p.SetState(99)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserEq {
			{
				p.SetState(93)
				p.Match(ParParserEq)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(94)
				p.expr(0)
			}
			p.SetState(97)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == ParParserDecreases {
				{
					p.SetState(95)
					p.Match(ParParserDecreases)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(96)
					p.Exprs()
				}

			}

		}
		{
			p.SetState(101)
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
			p.SetState(103)
			p.Match(ParParserDefine)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(104)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(106)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(105)
				p.Params()
			}

		}
		{
			p.SetState(108)
			p.Match(ParParserEq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(109)
			p.expr(0)
		}
		{
			p.SetState(110)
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
			p.SetState(112)
			p.Match(ParParserAxiom)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(113)
			p.expr(0)
		}
		{
			p.SetState(114)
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
			p.SetState(116)
			p.Match(ParParserProcedure)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(117)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(119)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(118)
				p.Params()
			}

		}
		{
			p.SetState(121)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(125)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserEnsuresWord {
			{
				p.SetState(122)
				p.Ensures()
			}

			p.SetState(127)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(133)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ParParserExternal:
			{
				p.SetState(128)
				p.Match(ParParserExternal)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case ParParserBegin, ParParserVar:
			p.SetState(130)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == ParParserVar {
				{
					p.SetState(129)
					p.Vars()
				}

			}
			{
				p.SetState(132)
				p.Block()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(135)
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
			p.SetState(136)
			p.Match(ParParserTheorem)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(137)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(139)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(138)
				p.Params()
			}

		}
		{
			p.SetState(141)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(147)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4525731595943936) != 0 {
			{
				p.SetState(142)
				p.Clause()
			}
			{
				p.SetState(143)
				p.Match(ParParserSemicolon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(149)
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
	p.EnterRule(localctx, 6, ParParserRULE_constant)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(152)
		p.Names()
	}
	p.SetState(161)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserEq:
		{
			p.SetState(153)
			p.Match(ParParserEq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(154)
			p.expr(0)
		}

	case ParParserColon:
		{
			p.SetState(155)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(156)
			p.Typ()
		}
		p.SetState(159)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserEq {
			{
				p.SetState(157)
				p.Match(ParParserEq)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(158)
				p.expr(0)
			}

		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(163)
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
	p.EnterRule(localctx, 8, ParParserRULE_typeDef)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(165)
		p.Match(ParParserName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(168)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserEq {
		{
			p.SetState(166)
			p.Match(ParParserEq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(167)
			p.Typ()
		}

	}
	{
		p.SetState(170)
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
	p.EnterRule(localctx, 10, ParParserRULE_vars)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(172)
		p.Match(ParParserVar)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(176)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserName {
		{
			p.SetState(173)
			p.Variable()
		}

		p.SetState(178)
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
	p.EnterRule(localctx, 12, ParParserRULE_variable)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(179)
		p.Names()
	}
	{
		p.SetState(180)
		p.Match(ParParserColon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(181)
		p.Typ()
	}
	p.SetState(184)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserEq {
		{
			p.SetState(182)
			p.Match(ParParserEq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(183)
			p.Value()
		}

	}
	{
		p.SetState(186)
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
	p.EnterRule(localctx, 14, ParParserRULE_params)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(188)
		p.Match(ParParserOpen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(197)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserVar || _la == ParParserName {
		{
			p.SetState(189)
			p.Param()
		}
		p.SetState(194)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserSemicolon {
			{
				p.SetState(190)
				p.Match(ParParserSemicolon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(191)
				p.Param()
			}

			p.SetState(196)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(199)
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
	p.EnterRule(localctx, 16, ParParserRULE_param)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(202)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserVar {
		{
			p.SetState(201)
			p.Match(ParParserVar)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(204)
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
	p.EnterRule(localctx, 18, ParParserRULE_group)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(206)
		p.Names()
	}
	{
		p.SetState(207)
		p.Match(ParParserColon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(208)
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
	p.EnterRule(localctx, 20, ParParserRULE_names)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(210)
		p.Match(ParParserName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(215)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserComma {
		{
			p.SetState(211)
			p.Match(ParParserComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(212)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(217)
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
	p.EnterRule(localctx, 22, ParParserRULE_ensures)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(218)
		p.Match(ParParserEnsuresWord)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(219)
		p.expr(0)
	}
	{
		p.SetState(220)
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
	p.EnterRule(localctx, 24, ParParserRULE_clause)
	p.SetState(231)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserGiven:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(222)
			p.Match(ParParserGiven)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(223)
			p.Exprs()
		}

	case ParParserRun:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(224)
			p.Match(ParParserRun)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(225)
			p.Stmt()
		}

	case ParParserShow:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(226)
			p.Match(ParParserShow)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(227)
			p.expr(0)
		}

	case ParParserUsing:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(228)
			p.Match(ParParserUsing)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(229)
			p.Names()
		}

	case ParParserDecreases, ParParserInvariant:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(230)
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
	p.EnterRule(localctx, 26, ParParserRULE_hint)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(233)
		_la = p.GetTokenStream().LA(1)

		if !(_la == ParParserDecreases || _la == ParParserInvariant) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(234)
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

func (s *RangeTypeContext) AllBound() []IBoundContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBoundContext); ok {
			len++
		}
	}

	tst := make([]IBoundContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBoundContext); ok {
			tst[i] = t.(IBoundContext)
			i++
		}
	}

	return tst
}

func (s *RangeTypeContext) Bound(i int) IBoundContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBoundContext); ok {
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

	return t.(IBoundContext)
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
	p.EnterRule(localctx, 28, ParParserRULE_typ)
	var _la int

	var _alt int

	p.SetState(269)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 26, p.GetParserRuleContext()) {
	case 1:
		localctx = NewNamedTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(236)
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
			p.SetState(237)
			p.Match(ParParserOpen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(238)
			p.Names()
		}
		{
			p.SetState(239)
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
			p.SetState(241)
			p.bound(0)
		}
		{
			p.SetState(242)
			p.Match(ParParserDots)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(243)
			p.bound(0)
		}

	case 4:
		localctx = NewArrayTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(245)
			p.Match(ParParserArray)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(246)
			p.Match(ParParserOpenIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(247)
			p.Typ()
		}
		{
			p.SetState(248)
			p.Match(ParParserCloseIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(249)
			p.Match(ParParserOf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(250)
			p.Typ()
		}

	case 5:
		localctx = NewSeqTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(252)
			p.Match(ParParserSeq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(253)
			p.Match(ParParserOf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(254)
			p.Typ()
		}

	case 6:
		localctx = NewRecordTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(255)
			p.Match(ParParserRecord)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(256)
			p.Group()
		}
		p.SetState(261)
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
					p.SetState(257)
					p.Match(ParParserSemicolon)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(258)
					p.Group()
				}

			}
			p.SetState(263)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 24, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}
		p.SetState(265)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserSemicolon {
			{
				p.SetState(264)
				p.Match(ParParserSemicolon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(267)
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
	p.EnterRule(localctx, 30, ParParserRULE_stmts)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(274)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserVar {
		{
			p.SetState(271)
			p.Scope()
		}

		p.SetState(276)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(278)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&54078432514259968) != 0) || _la == ParParserName {
		{
			p.SetState(277)
			p.Stmt()
		}

	}
	p.SetState(292)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserSemicolon {
		{
			p.SetState(280)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(284)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserVar {
			{
				p.SetState(281)
				p.Scope()
			}

			p.SetState(286)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(288)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&54078432514259968) != 0) || _la == ParParserName {
			{
				p.SetState(287)
				p.Stmt()
			}

		}

		p.SetState(294)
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
	p.EnterRule(localctx, 32, ParParserRULE_scope)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(295)
		p.Match(ParParserVar)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(296)
		p.Local()
	}
	p.SetState(301)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserComma {
		{
			p.SetState(297)
			p.Match(ParParserComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(298)
			p.Local()
		}

		p.SetState(303)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(304)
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
	p.EnterRule(localctx, 34, ParParserRULE_local)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(306)
		p.Match(ParParserName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(309)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserColon {
		{
			p.SetState(307)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(308)
			p.Typ()
		}

	}
	{
		p.SetState(311)
		p.Match(ParParserEq)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(312)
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
	p.EnterRule(localctx, 36, ParParserRULE_stmt)
	var _la int

	p.SetState(379)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 40, p.GetParserRuleContext()) {
	case 1:
		localctx = NewAssignStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(314)
			p.Place()
		}
		p.SetState(319)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserComma {
			{
				p.SetState(315)
				p.Match(ParParserComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(316)
				p.Place()
			}

			p.SetState(321)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(322)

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
			p.SetState(323)
			p.Value()
		}
		p.SetState(328)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserComma {
			{
				p.SetState(324)
				p.Match(ParParserComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(325)
				p.Value()
			}

			p.SetState(330)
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
			p.SetState(331)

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
			p.SetState(332)
			p.expr(0)
		}

	case 3:
		localctx = NewIfStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(333)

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
			p.SetState(334)
			p.expr(0)
		}
		{
			p.SetState(335)
			p.Match(ParParserThen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(336)
			p.Stmt()
		}
		p.SetState(339)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 36, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(337)
				p.Match(ParParserElse)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(338)
				p.Stmt()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case 4:
		localctx = NewWhileStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(341)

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
			p.SetState(342)
			p.expr(0)
		}
		p.SetState(346)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserDecreases || _la == ParParserInvariant {
			{
				p.SetState(343)
				p.Hint()
			}

			p.SetState(348)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(349)
			p.Match(ParParserDo)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(350)
			p.Stmt()
		}

	case 5:
		localctx = NewForStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(352)
			p.Match(ParParserFor)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(353)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(354)
			p.Match(ParParserBecomes)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(355)
			p.expr(0)
		}
		{
			p.SetState(356)
			p.Match(ParParserTo)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(357)
			p.expr(0)
		}
		p.SetState(361)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserDecreases || _la == ParParserInvariant {
			{
				p.SetState(358)
				p.Hint()
			}

			p.SetState(363)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(364)
			p.Match(ParParserDo)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(365)
			p.Stmt()
		}

	case 6:
		localctx = NewAtomicStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(367)
			p.Match(ParParserAtomic)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(368)
			p.Stmts()
		}
		{
			p.SetState(369)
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
			p.SetState(371)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(372)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(373)
			p.Stmt()
		}

	case 8:
		localctx = NewCallStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(374)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(376)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(375)
				p.Arguments()
			}

		}

	case 9:
		localctx = NewCompoundStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(378)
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
	p.EnterRule(localctx, 38, ParParserRULE_compound)
	var _la int

	p.SetState(404)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserBegin:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(381)
			p.Block()
		}

	case ParParserCobegin:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(382)
			p.Match(ParParserCobegin)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(383)
			p.Branch()
		}
		p.SetState(388)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserBars {
			{
				p.SetState(384)
				p.Match(ParParserBars)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(385)
				p.Branch()
			}

			p.SetState(390)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(391)
			p.Match(ParParserCoend)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserChoose:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(393)
			p.Match(ParParserChoose)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(394)
			p.Branch()
		}
		p.SetState(399)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserBox {
			{
				p.SetState(395)
				p.Match(ParParserBox)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(396)
				p.Branch()
			}

			p.SetState(401)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(402)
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
	p.EnterRule(localctx, 40, ParParserRULE_block)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(406)
		p.Match(ParParserBegin)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(407)
		p.Stmts()
	}
	{
		p.SetState(408)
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
	p.EnterRule(localctx, 42, ParParserRULE_branch)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(416)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserEach {
		{
			p.SetState(410)
			p.Match(ParParserEach)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(411)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(412)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(413)
			p.Typ()
		}
		{
			p.SetState(414)
			p.Match(ParParserDo)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(418)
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
	p.EnterRule(localctx, 44, ParParserRULE_place)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(420)
		p.Match(ParParserName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(424)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserDot || _la == ParParserOpenIndex {
		{
			p.SetState(421)
			p.Selector()
		}

		p.SetState(426)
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
	p.EnterRule(localctx, 46, ParParserRULE_selector)
	p.SetState(433)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserOpenIndex:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(427)
			p.Match(ParParserOpenIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(428)
			p.expr(0)
		}
		{
			p.SetState(429)
			p.Match(ParParserCloseIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserDot:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(431)
			p.Match(ParParserDot)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(432)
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
	p.EnterRule(localctx, 48, ParParserRULE_value)
	p.SetState(437)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserAlways, ParParserEventually, ParParserExists, ParParserForall, ParParserNot, ParParserBegin, ParParserChoose, ParParserCobegin, ParParserHide, ParParserIf, ParParserBox, ParParserMinus, ParParserOpen, ParParserOpenIndex, ParParserNumber, ParParserName:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(435)
			p.expr(0)
		}

	case ParParserQuery:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(436)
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
	p.EnterRule(localctx, 50, ParParserRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(439)
		p.Match(ParParserOpen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(441)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&25770164410) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&3174401) != 0) {
		{
			p.SetState(440)
			p.Exprs()
		}

	}
	{
		p.SetState(443)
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
	p.EnterRule(localctx, 52, ParParserRULE_exprs)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(445)
		p.expr(0)
	}
	p.SetState(450)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserComma {
		{
			p.SetState(446)
			p.Match(ParParserComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(447)
			p.expr(0)
		}

		p.SetState(452)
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

type PostfixExprContext struct {
	ExprContext
}

func NewPostfixExprContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PostfixExprContext {
	var p = new(PostfixExprContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *PostfixExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PostfixExprContext) Operand() IOperandContext {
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

func (s *PostfixExprContext) AllSelector() []ISelectorContext {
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

func (s *PostfixExprContext) Selector(i int) ISelectorContext {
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

func (s *PostfixExprContext) AllPrime() []antlr.TerminalNode {
	return s.GetTokens(ParParserPrime)
}

func (s *PostfixExprContext) Prime(i int) antlr.TerminalNode {
	return s.GetToken(ParParserPrime, i)
}

type IfExprContext struct {
	ExprContext
}

func NewIfExprContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *IfExprContext {
	var p = new(IfExprContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *IfExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IfExprContext) If() antlr.TerminalNode {
	return s.GetToken(ParParserIf, 0)
}

func (s *IfExprContext) AllExpr() []IExprContext {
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

func (s *IfExprContext) Expr(i int) IExprContext {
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

func (s *IfExprContext) Then() antlr.TerminalNode {
	return s.GetToken(ParParserThen, 0)
}

func (s *IfExprContext) Else() antlr.TerminalNode {
	return s.GetToken(ParParserElse, 0)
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

func (s *BinaryExprContext) Times() antlr.TerminalNode {
	return s.GetToken(ParParserTimes, 0)
}

func (s *BinaryExprContext) Slash() antlr.TerminalNode {
	return s.GetToken(ParParserSlash, 0)
}

func (s *BinaryExprContext) Div() antlr.TerminalNode {
	return s.GetToken(ParParserDiv, 0)
}

func (s *BinaryExprContext) Mod() antlr.TerminalNode {
	return s.GetToken(ParParserMod, 0)
}

func (s *BinaryExprContext) Plus() antlr.TerminalNode {
	return s.GetToken(ParParserPlus, 0)
}

func (s *BinaryExprContext) Minus() antlr.TerminalNode {
	return s.GetToken(ParParserMinus, 0)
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

type BinderExprContext struct {
	ExprContext
	op antlr.Token
}

func NewBinderExprContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BinderExprContext {
	var p = new(BinderExprContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *BinderExprContext) GetOp() antlr.Token { return s.op }

func (s *BinderExprContext) SetOp(v antlr.Token) { s.op = v }

func (s *BinderExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BinderExprContext) AllGroup() []IGroupContext {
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

func (s *BinderExprContext) Group(i int) IGroupContext {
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

func (s *BinderExprContext) Colons() antlr.TerminalNode {
	return s.GetToken(ParParserColons, 0)
}

func (s *BinderExprContext) Expr() IExprContext {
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

func (s *BinderExprContext) Forall() antlr.TerminalNode {
	return s.GetToken(ParParserForall, 0)
}

func (s *BinderExprContext) Exists() antlr.TerminalNode {
	return s.GetToken(ParParserExists, 0)
}

func (s *BinderExprContext) Hide() antlr.TerminalNode {
	return s.GetToken(ParParserHide, 0)
}

func (s *BinderExprContext) AllSemicolon() []antlr.TerminalNode {
	return s.GetTokens(ParParserSemicolon)
}

func (s *BinderExprContext) Semicolon(i int) antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, i)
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

func (s *PrefixExprContext) Minus() antlr.TerminalNode {
	return s.GetToken(ParParserMinus, 0)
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
	_startState := 54
	p.EnterRecursionRule(localctx, 54, ParParserRULE_expr, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(485)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserBegin, ParParserChoose, ParParserCobegin, ParParserBox, ParParserOpen, ParParserOpenIndex, ParParserNumber, ParParserName:
		localctx = NewPostfixExprContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx

		{
			p.SetState(454)
			p.Operand()
		}
		p.SetState(459)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 51, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				p.SetState(457)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}

				switch p.GetTokenStream().LA(1) {
				case ParParserDot, ParParserOpenIndex:
					{
						p.SetState(455)
						p.Selector()
					}

				case ParParserPrime:
					{
						p.SetState(456)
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
			p.SetState(461)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 51, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}

	case ParParserMinus:
		localctx = NewPrefixExprContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(462)

			var _m = p.Match(ParParserMinus)

			localctx.(*PrefixExprContext).op = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(463)
			p.expr(13)
		}

	case ParParserAlways, ParParserEventually, ParParserNot:
		localctx = NewPrefixExprContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(464)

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
			p.SetState(465)
			p.expr(9)
		}

	case ParParserExists, ParParserForall, ParParserHide:
		localctx = NewBinderExprContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(466)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*BinderExprContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&8589934640) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*BinderExprContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(467)
			p.Group()
		}
		p.SetState(472)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserSemicolon {
			{
				p.SetState(468)
				p.Match(ParParserSemicolon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(469)
				p.Group()
			}

			p.SetState(474)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(475)
			p.Match(ParParserColons)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(476)
			p.expr(2)
		}

	case ParParserIf:
		localctx = NewIfExprContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(478)
			p.Match(ParParserIf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(479)
			p.expr(0)
		}
		{
			p.SetState(480)
			p.Match(ParParserThen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(481)
			p.expr(0)
		}
		{
			p.SetState(482)
			p.Match(ParParserElse)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(483)
			p.expr(1)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(516)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 55, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(514)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 54, p.GetParserRuleContext()) {
			case 1:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(487)

				if !(p.Precpred(p.GetParserRuleContext(), 12)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 12)", ""))
					goto errorExit
				}
				{
					p.SetState(488)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryExprContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == ParParserMod || _la == ParParserDiv || _la == ParParserSlash || _la == ParParserTimes) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryExprContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(489)
					p.expr(13)
				}

			case 2:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(490)

				if !(p.Precpred(p.GetParserRuleContext(), 11)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 11)", ""))
					goto errorExit
				}
				{
					p.SetState(491)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryExprContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == ParParserMinus || _la == ParParserPlus) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryExprContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(492)
					p.expr(12)
				}

			case 3:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(493)

				if !(p.Precpred(p.GetParserRuleContext(), 10)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 10)", ""))
					goto errorExit
				}
				{
					p.SetState(494)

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
					p.SetState(495)
					p.expr(11)
				}

			case 4:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(496)

				if !(p.Precpred(p.GetParserRuleContext(), 8)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 8)", ""))
					goto errorExit
				}
				{
					p.SetState(497)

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
					p.SetState(498)
					p.expr(8)
				}

			case 5:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(499)

				if !(p.Precpred(p.GetParserRuleContext(), 7)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 7)", ""))
					goto errorExit
				}
				{
					p.SetState(500)

					var _m = p.Match(ParParserChop)

					localctx.(*BinaryExprContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(501)
					p.expr(7)
				}

			case 6:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(502)

				if !(p.Precpred(p.GetParserRuleContext(), 6)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 6)", ""))
					goto errorExit
				}
				{
					p.SetState(503)

					var _m = p.Match(ParParserAnd)

					localctx.(*BinaryExprContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(504)
					p.expr(7)
				}

			case 7:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(505)

				if !(p.Precpred(p.GetParserRuleContext(), 5)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 5)", ""))
					goto errorExit
				}
				{
					p.SetState(506)

					var _m = p.Match(ParParserOr)

					localctx.(*BinaryExprContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(507)
					p.expr(6)
				}

			case 8:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(508)

				if !(p.Precpred(p.GetParserRuleContext(), 4)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 4)", ""))
					goto errorExit
				}
				{
					p.SetState(509)

					var _m = p.Match(ParParserImplies)

					localctx.(*BinaryExprContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(510)
					p.expr(4)
				}

			case 9:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(511)

				if !(p.Precpred(p.GetParserRuleContext(), 3)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 3)", ""))
					goto errorExit
				}
				{
					p.SetState(512)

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
					p.SetState(513)
					p.expr(4)
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(518)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 55, p.GetParserRuleContext())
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

// IBoundContext is an interface to support dynamic dispatch.
type IBoundContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsBoundContext differentiates from other interfaces.
	IsBoundContext()
}

type BoundContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBoundContext() *BoundContext {
	var p = new(BoundContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_bound
	return p
}

func InitEmptyBoundContext(p *BoundContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_bound
}

func (*BoundContext) IsBoundContext() {}

func NewBoundContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BoundContext {
	var p = new(BoundContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_bound

	return p
}

func (s *BoundContext) GetParser() antlr.Parser { return s.parser }

func (s *BoundContext) CopyAll(ctx *BoundContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *BoundContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BoundContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type NegatedBoundContext struct {
	BoundContext
}

func NewNegatedBoundContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *NegatedBoundContext {
	var p = new(NegatedBoundContext)

	InitEmptyBoundContext(&p.BoundContext)
	p.parser = parser
	p.CopyAll(ctx.(*BoundContext))

	return p
}

func (s *NegatedBoundContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NegatedBoundContext) Minus() antlr.TerminalNode {
	return s.GetToken(ParParserMinus, 0)
}

func (s *NegatedBoundContext) Bound() IBoundContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBoundContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBoundContext)
}

type PostfixBoundContext struct {
	BoundContext
}

func NewPostfixBoundContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PostfixBoundContext {
	var p = new(PostfixBoundContext)

	InitEmptyBoundContext(&p.BoundContext)
	p.parser = parser
	p.CopyAll(ctx.(*BoundContext))

	return p
}

func (s *PostfixBoundContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PostfixBoundContext) Operand() IOperandContext {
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

func (s *PostfixBoundContext) AllSelector() []ISelectorContext {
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

func (s *PostfixBoundContext) Selector(i int) ISelectorContext {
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

type IfBoundContext struct {
	BoundContext
}

func NewIfBoundContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *IfBoundContext {
	var p = new(IfBoundContext)

	InitEmptyBoundContext(&p.BoundContext)
	p.parser = parser
	p.CopyAll(ctx.(*BoundContext))

	return p
}

func (s *IfBoundContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IfBoundContext) If() antlr.TerminalNode {
	return s.GetToken(ParParserIf, 0)
}

func (s *IfBoundContext) AllExpr() []IExprContext {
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

func (s *IfBoundContext) Expr(i int) IExprContext {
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

func (s *IfBoundContext) Then() antlr.TerminalNode {
	return s.GetToken(ParParserThen, 0)
}

func (s *IfBoundContext) Else() antlr.TerminalNode {
	return s.GetToken(ParParserElse, 0)
}

func (s *IfBoundContext) Bound() IBoundContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBoundContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBoundContext)
}

type BinaryBoundContext struct {
	BoundContext
	op antlr.Token
}

func NewBinaryBoundContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BinaryBoundContext {
	var p = new(BinaryBoundContext)

	InitEmptyBoundContext(&p.BoundContext)
	p.parser = parser
	p.CopyAll(ctx.(*BoundContext))

	return p
}

func (s *BinaryBoundContext) GetOp() antlr.Token { return s.op }

func (s *BinaryBoundContext) SetOp(v antlr.Token) { s.op = v }

func (s *BinaryBoundContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BinaryBoundContext) AllBound() []IBoundContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBoundContext); ok {
			len++
		}
	}

	tst := make([]IBoundContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBoundContext); ok {
			tst[i] = t.(IBoundContext)
			i++
		}
	}

	return tst
}

func (s *BinaryBoundContext) Bound(i int) IBoundContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBoundContext); ok {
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

	return t.(IBoundContext)
}

func (s *BinaryBoundContext) Times() antlr.TerminalNode {
	return s.GetToken(ParParserTimes, 0)
}

func (s *BinaryBoundContext) Slash() antlr.TerminalNode {
	return s.GetToken(ParParserSlash, 0)
}

func (s *BinaryBoundContext) Div() antlr.TerminalNode {
	return s.GetToken(ParParserDiv, 0)
}

func (s *BinaryBoundContext) Mod() antlr.TerminalNode {
	return s.GetToken(ParParserMod, 0)
}

func (s *BinaryBoundContext) Plus() antlr.TerminalNode {
	return s.GetToken(ParParserPlus, 0)
}

func (s *BinaryBoundContext) Minus() antlr.TerminalNode {
	return s.GetToken(ParParserMinus, 0)
}

func (p *ParParser) Bound() (localctx IBoundContext) {
	return p.bound(0)
}

func (p *ParParser) bound(_p int) (localctx IBoundContext) {
	var _parentctx antlr.ParserRuleContext = p.GetParserRuleContext()

	_parentState := p.GetState()
	localctx = NewBoundContext(p, p.GetParserRuleContext(), _parentState)
	var _prevctx IBoundContext = localctx
	var _ antlr.ParserRuleContext = _prevctx // TODO: To prevent unused variable warning.
	_startState := 56
	p.EnterRecursionRule(localctx, 56, ParParserRULE_bound, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(536)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserBegin, ParParserChoose, ParParserCobegin, ParParserBox, ParParserOpen, ParParserOpenIndex, ParParserNumber, ParParserName:
		localctx = NewPostfixBoundContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx

		{
			p.SetState(520)
			p.Operand()
		}
		p.SetState(524)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 56, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				{
					p.SetState(521)
					p.Selector()
				}

			}
			p.SetState(526)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 56, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}

	case ParParserMinus:
		localctx = NewNegatedBoundContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(527)
			p.Match(ParParserMinus)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(528)
			p.bound(4)
		}

	case ParParserIf:
		localctx = NewIfBoundContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(529)
			p.Match(ParParserIf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(530)
			p.expr(0)
		}
		{
			p.SetState(531)
			p.Match(ParParserThen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(532)
			p.expr(0)
		}
		{
			p.SetState(533)
			p.Match(ParParserElse)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(534)
			p.bound(1)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(546)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 59, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(544)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 58, p.GetParserRuleContext()) {
			case 1:
				localctx = NewBinaryBoundContext(p, NewBoundContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_bound)
				p.SetState(538)

				if !(p.Precpred(p.GetParserRuleContext(), 3)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 3)", ""))
					goto errorExit
				}
				{
					p.SetState(539)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryBoundContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == ParParserMod || _la == ParParserDiv || _la == ParParserSlash || _la == ParParserTimes) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryBoundContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(540)
					p.bound(4)
				}

			case 2:
				localctx = NewBinaryBoundContext(p, NewBoundContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_bound)
				p.SetState(541)

				if !(p.Precpred(p.GetParserRuleContext(), 2)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 2)", ""))
					goto errorExit
				}
				{
					p.SetState(542)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryBoundContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == ParParserMinus || _la == ParParserPlus) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryBoundContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(543)
					p.bound(3)
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(548)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 59, p.GetParserRuleContext())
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
	p.EnterRule(localctx, 58, ParParserRULE_operand)
	var _la int

	p.SetState(567)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserNumber:
		localctx = NewNumberOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(549)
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
			p.SetState(550)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(552)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 60, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(551)
				p.Arguments()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case ParParserOpen:
		localctx = NewParenOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(554)
			p.Match(ParParserOpen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(555)
			p.expr(0)
		}
		{
			p.SetState(556)
			p.Match(ParParserClose)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserBox, ParParserOpenIndex:
		localctx = NewListOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		p.SetState(564)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ParParserOpenIndex:
			{
				p.SetState(558)
				p.Match(ParParserOpenIndex)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(560)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&25770164410) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&3174401) != 0) {
				{
					p.SetState(559)
					p.Exprs()
				}

			}
			{
				p.SetState(562)
				p.Match(ParParserCloseIndex)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case ParParserBox:
			{
				p.SetState(563)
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

	case ParParserBegin, ParParserChoose, ParParserCobegin:
		localctx = NewCompoundOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(566)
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
	case 27:
		var t *ExprContext = nil
		if localctx != nil {
			t = localctx.(*ExprContext)
		}
		return p.Expr_Sempred(t, predIndex)

	case 28:
		var t *BoundContext = nil
		if localctx != nil {
			t = localctx.(*BoundContext)
		}
		return p.Bound_Sempred(t, predIndex)

	default:
		panic("No predicate with index: " + fmt.Sprint(ruleIndex))
	}
}

func (p *ParParser) Expr_Sempred(localctx antlr.RuleContext, predIndex int) bool {
	switch predIndex {
	case 0:
		return p.Precpred(p.GetParserRuleContext(), 12)

	case 1:
		return p.Precpred(p.GetParserRuleContext(), 11)

	case 2:
		return p.Precpred(p.GetParserRuleContext(), 10)

	case 3:
		return p.Precpred(p.GetParserRuleContext(), 8)

	case 4:
		return p.Precpred(p.GetParserRuleContext(), 7)

	case 5:
		return p.Precpred(p.GetParserRuleContext(), 6)

	case 6:
		return p.Precpred(p.GetParserRuleContext(), 5)

	case 7:
		return p.Precpred(p.GetParserRuleContext(), 4)

	case 8:
		return p.Precpred(p.GetParserRuleContext(), 3)

	default:
		panic("No predicate with index: " + fmt.Sprint(predIndex))
	}
}

func (p *ParParser) Bound_Sempred(localctx antlr.RuleContext, predIndex int) bool {
	switch predIndex {
	case 9:
		return p.Precpred(p.GetParserRuleContext(), 3)

	case 10:
		return p.Precpred(p.GetParserRuleContext(), 2)

	default:
		panic("No predicate with index: " + fmt.Sprint(predIndex))
	}
}
