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
		"Slash", "Times", "Number", "Name", "Comment", "Space", "Stray", "Case",
		"Downto", "Loop", "Member", "Program", "Repeat", "RepeatUntil", "Return",
		"Set", "Strong", "Under", "Unfair", "Uses",
	}
	staticData.RuleNames = []string{
		"file", "setting", "decl", "section", "constant", "typeDef", "variable",
		"params", "param", "group", "names", "binding", "contract", "under",
		"clause", "hint", "typ", "stmts", "scope", "local", "stmt", "compound",
		"block", "branch", "arm", "thenPart", "elsePart", "place", "selector",
		"value", "arguments", "exprs", "expr", "bound", "operand",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 101, 721, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 2, 31, 7,
		31, 2, 32, 7, 32, 2, 33, 7, 33, 2, 34, 7, 34, 1, 0, 5, 0, 72, 8, 0, 10,
		0, 12, 0, 75, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 2, 1, 2, 1, 2, 1,
		2, 1, 2, 3, 2, 87, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 94, 8, 2,
		1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 102, 8, 2, 3, 2, 104, 8, 2, 1,
		2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 111, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1,
		2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 124, 8, 2, 1, 2, 1, 2, 3,
		2, 128, 8, 2, 1, 2, 1, 2, 5, 2, 132, 8, 2, 10, 2, 12, 2, 135, 9, 2, 1,
		2, 1, 2, 5, 2, 139, 8, 2, 10, 2, 12, 2, 142, 9, 2, 1, 2, 3, 2, 145, 8,
		2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 151, 8, 2, 1, 2, 1, 2, 3, 2, 155, 8, 2,
		1, 2, 1, 2, 1, 2, 5, 2, 160, 8, 2, 10, 2, 12, 2, 163, 9, 2, 3, 2, 165,
		8, 2, 1, 3, 1, 3, 5, 3, 169, 8, 3, 10, 3, 12, 3, 172, 9, 3, 1, 3, 1, 3,
		5, 3, 176, 8, 3, 10, 3, 12, 3, 179, 9, 3, 1, 3, 1, 3, 5, 3, 183, 8, 3,
		10, 3, 12, 3, 186, 9, 3, 3, 3, 188, 8, 3, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4,
		1, 4, 1, 4, 3, 4, 197, 8, 4, 3, 4, 199, 8, 4, 1, 4, 1, 4, 1, 5, 1, 5, 1,
		5, 3, 5, 206, 8, 5, 1, 5, 1, 5, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 215,
		8, 6, 1, 6, 1, 6, 1, 7, 1, 7, 1, 7, 1, 7, 5, 7, 223, 8, 7, 10, 7, 12, 7,
		226, 9, 7, 3, 7, 228, 8, 7, 1, 7, 1, 7, 1, 8, 3, 8, 233, 8, 8, 1, 8, 1,
		8, 1, 9, 1, 9, 1, 9, 1, 9, 1, 10, 1, 10, 1, 10, 5, 10, 244, 8, 10, 10,
		10, 12, 10, 247, 9, 10, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 3, 11, 254,
		8, 11, 1, 12, 1, 12, 1, 12, 1, 12, 3, 12, 260, 8, 12, 1, 12, 1, 12, 1,
		13, 1, 13, 1, 13, 1, 13, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14,
		1, 14, 1, 14, 3, 14, 277, 8, 14, 1, 15, 1, 15, 1, 15, 1, 16, 1, 16, 1,
		16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16,
		1, 16, 5, 16, 296, 8, 16, 10, 16, 12, 16, 299, 9, 16, 1, 16, 1, 16, 1,
		16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16,
		1, 16, 5, 16, 315, 8, 16, 10, 16, 12, 16, 318, 9, 16, 1, 16, 3, 16, 321,
		8, 16, 1, 16, 1, 16, 3, 16, 325, 8, 16, 1, 17, 5, 17, 328, 8, 17, 10, 17,
		12, 17, 331, 9, 17, 1, 17, 3, 17, 334, 8, 17, 1, 17, 1, 17, 5, 17, 338,
		8, 17, 10, 17, 12, 17, 341, 9, 17, 1, 17, 3, 17, 344, 8, 17, 5, 17, 346,
		8, 17, 10, 17, 12, 17, 349, 9, 17, 1, 18, 1, 18, 1, 18, 1, 18, 5, 18, 355,
		8, 18, 10, 18, 12, 18, 358, 9, 18, 1, 18, 1, 18, 1, 19, 1, 19, 1, 19, 3,
		19, 365, 8, 19, 1, 19, 1, 19, 1, 19, 1, 20, 1, 20, 1, 20, 5, 20, 373, 8,
		20, 10, 20, 12, 20, 376, 9, 20, 1, 20, 1, 20, 1, 20, 1, 20, 5, 20, 382,
		8, 20, 10, 20, 12, 20, 385, 9, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1,
		20, 3, 20, 393, 8, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 5, 20,
		401, 8, 20, 10, 20, 12, 20, 404, 9, 20, 1, 20, 3, 20, 407, 8, 20, 1, 20,
		1, 20, 3, 20, 411, 8, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 5, 20, 418,
		8, 20, 10, 20, 12, 20, 421, 9, 20, 1, 20, 1, 20, 3, 20, 425, 8, 20, 1,
		20, 1, 20, 1, 20, 3, 20, 430, 8, 20, 5, 20, 432, 8, 20, 10, 20, 12, 20,
		435, 9, 20, 1, 20, 1, 20, 1, 20, 1, 20, 3, 20, 441, 8, 20, 5, 20, 443,
		8, 20, 10, 20, 12, 20, 446, 9, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1,
		20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 5, 20, 459, 8, 20, 10, 20, 12, 20,
		462, 9, 20, 1, 20, 1, 20, 3, 20, 466, 8, 20, 1, 20, 1, 20, 1, 20, 1, 20,
		1, 20, 5, 20, 473, 8, 20, 10, 20, 12, 20, 476, 9, 20, 1, 20, 1, 20, 3,
		20, 480, 8, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20,
		1, 20, 1, 20, 1, 20, 3, 20, 493, 8, 20, 1, 20, 3, 20, 496, 8, 20, 1, 21,
		1, 21, 3, 21, 500, 8, 21, 1, 21, 1, 21, 1, 21, 1, 21, 5, 21, 506, 8, 21,
		10, 21, 12, 21, 509, 9, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 5,
		21, 517, 8, 21, 10, 21, 12, 21, 520, 9, 21, 1, 21, 1, 21, 3, 21, 524, 8,
		21, 1, 22, 1, 22, 1, 22, 1, 22, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23,
		3, 23, 536, 8, 23, 1, 23, 1, 23, 3, 23, 540, 8, 23, 1, 23, 1, 23, 1, 24,
		1, 24, 1, 24, 3, 24, 547, 8, 24, 1, 25, 1, 25, 3, 25, 551, 8, 25, 1, 26,
		1, 26, 3, 26, 555, 8, 26, 1, 27, 1, 27, 5, 27, 559, 8, 27, 10, 27, 12,
		27, 562, 9, 27, 1, 28, 1, 28, 1, 28, 1, 28, 5, 28, 568, 8, 28, 10, 28,
		12, 28, 571, 9, 28, 1, 28, 1, 28, 1, 28, 1, 28, 3, 28, 577, 8, 28, 1, 29,
		1, 29, 3, 29, 581, 8, 29, 1, 30, 1, 30, 3, 30, 585, 8, 30, 1, 30, 1, 30,
		1, 31, 1, 31, 1, 31, 5, 31, 592, 8, 31, 10, 31, 12, 31, 595, 9, 31, 1,
		32, 1, 32, 1, 32, 1, 32, 5, 32, 601, 8, 32, 10, 32, 12, 32, 604, 9, 32,
		1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 5, 32, 614, 8,
		32, 10, 32, 12, 32, 617, 9, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32,
		1, 32, 1, 32, 1, 32, 1, 32, 3, 32, 629, 8, 32, 1, 32, 1, 32, 1, 32, 1,
		32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32,
		1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1,
		32, 1, 32, 1, 32, 5, 32, 658, 8, 32, 10, 32, 12, 32, 661, 9, 32, 1, 33,
		1, 33, 1, 33, 5, 33, 666, 8, 33, 10, 33, 12, 33, 669, 9, 33, 1, 33, 1,
		33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 3, 33, 680, 8, 33,
		1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 5, 33, 688, 8, 33, 10, 33, 12,
		33, 691, 9, 33, 1, 34, 1, 34, 1, 34, 3, 34, 696, 8, 34, 1, 34, 1, 34, 1,
		34, 1, 34, 1, 34, 1, 34, 3, 34, 704, 8, 34, 1, 34, 1, 34, 3, 34, 708, 8,
		34, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34, 3, 34,
		719, 8, 34, 1, 34, 0, 2, 64, 66, 35, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18,
		20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54,
		56, 58, 60, 62, 64, 66, 68, 0, 14, 2, 0, 21, 21, 37, 37, 2, 0, 63, 63,
		72, 72, 3, 0, 10, 10, 12, 13, 45, 45, 1, 0, 34, 35, 1, 0, 54, 55, 2, 0,
		48, 48, 90, 90, 2, 0, 98, 98, 100, 100, 3, 0, 1, 1, 3, 3, 7, 7, 2, 0, 4,
		5, 33, 33, 3, 0, 6, 6, 23, 23, 82, 83, 2, 0, 76, 76, 79, 79, 4, 0, 57,
		57, 60, 61, 72, 75, 92, 92, 1, 0, 50, 51, 2, 0, 38, 38, 58, 58, 816, 0,
		73, 1, 0, 0, 0, 2, 78, 1, 0, 0, 0, 4, 164, 1, 0, 0, 0, 6, 187, 1, 0, 0,
		0, 8, 189, 1, 0, 0, 0, 10, 202, 1, 0, 0, 0, 12, 209, 1, 0, 0, 0, 14, 218,
		1, 0, 0, 0, 16, 232, 1, 0, 0, 0, 18, 236, 1, 0, 0, 0, 20, 240, 1, 0, 0,
		0, 22, 248, 1, 0, 0, 0, 24, 259, 1, 0, 0, 0, 26, 263, 1, 0, 0, 0, 28, 276,
		1, 0, 0, 0, 30, 278, 1, 0, 0, 0, 32, 324, 1, 0, 0, 0, 34, 329, 1, 0, 0,
		0, 36, 350, 1, 0, 0, 0, 38, 361, 1, 0, 0, 0, 40, 495, 1, 0, 0, 0, 42, 523,
		1, 0, 0, 0, 44, 525, 1, 0, 0, 0, 46, 539, 1, 0, 0, 0, 48, 543, 1, 0, 0,
		0, 50, 548, 1, 0, 0, 0, 52, 552, 1, 0, 0, 0, 54, 556, 1, 0, 0, 0, 56, 576,
		1, 0, 0, 0, 58, 580, 1, 0, 0, 0, 60, 582, 1, 0, 0, 0, 62, 588, 1, 0, 0,
		0, 64, 628, 1, 0, 0, 0, 66, 679, 1, 0, 0, 0, 68, 718, 1, 0, 0, 0, 70, 72,
		3, 4, 2, 0, 71, 70, 1, 0, 0, 0, 72, 75, 1, 0, 0, 0, 73, 71, 1, 0, 0, 0,
		73, 74, 1, 0, 0, 0, 74, 76, 1, 0, 0, 0, 75, 73, 1, 0, 0, 0, 76, 77, 5,
		0, 0, 1, 77, 1, 1, 0, 0, 0, 78, 79, 3, 64, 32, 0, 79, 80, 5, 0, 0, 1, 80,
		3, 1, 0, 0, 0, 81, 165, 3, 6, 3, 0, 82, 83, 5, 93, 0, 0, 83, 87, 5, 85,
		0, 0, 84, 85, 5, 101, 0, 0, 85, 87, 3, 20, 10, 0, 86, 82, 1, 0, 0, 0, 86,
		84, 1, 0, 0, 0, 87, 88, 1, 0, 0, 0, 88, 165, 5, 81, 0, 0, 89, 165, 3, 26,
		13, 0, 90, 91, 5, 31, 0, 0, 91, 93, 5, 85, 0, 0, 92, 94, 3, 14, 7, 0, 93,
		92, 1, 0, 0, 0, 93, 94, 1, 0, 0, 0, 94, 95, 1, 0, 0, 0, 95, 96, 5, 67,
		0, 0, 96, 103, 3, 32, 16, 0, 97, 98, 5, 72, 0, 0, 98, 101, 3, 64, 32, 0,
		99, 100, 5, 21, 0, 0, 100, 102, 3, 62, 31, 0, 101, 99, 1, 0, 0, 0, 101,
		102, 1, 0, 0, 0, 102, 104, 1, 0, 0, 0, 103, 97, 1, 0, 0, 0, 103, 104, 1,
		0, 0, 0, 104, 105, 1, 0, 0, 0, 105, 106, 5, 81, 0, 0, 106, 165, 1, 0, 0,
		0, 107, 108, 5, 22, 0, 0, 108, 110, 5, 85, 0, 0, 109, 111, 3, 14, 7, 0,
		110, 109, 1, 0, 0, 0, 110, 111, 1, 0, 0, 0, 111, 112, 1, 0, 0, 0, 112,
		113, 5, 72, 0, 0, 113, 114, 3, 64, 32, 0, 114, 115, 5, 81, 0, 0, 115, 165,
		1, 0, 0, 0, 116, 117, 5, 14, 0, 0, 117, 118, 3, 64, 32, 0, 118, 119, 5,
		81, 0, 0, 119, 165, 1, 0, 0, 0, 120, 121, 5, 40, 0, 0, 121, 123, 5, 85,
		0, 0, 122, 124, 3, 14, 7, 0, 123, 122, 1, 0, 0, 0, 123, 124, 1, 0, 0, 0,
		124, 127, 1, 0, 0, 0, 125, 126, 5, 67, 0, 0, 126, 128, 3, 32, 16, 0, 127,
		125, 1, 0, 0, 0, 127, 128, 1, 0, 0, 0, 128, 129, 1, 0, 0, 0, 129, 133,
		5, 81, 0, 0, 130, 132, 3, 24, 12, 0, 131, 130, 1, 0, 0, 0, 132, 135, 1,
		0, 0, 0, 133, 131, 1, 0, 0, 0, 133, 134, 1, 0, 0, 0, 134, 144, 1, 0, 0,
		0, 135, 133, 1, 0, 0, 0, 136, 145, 5, 29, 0, 0, 137, 139, 3, 6, 3, 0, 138,
		137, 1, 0, 0, 0, 139, 142, 1, 0, 0, 0, 140, 138, 1, 0, 0, 0, 140, 141,
		1, 0, 0, 0, 141, 143, 1, 0, 0, 0, 142, 140, 1, 0, 0, 0, 143, 145, 3, 44,
		22, 0, 144, 136, 1, 0, 0, 0, 144, 140, 1, 0, 0, 0, 145, 146, 1, 0, 0, 0,
		146, 165, 5, 81, 0, 0, 147, 148, 5, 47, 0, 0, 148, 150, 5, 85, 0, 0, 149,
		151, 3, 14, 7, 0, 150, 149, 1, 0, 0, 0, 150, 151, 1, 0, 0, 0, 151, 152,
		1, 0, 0, 0, 152, 154, 5, 81, 0, 0, 153, 155, 3, 26, 13, 0, 154, 153, 1,
		0, 0, 0, 154, 155, 1, 0, 0, 0, 155, 161, 1, 0, 0, 0, 156, 157, 3, 28, 14,
		0, 157, 158, 5, 81, 0, 0, 158, 160, 1, 0, 0, 0, 159, 156, 1, 0, 0, 0, 160,
		163, 1, 0, 0, 0, 161, 159, 1, 0, 0, 0, 161, 162, 1, 0, 0, 0, 162, 165,
		1, 0, 0, 0, 163, 161, 1, 0, 0, 0, 164, 81, 1, 0, 0, 0, 164, 86, 1, 0, 0,
		0, 164, 89, 1, 0, 0, 0, 164, 90, 1, 0, 0, 0, 164, 107, 1, 0, 0, 0, 164,
		116, 1, 0, 0, 0, 164, 120, 1, 0, 0, 0, 164, 147, 1, 0, 0, 0, 165, 5, 1,
		0, 0, 0, 166, 170, 5, 20, 0, 0, 167, 169, 3, 8, 4, 0, 168, 167, 1, 0, 0,
		0, 169, 172, 1, 0, 0, 0, 170, 168, 1, 0, 0, 0, 170, 171, 1, 0, 0, 0, 171,
		188, 1, 0, 0, 0, 172, 170, 1, 0, 0, 0, 173, 177, 5, 49, 0, 0, 174, 176,
		3, 10, 5, 0, 175, 174, 1, 0, 0, 0, 176, 179, 1, 0, 0, 0, 177, 175, 1, 0,
		0, 0, 177, 178, 1, 0, 0, 0, 178, 188, 1, 0, 0, 0, 179, 177, 1, 0, 0, 0,
		180, 184, 5, 53, 0, 0, 181, 183, 3, 12, 6, 0, 182, 181, 1, 0, 0, 0, 183,
		186, 1, 0, 0, 0, 184, 182, 1, 0, 0, 0, 184, 185, 1, 0, 0, 0, 185, 188,
		1, 0, 0, 0, 186, 184, 1, 0, 0, 0, 187, 166, 1, 0, 0, 0, 187, 173, 1, 0,
		0, 0, 187, 180, 1, 0, 0, 0, 188, 7, 1, 0, 0, 0, 189, 198, 3, 20, 10, 0,
		190, 191, 5, 72, 0, 0, 191, 199, 3, 64, 32, 0, 192, 193, 5, 67, 0, 0, 193,
		196, 3, 32, 16, 0, 194, 195, 5, 72, 0, 0, 195, 197, 3, 64, 32, 0, 196,
		194, 1, 0, 0, 0, 196, 197, 1, 0, 0, 0, 197, 199, 1, 0, 0, 0, 198, 190,
		1, 0, 0, 0, 198, 192, 1, 0, 0, 0, 199, 200, 1, 0, 0, 0, 200, 201, 5, 81,
		0, 0, 201, 9, 1, 0, 0, 0, 202, 205, 5, 85, 0, 0, 203, 204, 5, 72, 0, 0,
		204, 206, 3, 32, 16, 0, 205, 203, 1, 0, 0, 0, 205, 206, 1, 0, 0, 0, 206,
		207, 1, 0, 0, 0, 207, 208, 5, 81, 0, 0, 208, 11, 1, 0, 0, 0, 209, 210,
		3, 20, 10, 0, 210, 211, 5, 67, 0, 0, 211, 214, 3, 32, 16, 0, 212, 213,
		5, 72, 0, 0, 213, 215, 3, 58, 29, 0, 214, 212, 1, 0, 0, 0, 214, 215, 1,
		0, 0, 0, 215, 216, 1, 0, 0, 0, 216, 217, 5, 81, 0, 0, 217, 13, 1, 0, 0,
		0, 218, 227, 5, 77, 0, 0, 219, 224, 3, 16, 8, 0, 220, 221, 5, 81, 0, 0,
		221, 223, 3, 16, 8, 0, 222, 220, 1, 0, 0, 0, 223, 226, 1, 0, 0, 0, 224,
		222, 1, 0, 0, 0, 224, 225, 1, 0, 0, 0, 225, 228, 1, 0, 0, 0, 226, 224,
		1, 0, 0, 0, 227, 219, 1, 0, 0, 0, 227, 228, 1, 0, 0, 0, 228, 229, 1, 0,
		0, 0, 229, 230, 5, 65, 0, 0, 230, 15, 1, 0, 0, 0, 231, 233, 5, 53, 0, 0,
		232, 231, 1, 0, 0, 0, 232, 233, 1, 0, 0, 0, 233, 234, 1, 0, 0, 0, 234,
		235, 3, 18, 9, 0, 235, 17, 1, 0, 0, 0, 236, 237, 3, 20, 10, 0, 237, 238,
		5, 67, 0, 0, 238, 239, 3, 32, 16, 0, 239, 19, 1, 0, 0, 0, 240, 245, 5,
		85, 0, 0, 241, 242, 5, 69, 0, 0, 242, 244, 5, 85, 0, 0, 243, 241, 1, 0,
		0, 0, 244, 247, 1, 0, 0, 0, 245, 243, 1, 0, 0, 0, 245, 246, 1, 0, 0, 0,
		246, 21, 1, 0, 0, 0, 247, 245, 1, 0, 0, 0, 248, 253, 3, 20, 10, 0, 249,
		250, 5, 67, 0, 0, 250, 254, 3, 32, 16, 0, 251, 252, 5, 92, 0, 0, 252, 254,
		3, 64, 32, 0, 253, 249, 1, 0, 0, 0, 253, 251, 1, 0, 0, 0, 254, 23, 1, 0,
		0, 0, 255, 256, 5, 28, 0, 0, 256, 260, 3, 64, 32, 0, 257, 258, 5, 21, 0,
		0, 258, 260, 3, 62, 31, 0, 259, 255, 1, 0, 0, 0, 259, 257, 1, 0, 0, 0,
		260, 261, 1, 0, 0, 0, 261, 262, 5, 81, 0, 0, 262, 25, 1, 0, 0, 0, 263,
		264, 5, 99, 0, 0, 264, 265, 5, 85, 0, 0, 265, 266, 5, 81, 0, 0, 266, 27,
		1, 0, 0, 0, 267, 268, 5, 32, 0, 0, 268, 277, 3, 62, 31, 0, 269, 270, 5,
		42, 0, 0, 270, 277, 3, 40, 20, 0, 271, 272, 5, 44, 0, 0, 272, 277, 3, 64,
		32, 0, 273, 274, 5, 52, 0, 0, 274, 277, 3, 20, 10, 0, 275, 277, 3, 30,
		15, 0, 276, 267, 1, 0, 0, 0, 276, 269, 1, 0, 0, 0, 276, 271, 1, 0, 0, 0,
		276, 273, 1, 0, 0, 0, 276, 275, 1, 0, 0, 0, 277, 29, 1, 0, 0, 0, 278, 279,
		7, 0, 0, 0, 279, 280, 3, 62, 31, 0, 280, 31, 1, 0, 0, 0, 281, 325, 5, 85,
		0, 0, 282, 283, 5, 77, 0, 0, 283, 284, 3, 20, 10, 0, 284, 285, 5, 65, 0,
		0, 285, 325, 1, 0, 0, 0, 286, 287, 3, 66, 33, 0, 287, 288, 5, 71, 0, 0,
		288, 289, 3, 66, 33, 0, 289, 325, 1, 0, 0, 0, 290, 291, 5, 9, 0, 0, 291,
		292, 5, 78, 0, 0, 292, 297, 3, 32, 16, 0, 293, 294, 5, 69, 0, 0, 294, 296,
		3, 32, 16, 0, 295, 293, 1, 0, 0, 0, 296, 299, 1, 0, 0, 0, 297, 295, 1,
		0, 0, 0, 297, 298, 1, 0, 0, 0, 298, 300, 1, 0, 0, 0, 299, 297, 1, 0, 0,
		0, 300, 301, 5, 66, 0, 0, 301, 302, 5, 39, 0, 0, 302, 303, 3, 32, 16, 0,
		303, 325, 1, 0, 0, 0, 304, 305, 5, 97, 0, 0, 305, 306, 5, 39, 0, 0, 306,
		325, 3, 32, 16, 0, 307, 308, 5, 43, 0, 0, 308, 309, 5, 39, 0, 0, 309, 325,
		3, 32, 16, 0, 310, 311, 5, 41, 0, 0, 311, 316, 3, 18, 9, 0, 312, 313, 5,
		81, 0, 0, 313, 315, 3, 18, 9, 0, 314, 312, 1, 0, 0, 0, 315, 318, 1, 0,
		0, 0, 316, 314, 1, 0, 0, 0, 316, 317, 1, 0, 0, 0, 317, 320, 1, 0, 0, 0,
		318, 316, 1, 0, 0, 0, 319, 321, 5, 81, 0, 0, 320, 319, 1, 0, 0, 0, 320,
		321, 1, 0, 0, 0, 321, 322, 1, 0, 0, 0, 322, 323, 5, 27, 0, 0, 323, 325,
		1, 0, 0, 0, 324, 281, 1, 0, 0, 0, 324, 282, 1, 0, 0, 0, 324, 286, 1, 0,
		0, 0, 324, 290, 1, 0, 0, 0, 324, 304, 1, 0, 0, 0, 324, 307, 1, 0, 0, 0,
		324, 310, 1, 0, 0, 0, 325, 33, 1, 0, 0, 0, 326, 328, 3, 36, 18, 0, 327,
		326, 1, 0, 0, 0, 328, 331, 1, 0, 0, 0, 329, 327, 1, 0, 0, 0, 329, 330,
		1, 0, 0, 0, 330, 333, 1, 0, 0, 0, 331, 329, 1, 0, 0, 0, 332, 334, 3, 40,
		20, 0, 333, 332, 1, 0, 0, 0, 333, 334, 1, 0, 0, 0, 334, 347, 1, 0, 0, 0,
		335, 339, 5, 81, 0, 0, 336, 338, 3, 36, 18, 0, 337, 336, 1, 0, 0, 0, 338,
		341, 1, 0, 0, 0, 339, 337, 1, 0, 0, 0, 339, 340, 1, 0, 0, 0, 340, 343,
		1, 0, 0, 0, 341, 339, 1, 0, 0, 0, 342, 344, 3, 40, 20, 0, 343, 342, 1,
		0, 0, 0, 343, 344, 1, 0, 0, 0, 344, 346, 1, 0, 0, 0, 345, 335, 1, 0, 0,
		0, 346, 349, 1, 0, 0, 0, 347, 345, 1, 0, 0, 0, 347, 348, 1, 0, 0, 0, 348,
		35, 1, 0, 0, 0, 349, 347, 1, 0, 0, 0, 350, 351, 5, 53, 0, 0, 351, 356,
		3, 38, 19, 0, 352, 353, 5, 69, 0, 0, 353, 355, 3, 38, 19, 0, 354, 352,
		1, 0, 0, 0, 355, 358, 1, 0, 0, 0, 356, 354, 1, 0, 0, 0, 356, 357, 1, 0,
		0, 0, 357, 359, 1, 0, 0, 0, 358, 356, 1, 0, 0, 0, 359, 360, 5, 36, 0, 0,
		360, 37, 1, 0, 0, 0, 361, 364, 5, 85, 0, 0, 362, 363, 5, 67, 0, 0, 363,
		365, 3, 32, 16, 0, 364, 362, 1, 0, 0, 0, 364, 365, 1, 0, 0, 0, 365, 366,
		1, 0, 0, 0, 366, 367, 5, 72, 0, 0, 367, 368, 3, 58, 29, 0, 368, 39, 1,
		0, 0, 0, 369, 374, 3, 54, 27, 0, 370, 371, 5, 69, 0, 0, 371, 373, 3, 54,
		27, 0, 372, 370, 1, 0, 0, 0, 373, 376, 1, 0, 0, 0, 374, 372, 1, 0, 0, 0,
		374, 375, 1, 0, 0, 0, 375, 377, 1, 0, 0, 0, 376, 374, 1, 0, 0, 0, 377,
		378, 7, 1, 0, 0, 378, 383, 3, 58, 29, 0, 379, 380, 5, 69, 0, 0, 380, 382,
		3, 58, 29, 0, 381, 379, 1, 0, 0, 0, 382, 385, 1, 0, 0, 0, 383, 381, 1,
		0, 0, 0, 383, 384, 1, 0, 0, 0, 384, 496, 1, 0, 0, 0, 385, 383, 1, 0, 0,
		0, 386, 387, 7, 2, 0, 0, 387, 496, 3, 64, 32, 0, 388, 389, 7, 3, 0, 0,
		389, 390, 3, 64, 32, 0, 390, 392, 3, 50, 25, 0, 391, 393, 3, 52, 26, 0,
		392, 391, 1, 0, 0, 0, 392, 393, 1, 0, 0, 0, 393, 496, 1, 0, 0, 0, 394,
		395, 5, 89, 0, 0, 395, 396, 3, 64, 32, 0, 396, 397, 5, 39, 0, 0, 397, 402,
		3, 48, 24, 0, 398, 399, 5, 81, 0, 0, 399, 401, 3, 48, 24, 0, 400, 398,
		1, 0, 0, 0, 401, 404, 1, 0, 0, 0, 402, 400, 1, 0, 0, 0, 402, 403, 1, 0,
		0, 0, 403, 406, 1, 0, 0, 0, 404, 402, 1, 0, 0, 0, 405, 407, 5, 81, 0, 0,
		406, 405, 1, 0, 0, 0, 406, 407, 1, 0, 0, 0, 407, 410, 1, 0, 0, 0, 408,
		409, 5, 26, 0, 0, 409, 411, 3, 34, 17, 0, 410, 408, 1, 0, 0, 0, 410, 411,
		1, 0, 0, 0, 411, 412, 1, 0, 0, 0, 412, 413, 5, 27, 0, 0, 413, 496, 1, 0,
		0, 0, 414, 415, 7, 4, 0, 0, 415, 419, 3, 64, 32, 0, 416, 418, 3, 30, 15,
		0, 417, 416, 1, 0, 0, 0, 418, 421, 1, 0, 0, 0, 419, 417, 1, 0, 0, 0, 419,
		420, 1, 0, 0, 0, 420, 422, 1, 0, 0, 0, 421, 419, 1, 0, 0, 0, 422, 424,
		5, 24, 0, 0, 423, 425, 3, 40, 20, 0, 424, 423, 1, 0, 0, 0, 424, 425, 1,
		0, 0, 0, 425, 496, 1, 0, 0, 0, 426, 433, 5, 91, 0, 0, 427, 429, 3, 30,
		15, 0, 428, 430, 5, 81, 0, 0, 429, 428, 1, 0, 0, 0, 429, 430, 1, 0, 0,
		0, 430, 432, 1, 0, 0, 0, 431, 427, 1, 0, 0, 0, 432, 435, 1, 0, 0, 0, 433,
		431, 1, 0, 0, 0, 433, 434, 1, 0, 0, 0, 434, 436, 1, 0, 0, 0, 435, 433,
		1, 0, 0, 0, 436, 496, 3, 40, 20, 0, 437, 444, 5, 94, 0, 0, 438, 440, 3,
		30, 15, 0, 439, 441, 5, 81, 0, 0, 440, 439, 1, 0, 0, 0, 440, 441, 1, 0,
		0, 0, 441, 443, 1, 0, 0, 0, 442, 438, 1, 0, 0, 0, 443, 446, 1, 0, 0, 0,
		444, 442, 1, 0, 0, 0, 444, 445, 1, 0, 0, 0, 445, 447, 1, 0, 0, 0, 446,
		444, 1, 0, 0, 0, 447, 448, 3, 34, 17, 0, 448, 449, 5, 95, 0, 0, 449, 450,
		3, 64, 32, 0, 450, 496, 1, 0, 0, 0, 451, 452, 5, 30, 0, 0, 452, 453, 5,
		85, 0, 0, 453, 454, 5, 63, 0, 0, 454, 455, 3, 64, 32, 0, 455, 456, 7, 5,
		0, 0, 456, 460, 3, 64, 32, 0, 457, 459, 3, 30, 15, 0, 458, 457, 1, 0, 0,
		0, 459, 462, 1, 0, 0, 0, 460, 458, 1, 0, 0, 0, 460, 461, 1, 0, 0, 0, 461,
		463, 1, 0, 0, 0, 462, 460, 1, 0, 0, 0, 463, 465, 5, 24, 0, 0, 464, 466,
		3, 40, 20, 0, 465, 464, 1, 0, 0, 0, 465, 466, 1, 0, 0, 0, 466, 496, 1,
		0, 0, 0, 467, 468, 5, 30, 0, 0, 468, 469, 5, 85, 0, 0, 469, 470, 5, 92,
		0, 0, 470, 474, 3, 64, 32, 0, 471, 473, 3, 30, 15, 0, 472, 471, 1, 0, 0,
		0, 473, 476, 1, 0, 0, 0, 474, 472, 1, 0, 0, 0, 474, 475, 1, 0, 0, 0, 475,
		477, 1, 0, 0, 0, 476, 474, 1, 0, 0, 0, 477, 479, 5, 24, 0, 0, 478, 480,
		3, 40, 20, 0, 479, 478, 1, 0, 0, 0, 479, 480, 1, 0, 0, 0, 480, 496, 1,
		0, 0, 0, 481, 482, 5, 96, 0, 0, 482, 496, 3, 64, 32, 0, 483, 484, 5, 11,
		0, 0, 484, 485, 3, 34, 17, 0, 485, 486, 5, 27, 0, 0, 486, 496, 1, 0, 0,
		0, 487, 488, 5, 85, 0, 0, 488, 489, 5, 67, 0, 0, 489, 496, 3, 40, 20, 0,
		490, 492, 5, 85, 0, 0, 491, 493, 3, 60, 30, 0, 492, 491, 1, 0, 0, 0, 492,
		493, 1, 0, 0, 0, 493, 496, 1, 0, 0, 0, 494, 496, 3, 42, 21, 0, 495, 369,
		1, 0, 0, 0, 495, 386, 1, 0, 0, 0, 495, 388, 1, 0, 0, 0, 495, 394, 1, 0,
		0, 0, 495, 414, 1, 0, 0, 0, 495, 426, 1, 0, 0, 0, 495, 437, 1, 0, 0, 0,
		495, 451, 1, 0, 0, 0, 495, 467, 1, 0, 0, 0, 495, 481, 1, 0, 0, 0, 495,
		483, 1, 0, 0, 0, 495, 487, 1, 0, 0, 0, 495, 490, 1, 0, 0, 0, 495, 494,
		1, 0, 0, 0, 496, 41, 1, 0, 0, 0, 497, 524, 3, 44, 22, 0, 498, 500, 7, 6,
		0, 0, 499, 498, 1, 0, 0, 0, 499, 500, 1, 0, 0, 0, 500, 501, 1, 0, 0, 0,
		501, 502, 5, 18, 0, 0, 502, 507, 3, 46, 23, 0, 503, 504, 5, 56, 0, 0, 504,
		506, 3, 46, 23, 0, 505, 503, 1, 0, 0, 0, 506, 509, 1, 0, 0, 0, 507, 505,
		1, 0, 0, 0, 507, 508, 1, 0, 0, 0, 508, 510, 1, 0, 0, 0, 509, 507, 1, 0,
		0, 0, 510, 511, 5, 19, 0, 0, 511, 524, 1, 0, 0, 0, 512, 513, 5, 16, 0,
		0, 513, 518, 3, 46, 23, 0, 514, 515, 5, 64, 0, 0, 515, 517, 3, 46, 23,
		0, 516, 514, 1, 0, 0, 0, 517, 520, 1, 0, 0, 0, 518, 516, 1, 0, 0, 0, 518,
		519, 1, 0, 0, 0, 519, 521, 1, 0, 0, 0, 520, 518, 1, 0, 0, 0, 521, 522,
		5, 27, 0, 0, 522, 524, 1, 0, 0, 0, 523, 497, 1, 0, 0, 0, 523, 499, 1, 0,
		0, 0, 523, 512, 1, 0, 0, 0, 524, 43, 1, 0, 0, 0, 525, 526, 5, 15, 0, 0,
		526, 527, 3, 34, 17, 0, 527, 528, 5, 27, 0, 0, 528, 45, 1, 0, 0, 0, 529,
		530, 5, 25, 0, 0, 530, 535, 5, 85, 0, 0, 531, 532, 5, 67, 0, 0, 532, 536,
		3, 32, 16, 0, 533, 534, 5, 92, 0, 0, 534, 536, 3, 64, 32, 0, 535, 531,
		1, 0, 0, 0, 535, 533, 1, 0, 0, 0, 536, 537, 1, 0, 0, 0, 537, 538, 5, 24,
		0, 0, 538, 540, 1, 0, 0, 0, 539, 529, 1, 0, 0, 0, 539, 540, 1, 0, 0, 0,
		540, 541, 1, 0, 0, 0, 541, 542, 3, 34, 17, 0, 542, 47, 1, 0, 0, 0, 543,
		544, 3, 62, 31, 0, 544, 546, 5, 67, 0, 0, 545, 547, 3, 40, 20, 0, 546,
		545, 1, 0, 0, 0, 546, 547, 1, 0, 0, 0, 547, 49, 1, 0, 0, 0, 548, 550, 5,
		46, 0, 0, 549, 551, 3, 40, 20, 0, 550, 549, 1, 0, 0, 0, 550, 551, 1, 0,
		0, 0, 551, 51, 1, 0, 0, 0, 552, 554, 5, 26, 0, 0, 553, 555, 3, 40, 20,
		0, 554, 553, 1, 0, 0, 0, 554, 555, 1, 0, 0, 0, 555, 53, 1, 0, 0, 0, 556,
		560, 5, 85, 0, 0, 557, 559, 3, 56, 28, 0, 558, 557, 1, 0, 0, 0, 559, 562,
		1, 0, 0, 0, 560, 558, 1, 0, 0, 0, 560, 561, 1, 0, 0, 0, 561, 55, 1, 0,
		0, 0, 562, 560, 1, 0, 0, 0, 563, 564, 5, 78, 0, 0, 564, 569, 3, 64, 32,
		0, 565, 566, 5, 69, 0, 0, 566, 568, 3, 64, 32, 0, 567, 565, 1, 0, 0, 0,
		568, 571, 1, 0, 0, 0, 569, 567, 1, 0, 0, 0, 569, 570, 1, 0, 0, 0, 570,
		572, 1, 0, 0, 0, 571, 569, 1, 0, 0, 0, 572, 573, 5, 66, 0, 0, 573, 577,
		1, 0, 0, 0, 574, 575, 5, 70, 0, 0, 575, 577, 5, 85, 0, 0, 576, 563, 1,
		0, 0, 0, 576, 574, 1, 0, 0, 0, 577, 57, 1, 0, 0, 0, 578, 581, 3, 64, 32,
		0, 579, 581, 5, 80, 0, 0, 580, 578, 1, 0, 0, 0, 580, 579, 1, 0, 0, 0, 581,
		59, 1, 0, 0, 0, 582, 584, 5, 77, 0, 0, 583, 585, 3, 62, 31, 0, 584, 583,
		1, 0, 0, 0, 584, 585, 1, 0, 0, 0, 585, 586, 1, 0, 0, 0, 586, 587, 5, 65,
		0, 0, 587, 61, 1, 0, 0, 0, 588, 593, 3, 64, 32, 0, 589, 590, 5, 69, 0,
		0, 590, 592, 3, 64, 32, 0, 591, 589, 1, 0, 0, 0, 592, 595, 1, 0, 0, 0,
		593, 591, 1, 0, 0, 0, 593, 594, 1, 0, 0, 0, 594, 63, 1, 0, 0, 0, 595, 593,
		1, 0, 0, 0, 596, 597, 6, 32, -1, 0, 597, 602, 3, 68, 34, 0, 598, 601, 3,
		56, 28, 0, 599, 601, 5, 62, 0, 0, 600, 598, 1, 0, 0, 0, 600, 599, 1, 0,
		0, 0, 601, 604, 1, 0, 0, 0, 602, 600, 1, 0, 0, 0, 602, 603, 1, 0, 0, 0,
		603, 629, 1, 0, 0, 0, 604, 602, 1, 0, 0, 0, 605, 606, 5, 76, 0, 0, 606,
		629, 3, 64, 32, 13, 607, 608, 7, 7, 0, 0, 608, 629, 3, 64, 32, 9, 609,
		610, 7, 8, 0, 0, 610, 615, 3, 22, 11, 0, 611, 612, 5, 81, 0, 0, 612, 614,
		3, 22, 11, 0, 613, 611, 1, 0, 0, 0, 614, 617, 1, 0, 0, 0, 615, 613, 1,
		0, 0, 0, 615, 616, 1, 0, 0, 0, 616, 618, 1, 0, 0, 0, 617, 615, 1, 0, 0,
		0, 618, 619, 5, 68, 0, 0, 619, 620, 3, 64, 32, 2, 620, 629, 1, 0, 0, 0,
		621, 622, 5, 34, 0, 0, 622, 623, 3, 64, 32, 0, 623, 624, 5, 46, 0, 0, 624,
		625, 3, 64, 32, 0, 625, 626, 5, 26, 0, 0, 626, 627, 3, 64, 32, 1, 627,
		629, 1, 0, 0, 0, 628, 596, 1, 0, 0, 0, 628, 605, 1, 0, 0, 0, 628, 607,
		1, 0, 0, 0, 628, 609, 1, 0, 0, 0, 628, 621, 1, 0, 0, 0, 629, 659, 1, 0,
		0, 0, 630, 631, 10, 12, 0, 0, 631, 632, 7, 9, 0, 0, 632, 658, 3, 64, 32,
		13, 633, 634, 10, 11, 0, 0, 634, 635, 7, 10, 0, 0, 635, 658, 3, 64, 32,
		12, 636, 637, 10, 10, 0, 0, 637, 638, 7, 11, 0, 0, 638, 658, 3, 64, 32,
		11, 639, 640, 10, 8, 0, 0, 640, 641, 7, 12, 0, 0, 641, 658, 3, 64, 32,
		8, 642, 643, 10, 7, 0, 0, 643, 644, 5, 17, 0, 0, 644, 658, 3, 64, 32, 7,
		645, 646, 10, 6, 0, 0, 646, 647, 5, 2, 0, 0, 647, 658, 3, 64, 32, 7, 648,
		649, 10, 5, 0, 0, 649, 650, 5, 8, 0, 0, 650, 658, 3, 64, 32, 6, 651, 652,
		10, 4, 0, 0, 652, 653, 5, 59, 0, 0, 653, 658, 3, 64, 32, 4, 654, 655, 10,
		3, 0, 0, 655, 656, 7, 13, 0, 0, 656, 658, 3, 64, 32, 4, 657, 630, 1, 0,
		0, 0, 657, 633, 1, 0, 0, 0, 657, 636, 1, 0, 0, 0, 657, 639, 1, 0, 0, 0,
		657, 642, 1, 0, 0, 0, 657, 645, 1, 0, 0, 0, 657, 648, 1, 0, 0, 0, 657,
		651, 1, 0, 0, 0, 657, 654, 1, 0, 0, 0, 658, 661, 1, 0, 0, 0, 659, 657,
		1, 0, 0, 0, 659, 660, 1, 0, 0, 0, 660, 65, 1, 0, 0, 0, 661, 659, 1, 0,
		0, 0, 662, 663, 6, 33, -1, 0, 663, 667, 3, 68, 34, 0, 664, 666, 3, 56,
		28, 0, 665, 664, 1, 0, 0, 0, 666, 669, 1, 0, 0, 0, 667, 665, 1, 0, 0, 0,
		667, 668, 1, 0, 0, 0, 668, 680, 1, 0, 0, 0, 669, 667, 1, 0, 0, 0, 670,
		671, 5, 76, 0, 0, 671, 680, 3, 66, 33, 4, 672, 673, 5, 34, 0, 0, 673, 674,
		3, 64, 32, 0, 674, 675, 5, 46, 0, 0, 675, 676, 3, 64, 32, 0, 676, 677,
		5, 26, 0, 0, 677, 678, 3, 66, 33, 1, 678, 680, 1, 0, 0, 0, 679, 662, 1,
		0, 0, 0, 679, 670, 1, 0, 0, 0, 679, 672, 1, 0, 0, 0, 680, 689, 1, 0, 0,
		0, 681, 682, 10, 3, 0, 0, 682, 683, 7, 9, 0, 0, 683, 688, 3, 66, 33, 4,
		684, 685, 10, 2, 0, 0, 685, 686, 7, 10, 0, 0, 686, 688, 3, 66, 33, 3, 687,
		681, 1, 0, 0, 0, 687, 684, 1, 0, 0, 0, 688, 691, 1, 0, 0, 0, 689, 687,
		1, 0, 0, 0, 689, 690, 1, 0, 0, 0, 690, 67, 1, 0, 0, 0, 691, 689, 1, 0,
		0, 0, 692, 719, 5, 84, 0, 0, 693, 695, 5, 85, 0, 0, 694, 696, 3, 60, 30,
		0, 695, 694, 1, 0, 0, 0, 695, 696, 1, 0, 0, 0, 696, 719, 1, 0, 0, 0, 697,
		698, 5, 77, 0, 0, 698, 699, 3, 64, 32, 0, 699, 700, 5, 65, 0, 0, 700, 719,
		1, 0, 0, 0, 701, 703, 5, 78, 0, 0, 702, 704, 3, 62, 31, 0, 703, 702, 1,
		0, 0, 0, 703, 704, 1, 0, 0, 0, 704, 705, 1, 0, 0, 0, 705, 708, 5, 66, 0,
		0, 706, 708, 5, 64, 0, 0, 707, 701, 1, 0, 0, 0, 707, 706, 1, 0, 0, 0, 708,
		719, 1, 0, 0, 0, 709, 710, 5, 78, 0, 0, 710, 711, 5, 85, 0, 0, 711, 712,
		5, 67, 0, 0, 712, 713, 3, 32, 16, 0, 713, 714, 5, 68, 0, 0, 714, 715, 3,
		64, 32, 0, 715, 716, 5, 66, 0, 0, 716, 719, 1, 0, 0, 0, 717, 719, 3, 42,
		21, 0, 718, 692, 1, 0, 0, 0, 718, 693, 1, 0, 0, 0, 718, 697, 1, 0, 0, 0,
		718, 707, 1, 0, 0, 0, 718, 709, 1, 0, 0, 0, 718, 717, 1, 0, 0, 0, 719,
		69, 1, 0, 0, 0, 88, 73, 86, 93, 101, 103, 110, 123, 127, 133, 140, 144,
		150, 154, 161, 164, 170, 177, 184, 187, 196, 198, 205, 214, 224, 227, 232,
		245, 253, 259, 276, 297, 316, 320, 324, 329, 333, 339, 343, 347, 356, 364,
		374, 383, 392, 402, 406, 410, 419, 424, 429, 433, 440, 444, 460, 465, 474,
		479, 492, 495, 499, 507, 518, 523, 535, 539, 546, 550, 554, 560, 569, 576,
		580, 584, 593, 600, 602, 615, 628, 657, 659, 667, 679, 687, 689, 695, 703,
		707, 718,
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
	ParParserCase        = 89
	ParParserDownto      = 90
	ParParserLoop        = 91
	ParParserMember      = 92
	ParParserProgram     = 93
	ParParserRepeat      = 94
	ParParserRepeatUntil = 95
	ParParserReturn      = 96
	ParParserSet         = 97
	ParParserStrong      = 98
	ParParserUnder       = 99
	ParParserUnfair      = 100
	ParParserUses        = 101
)

// ParParser rules.
const (
	ParParserRULE_file      = 0
	ParParserRULE_setting   = 1
	ParParserRULE_decl      = 2
	ParParserRULE_section   = 3
	ParParserRULE_constant  = 4
	ParParserRULE_typeDef   = 5
	ParParserRULE_variable  = 6
	ParParserRULE_params    = 7
	ParParserRULE_param     = 8
	ParParserRULE_group     = 9
	ParParserRULE_names     = 10
	ParParserRULE_binding   = 11
	ParParserRULE_contract  = 12
	ParParserRULE_under     = 13
	ParParserRULE_clause    = 14
	ParParserRULE_hint      = 15
	ParParserRULE_typ       = 16
	ParParserRULE_stmts     = 17
	ParParserRULE_scope     = 18
	ParParserRULE_local     = 19
	ParParserRULE_stmt      = 20
	ParParserRULE_compound  = 21
	ParParserRULE_block     = 22
	ParParserRULE_branch    = 23
	ParParserRULE_arm       = 24
	ParParserRULE_thenPart  = 25
	ParParserRULE_elsePart  = 26
	ParParserRULE_place     = 27
	ParParserRULE_selector  = 28
	ParParserRULE_value     = 29
	ParParserRULE_arguments = 30
	ParParserRULE_exprs     = 31
	ParParserRULE_expr      = 32
	ParParserRULE_bound     = 33
	ParParserRULE_operand   = 34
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
	p.SetState(73)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&9711988360888320) != 0) || ((int64((_la-93)) & ^0x3f) == 0 && ((int64(1)<<(_la-93))&321) != 0) {
		{
			p.SetState(70)
			p.Decl()
		}

		p.SetState(75)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(76)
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
		p.SetState(78)
		p.expr(0)
	}
	{
		p.SetState(79)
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

type HeadingDeclContext struct {
	DeclContext
}

func NewHeadingDeclContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *HeadingDeclContext {
	var p = new(HeadingDeclContext)

	InitEmptyDeclContext(&p.DeclContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclContext))

	return p
}

func (s *HeadingDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *HeadingDeclContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, 0)
}

func (s *HeadingDeclContext) Program() antlr.TerminalNode {
	return s.GetToken(ParParserProgram, 0)
}

func (s *HeadingDeclContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *HeadingDeclContext) Uses() antlr.TerminalNode {
	return s.GetToken(ParParserUses, 0)
}

func (s *HeadingDeclContext) Names() INamesContext {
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

func (s *TheoremDeclContext) Under() IUnderContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUnderContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IUnderContext)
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

func (s *ProcedureDeclContext) Colon() antlr.TerminalNode {
	return s.GetToken(ParParserColon, 0)
}

func (s *ProcedureDeclContext) Typ() ITypContext {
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

func (s *ProcedureDeclContext) AllContract() []IContractContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IContractContext); ok {
			len++
		}
	}

	tst := make([]IContractContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IContractContext); ok {
			tst[i] = t.(IContractContext)
			i++
		}
	}

	return tst
}

func (s *ProcedureDeclContext) Contract(i int) IContractContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IContractContext); ok {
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

	return t.(IContractContext)
}

func (s *ProcedureDeclContext) AllSection() []ISectionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISectionContext); ok {
			len++
		}
	}

	tst := make([]ISectionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISectionContext); ok {
			tst[i] = t.(ISectionContext)
			i++
		}
	}

	return tst
}

func (s *ProcedureDeclContext) Section(i int) ISectionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISectionContext); ok {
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

	return t.(ISectionContext)
}

type SectionDeclContext struct {
	DeclContext
}

func NewSectionDeclContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SectionDeclContext {
	var p = new(SectionDeclContext)

	InitEmptyDeclContext(&p.DeclContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclContext))

	return p
}

func (s *SectionDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SectionDeclContext) Section() ISectionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISectionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISectionContext)
}

type UnderDeclContext struct {
	DeclContext
}

func NewUnderDeclContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *UnderDeclContext {
	var p = new(UnderDeclContext)

	InitEmptyDeclContext(&p.DeclContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclContext))

	return p
}

func (s *UnderDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnderDeclContext) Under() IUnderContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUnderContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IUnderContext)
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

	p.SetState(164)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserConst, ParParserType, ParParserVar:
		localctx = NewSectionDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(81)
			p.Section()
		}

	case ParParserProgram, ParParserUses:
		localctx = NewHeadingDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		p.SetState(86)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ParParserProgram:
			{
				p.SetState(82)
				p.Match(ParParserProgram)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(83)
				p.Match(ParParserName)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case ParParserUses:
			{
				p.SetState(84)
				p.Match(ParParserUses)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(85)
				p.Names()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(88)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserUnder:
		localctx = NewUnderDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(89)
			p.Under()
		}

	case ParParserFunction:
		localctx = NewFunctionDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(90)
			p.Match(ParParserFunction)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(91)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(93)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(92)
				p.Params()
			}

		}
		{
			p.SetState(95)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(96)
			p.Typ()
		}
		p.SetState(103)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserEq {
			{
				p.SetState(97)
				p.Match(ParParserEq)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(98)
				p.expr(0)
			}
			p.SetState(101)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == ParParserDecreases {
				{
					p.SetState(99)
					p.Match(ParParserDecreases)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(100)
					p.Exprs()
				}

			}

		}
		{
			p.SetState(105)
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
			p.SetState(107)
			p.Match(ParParserDefine)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(108)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(110)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(109)
				p.Params()
			}

		}
		{
			p.SetState(112)
			p.Match(ParParserEq)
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

	case ParParserAxiom:
		localctx = NewAxiomDeclContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(116)
			p.Match(ParParserAxiom)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(117)
			p.expr(0)
		}
		{
			p.SetState(118)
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
			p.SetState(120)
			p.Match(ParParserProcedure)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(121)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(123)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(122)
				p.Params()
			}

		}
		p.SetState(127)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserColon {
			{
				p.SetState(125)
				p.Match(ParParserColon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(126)
				p.Typ()
			}

		}
		{
			p.SetState(129)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(133)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserDecreases || _la == ParParserEnsuresWord {
			{
				p.SetState(130)
				p.Contract()
			}

			p.SetState(135)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(144)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ParParserExternal:
			{
				p.SetState(136)
				p.Match(ParParserExternal)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case ParParserBegin, ParParserConst, ParParserType, ParParserVar:
			p.SetState(140)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&9570149209210880) != 0 {
				{
					p.SetState(137)
					p.Section()
				}

				p.SetState(142)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(143)
				p.Block()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(146)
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
			p.SetState(147)
			p.Match(ParParserTheorem)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(148)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(150)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(149)
				p.Params()
			}

		}
		{
			p.SetState(152)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(154)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 12, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(153)
				p.Under()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}
		p.SetState(161)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4525731595943936) != 0 {
			{
				p.SetState(156)
				p.Clause()
			}
			{
				p.SetState(157)
				p.Match(ParParserSemicolon)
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

// ISectionContext is an interface to support dynamic dispatch.
type ISectionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Const() antlr.TerminalNode
	AllConstant() []IConstantContext
	Constant(i int) IConstantContext
	Type() antlr.TerminalNode
	AllTypeDef() []ITypeDefContext
	TypeDef(i int) ITypeDefContext
	Var() antlr.TerminalNode
	AllVariable() []IVariableContext
	Variable(i int) IVariableContext

	// IsSectionContext differentiates from other interfaces.
	IsSectionContext()
}

type SectionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySectionContext() *SectionContext {
	var p = new(SectionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_section
	return p
}

func InitEmptySectionContext(p *SectionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_section
}

func (*SectionContext) IsSectionContext() {}

func NewSectionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SectionContext {
	var p = new(SectionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_section

	return p
}

func (s *SectionContext) GetParser() antlr.Parser { return s.parser }

func (s *SectionContext) Const() antlr.TerminalNode {
	return s.GetToken(ParParserConst, 0)
}

func (s *SectionContext) AllConstant() []IConstantContext {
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

func (s *SectionContext) Constant(i int) IConstantContext {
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

func (s *SectionContext) Type() antlr.TerminalNode {
	return s.GetToken(ParParserType, 0)
}

func (s *SectionContext) AllTypeDef() []ITypeDefContext {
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

func (s *SectionContext) TypeDef(i int) ITypeDefContext {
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

func (s *SectionContext) Var() antlr.TerminalNode {
	return s.GetToken(ParParserVar, 0)
}

func (s *SectionContext) AllVariable() []IVariableContext {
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

func (s *SectionContext) Variable(i int) IVariableContext {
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

func (s *SectionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SectionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Section() (localctx ISectionContext) {
	localctx = NewSectionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, ParParserRULE_section)
	var _la int

	p.SetState(187)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserConst:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(166)
			p.Match(ParParserConst)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(170)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserName {
			{
				p.SetState(167)
				p.Constant()
			}

			p.SetState(172)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case ParParserType:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(173)
			p.Match(ParParserType)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(177)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserName {
			{
				p.SetState(174)
				p.TypeDef()
			}

			p.SetState(179)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case ParParserVar:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(180)
			p.Match(ParParserVar)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(184)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserName {
			{
				p.SetState(181)
				p.Variable()
			}

			p.SetState(186)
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
	p.EnterRule(localctx, 8, ParParserRULE_constant)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(189)
		p.Names()
	}
	p.SetState(198)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserEq:
		{
			p.SetState(190)
			p.Match(ParParserEq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(191)
			p.expr(0)
		}

	case ParParserColon:
		{
			p.SetState(192)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(193)
			p.Typ()
		}
		p.SetState(196)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserEq {
			{
				p.SetState(194)
				p.Match(ParParserEq)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(195)
				p.expr(0)
			}

		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(200)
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
	p.EnterRule(localctx, 10, ParParserRULE_typeDef)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(202)
		p.Match(ParParserName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(205)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserEq {
		{
			p.SetState(203)
			p.Match(ParParserEq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(204)
			p.Typ()
		}

	}
	{
		p.SetState(207)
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
		p.SetState(209)
		p.Names()
	}
	{
		p.SetState(210)
		p.Match(ParParserColon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(211)
		p.Typ()
	}
	p.SetState(214)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserEq {
		{
			p.SetState(212)
			p.Match(ParParserEq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(213)
			p.Value()
		}

	}
	{
		p.SetState(216)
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
		p.SetState(218)
		p.Match(ParParserOpen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(227)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserVar || _la == ParParserName {
		{
			p.SetState(219)
			p.Param()
		}
		p.SetState(224)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserSemicolon {
			{
				p.SetState(220)
				p.Match(ParParserSemicolon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(221)
				p.Param()
			}

			p.SetState(226)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(229)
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
	p.SetState(232)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserVar {
		{
			p.SetState(231)
			p.Match(ParParserVar)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(234)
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
		p.SetState(236)
		p.Names()
	}
	{
		p.SetState(237)
		p.Match(ParParserColon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(238)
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
		p.SetState(240)
		p.Match(ParParserName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(245)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserComma {
		{
			p.SetState(241)
			p.Match(ParParserComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(242)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(247)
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

// IBindingContext is an interface to support dynamic dispatch.
type IBindingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Names() INamesContext
	Colon() antlr.TerminalNode
	Typ() ITypContext
	Member() antlr.TerminalNode
	Expr() IExprContext

	// IsBindingContext differentiates from other interfaces.
	IsBindingContext()
}

type BindingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBindingContext() *BindingContext {
	var p = new(BindingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_binding
	return p
}

func InitEmptyBindingContext(p *BindingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_binding
}

func (*BindingContext) IsBindingContext() {}

func NewBindingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BindingContext {
	var p = new(BindingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_binding

	return p
}

func (s *BindingContext) GetParser() antlr.Parser { return s.parser }

func (s *BindingContext) Names() INamesContext {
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

func (s *BindingContext) Colon() antlr.TerminalNode {
	return s.GetToken(ParParserColon, 0)
}

func (s *BindingContext) Typ() ITypContext {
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

func (s *BindingContext) Member() antlr.TerminalNode {
	return s.GetToken(ParParserMember, 0)
}

func (s *BindingContext) Expr() IExprContext {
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

func (s *BindingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BindingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Binding() (localctx IBindingContext) {
	localctx = NewBindingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, ParParserRULE_binding)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(248)
		p.Names()
	}
	p.SetState(253)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserColon:
		{
			p.SetState(249)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(250)
			p.Typ()
		}

	case ParParserMember:
		{
			p.SetState(251)
			p.Match(ParParserMember)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(252)
			p.expr(0)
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

// IContractContext is an interface to support dynamic dispatch.
type IContractContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Semicolon() antlr.TerminalNode
	EnsuresWord() antlr.TerminalNode
	Expr() IExprContext
	Decreases() antlr.TerminalNode
	Exprs() IExprsContext

	// IsContractContext differentiates from other interfaces.
	IsContractContext()
}

type ContractContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyContractContext() *ContractContext {
	var p = new(ContractContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_contract
	return p
}

func InitEmptyContractContext(p *ContractContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_contract
}

func (*ContractContext) IsContractContext() {}

func NewContractContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ContractContext {
	var p = new(ContractContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_contract

	return p
}

func (s *ContractContext) GetParser() antlr.Parser { return s.parser }

func (s *ContractContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, 0)
}

func (s *ContractContext) EnsuresWord() antlr.TerminalNode {
	return s.GetToken(ParParserEnsuresWord, 0)
}

func (s *ContractContext) Expr() IExprContext {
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

func (s *ContractContext) Decreases() antlr.TerminalNode {
	return s.GetToken(ParParserDecreases, 0)
}

func (s *ContractContext) Exprs() IExprsContext {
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

func (s *ContractContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ContractContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Contract() (localctx IContractContext) {
	localctx = NewContractContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, ParParserRULE_contract)
	p.EnterOuterAlt(localctx, 1)
	p.SetState(259)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserEnsuresWord:
		{
			p.SetState(255)
			p.Match(ParParserEnsuresWord)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(256)
			p.expr(0)
		}

	case ParParserDecreases:
		{
			p.SetState(257)
			p.Match(ParParserDecreases)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(258)
			p.Exprs()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(261)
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

// IUnderContext is an interface to support dynamic dispatch.
type IUnderContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Under() antlr.TerminalNode
	Name() antlr.TerminalNode
	Semicolon() antlr.TerminalNode

	// IsUnderContext differentiates from other interfaces.
	IsUnderContext()
}

type UnderContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyUnderContext() *UnderContext {
	var p = new(UnderContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_under
	return p
}

func InitEmptyUnderContext(p *UnderContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_under
}

func (*UnderContext) IsUnderContext() {}

func NewUnderContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UnderContext {
	var p = new(UnderContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_under

	return p
}

func (s *UnderContext) GetParser() antlr.Parser { return s.parser }

func (s *UnderContext) Under() antlr.TerminalNode {
	return s.GetToken(ParParserUnder, 0)
}

func (s *UnderContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *UnderContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, 0)
}

func (s *UnderContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnderContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Under() (localctx IUnderContext) {
	localctx = NewUnderContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, ParParserRULE_under)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(263)
		p.Match(ParParserUnder)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(264)
		p.Match(ParParserName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(265)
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
	p.EnterRule(localctx, 28, ParParserRULE_clause)
	p.SetState(276)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserGiven:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(267)
			p.Match(ParParserGiven)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(268)
			p.Exprs()
		}

	case ParParserRun:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(269)
			p.Match(ParParserRun)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(270)
			p.Stmt()
		}

	case ParParserShow:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(271)
			p.Match(ParParserShow)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(272)
			p.expr(0)
		}

	case ParParserUsing:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(273)
			p.Match(ParParserUsing)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(274)
			p.Names()
		}

	case ParParserDecreases, ParParserInvariant:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(275)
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
	p.EnterRule(localctx, 30, ParParserRULE_hint)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(278)
		_la = p.GetTokenStream().LA(1)

		if !(_la == ParParserDecreases || _la == ParParserInvariant) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(279)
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

func (s *ArrayTypeContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(ParParserComma)
}

func (s *ArrayTypeContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(ParParserComma, i)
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

type SetTypeContext struct {
	TypContext
}

func NewSetTypeContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SetTypeContext {
	var p = new(SetTypeContext)

	InitEmptyTypContext(&p.TypContext)
	p.parser = parser
	p.CopyAll(ctx.(*TypContext))

	return p
}

func (s *SetTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SetTypeContext) Set() antlr.TerminalNode {
	return s.GetToken(ParParserSet, 0)
}

func (s *SetTypeContext) Of() antlr.TerminalNode {
	return s.GetToken(ParParserOf, 0)
}

func (s *SetTypeContext) Typ() ITypContext {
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
	p.EnterRule(localctx, 32, ParParserRULE_typ)
	var _la int

	var _alt int

	p.SetState(324)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 33, p.GetParserRuleContext()) {
	case 1:
		localctx = NewNamedTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(281)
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
			p.SetState(282)
			p.Match(ParParserOpen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(283)
			p.Names()
		}
		{
			p.SetState(284)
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
			p.SetState(286)
			p.bound(0)
		}
		{
			p.SetState(287)
			p.Match(ParParserDots)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(288)
			p.bound(0)
		}

	case 4:
		localctx = NewArrayTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(290)
			p.Match(ParParserArray)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(291)
			p.Match(ParParserOpenIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(292)
			p.Typ()
		}
		p.SetState(297)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserComma {
			{
				p.SetState(293)
				p.Match(ParParserComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(294)
				p.Typ()
			}

			p.SetState(299)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(300)
			p.Match(ParParserCloseIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(301)
			p.Match(ParParserOf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(302)
			p.Typ()
		}

	case 5:
		localctx = NewSetTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(304)
			p.Match(ParParserSet)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(305)
			p.Match(ParParserOf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(306)
			p.Typ()
		}

	case 6:
		localctx = NewSeqTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(307)
			p.Match(ParParserSeq)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(308)
			p.Match(ParParserOf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(309)
			p.Typ()
		}

	case 7:
		localctx = NewRecordTypeContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(310)
			p.Match(ParParserRecord)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(311)
			p.Group()
		}
		p.SetState(316)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 31, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				{
					p.SetState(312)
					p.Match(ParParserSemicolon)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(313)
					p.Group()
				}

			}
			p.SetState(318)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 31, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}
		p.SetState(320)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserSemicolon {
			{
				p.SetState(319)
				p.Match(ParParserSemicolon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(322)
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
	p.EnterRule(localctx, 34, ParParserRULE_stmts)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(329)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserVar {
		{
			p.SetState(326)
			p.Scope()
		}

		p.SetState(331)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(333)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&54078432514259968) != 0) || ((int64((_la-85)) & ^0x3f) == 0 && ((int64(1)<<(_la-85))&43601) != 0) {
		{
			p.SetState(332)
			p.Stmt()
		}

	}
	p.SetState(347)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserSemicolon {
		{
			p.SetState(335)
			p.Match(ParParserSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(339)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserVar {
			{
				p.SetState(336)
				p.Scope()
			}

			p.SetState(341)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(343)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&54078432514259968) != 0) || ((int64((_la-85)) & ^0x3f) == 0 && ((int64(1)<<(_la-85))&43601) != 0) {
			{
				p.SetState(342)
				p.Stmt()
			}

		}

		p.SetState(349)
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
	p.EnterRule(localctx, 36, ParParserRULE_scope)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(350)
		p.Match(ParParserVar)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(351)
		p.Local()
	}
	p.SetState(356)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserComma {
		{
			p.SetState(352)
			p.Match(ParParserComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(353)
			p.Local()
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
	p.EnterRule(localctx, 38, ParParserRULE_local)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(361)
		p.Match(ParParserName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(364)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserColon {
		{
			p.SetState(362)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(363)
			p.Typ()
		}

	}
	{
		p.SetState(366)
		p.Match(ParParserEq)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(367)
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

type LoopStmtContext struct {
	StmtContext
}

func NewLoopStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *LoopStmtContext {
	var p = new(LoopStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *LoopStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LoopStmtContext) Loop() antlr.TerminalNode {
	return s.GetToken(ParParserLoop, 0)
}

func (s *LoopStmtContext) Stmt() IStmtContext {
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

func (s *LoopStmtContext) AllHint() []IHintContext {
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

func (s *LoopStmtContext) Hint(i int) IHintContext {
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

func (s *LoopStmtContext) AllSemicolon() []antlr.TerminalNode {
	return s.GetTokens(ParParserSemicolon)
}

func (s *LoopStmtContext) Semicolon(i int) antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, i)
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

type CaseStmtContext struct {
	StmtContext
}

func NewCaseStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *CaseStmtContext {
	var p = new(CaseStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *CaseStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CaseStmtContext) Case() antlr.TerminalNode {
	return s.GetToken(ParParserCase, 0)
}

func (s *CaseStmtContext) Expr() IExprContext {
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

func (s *CaseStmtContext) Of() antlr.TerminalNode {
	return s.GetToken(ParParserOf, 0)
}

func (s *CaseStmtContext) AllArm() []IArmContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IArmContext); ok {
			len++
		}
	}

	tst := make([]IArmContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IArmContext); ok {
			tst[i] = t.(IArmContext)
			i++
		}
	}

	return tst
}

func (s *CaseStmtContext) Arm(i int) IArmContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArmContext); ok {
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

	return t.(IArmContext)
}

func (s *CaseStmtContext) End() antlr.TerminalNode {
	return s.GetToken(ParParserEnd, 0)
}

func (s *CaseStmtContext) AllSemicolon() []antlr.TerminalNode {
	return s.GetTokens(ParParserSemicolon)
}

func (s *CaseStmtContext) Semicolon(i int) antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, i)
}

func (s *CaseStmtContext) Else() antlr.TerminalNode {
	return s.GetToken(ParParserElse, 0)
}

func (s *CaseStmtContext) Stmts() IStmtsContext {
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

type RepeatStmtContext struct {
	StmtContext
}

func NewRepeatStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *RepeatStmtContext {
	var p = new(RepeatStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *RepeatStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RepeatStmtContext) Repeat() antlr.TerminalNode {
	return s.GetToken(ParParserRepeat, 0)
}

func (s *RepeatStmtContext) Stmts() IStmtsContext {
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

func (s *RepeatStmtContext) RepeatUntil() antlr.TerminalNode {
	return s.GetToken(ParParserRepeatUntil, 0)
}

func (s *RepeatStmtContext) Expr() IExprContext {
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

func (s *RepeatStmtContext) AllHint() []IHintContext {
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

func (s *RepeatStmtContext) Hint(i int) IHintContext {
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

func (s *RepeatStmtContext) AllSemicolon() []antlr.TerminalNode {
	return s.GetTokens(ParParserSemicolon)
}

func (s *RepeatStmtContext) Semicolon(i int) antlr.TerminalNode {
	return s.GetToken(ParParserSemicolon, i)
}

type ForInStmtContext struct {
	StmtContext
}

func NewForInStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ForInStmtContext {
	var p = new(ForInStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *ForInStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ForInStmtContext) For() antlr.TerminalNode {
	return s.GetToken(ParParserFor, 0)
}

func (s *ForInStmtContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *ForInStmtContext) Member() antlr.TerminalNode {
	return s.GetToken(ParParserMember, 0)
}

func (s *ForInStmtContext) Expr() IExprContext {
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

func (s *ForInStmtContext) Do() antlr.TerminalNode {
	return s.GetToken(ParParserDo, 0)
}

func (s *ForInStmtContext) AllHint() []IHintContext {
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

func (s *ForInStmtContext) Hint(i int) IHintContext {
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

func (s *ForInStmtContext) Stmt() IStmtContext {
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

func (s *IfStmtContext) ThenPart() IThenPartContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IThenPartContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IThenPartContext)
}

func (s *IfStmtContext) If() antlr.TerminalNode {
	return s.GetToken(ParParserIf, 0)
}

func (s *IfStmtContext) IfStep() antlr.TerminalNode {
	return s.GetToken(ParParserIfStep, 0)
}

func (s *IfStmtContext) ElsePart() IElsePartContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IElsePartContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IElsePartContext)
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

func (s *ForStmtContext) Do() antlr.TerminalNode {
	return s.GetToken(ParParserDo, 0)
}

func (s *ForStmtContext) To() antlr.TerminalNode {
	return s.GetToken(ParParserTo, 0)
}

func (s *ForStmtContext) Downto() antlr.TerminalNode {
	return s.GetToken(ParParserDownto, 0)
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

type ReturnStmtContext struct {
	StmtContext
}

func NewReturnStmtContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ReturnStmtContext {
	var p = new(ReturnStmtContext)

	InitEmptyStmtContext(&p.StmtContext)
	p.parser = parser
	p.CopyAll(ctx.(*StmtContext))

	return p
}

func (s *ReturnStmtContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReturnStmtContext) Return() antlr.TerminalNode {
	return s.GetToken(ParParserReturn, 0)
}

func (s *ReturnStmtContext) Expr() IExprContext {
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

func (p *ParParser) Stmt() (localctx IStmtContext) {
	localctx = NewStmtContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, ParParserRULE_stmt)
	var _la int

	var _alt int

	p.SetState(495)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 58, p.GetParserRuleContext()) {
	case 1:
		localctx = NewAssignStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(369)
			p.Place()
		}
		p.SetState(374)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserComma {
			{
				p.SetState(370)
				p.Match(ParParserComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(371)
				p.Place()
			}

			p.SetState(376)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(377)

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
			p.SetState(378)
			p.Value()
		}
		p.SetState(383)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserComma {
			{
				p.SetState(379)
				p.Match(ParParserComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(380)
				p.Value()
			}

			p.SetState(385)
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
			p.SetState(386)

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
			p.SetState(387)
			p.expr(0)
		}

	case 3:
		localctx = NewIfStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(388)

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
			p.SetState(389)
			p.expr(0)
		}
		{
			p.SetState(390)
			p.ThenPart()
		}
		p.SetState(392)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 43, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(391)
				p.ElsePart()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case 4:
		localctx = NewCaseStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(394)
			p.Match(ParParserCase)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(395)
			p.expr(0)
		}
		{
			p.SetState(396)
			p.Match(ParParserOf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(397)
			p.Arm()
		}
		p.SetState(402)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 44, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				{
					p.SetState(398)
					p.Match(ParParserSemicolon)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(399)
					p.Arm()
				}

			}
			p.SetState(404)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 44, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}
		p.SetState(406)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserSemicolon {
			{
				p.SetState(405)
				p.Match(ParParserSemicolon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(410)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserElse {
			{
				p.SetState(408)
				p.Match(ParParserElse)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(409)
				p.Stmts()
			}

		}
		{
			p.SetState(412)
			p.Match(ParParserEnd)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 5:
		localctx = NewWhileStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(414)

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
			p.SetState(415)
			p.expr(0)
		}
		p.SetState(419)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserDecreases || _la == ParParserInvariant {
			{
				p.SetState(416)
				p.Hint()
			}

			p.SetState(421)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(422)
			p.Match(ParParserDo)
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

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&54078432514259968) != 0) || ((int64((_la-85)) & ^0x3f) == 0 && ((int64(1)<<(_la-85))&43601) != 0) {
			{
				p.SetState(423)
				p.Stmt()
			}

		}

	case 6:
		localctx = NewLoopStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(426)
			p.Match(ParParserLoop)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(433)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserDecreases || _la == ParParserInvariant {
			{
				p.SetState(427)
				p.Hint()
			}
			p.SetState(429)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == ParParserSemicolon {
				{
					p.SetState(428)
					p.Match(ParParserSemicolon)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

			p.SetState(435)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(436)
			p.Stmt()
		}

	case 7:
		localctx = NewRepeatStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(437)
			p.Match(ParParserRepeat)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(444)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserDecreases || _la == ParParserInvariant {
			{
				p.SetState(438)
				p.Hint()
			}
			p.SetState(440)
			p.GetErrorHandler().Sync(p)

			if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 51, p.GetParserRuleContext()) == 1 {
				{
					p.SetState(439)
					p.Match(ParParserSemicolon)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			} else if p.HasError() { // JIM
				goto errorExit
			}

			p.SetState(446)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(447)
			p.Stmts()
		}
		{
			p.SetState(448)
			p.Match(ParParserRepeatUntil)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(449)
			p.expr(0)
		}

	case 8:
		localctx = NewForStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(451)
			p.Match(ParParserFor)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(452)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(453)
			p.Match(ParParserBecomes)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(454)
			p.expr(0)
		}
		{
			p.SetState(455)
			_la = p.GetTokenStream().LA(1)

			if !(_la == ParParserTo || _la == ParParserDownto) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(456)
			p.expr(0)
		}
		p.SetState(460)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserDecreases || _la == ParParserInvariant {
			{
				p.SetState(457)
				p.Hint()
			}

			p.SetState(462)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(463)
			p.Match(ParParserDo)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(465)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&54078432514259968) != 0) || ((int64((_la-85)) & ^0x3f) == 0 && ((int64(1)<<(_la-85))&43601) != 0) {
			{
				p.SetState(464)
				p.Stmt()
			}

		}

	case 9:
		localctx = NewForInStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(467)
			p.Match(ParParserFor)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(468)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(469)
			p.Match(ParParserMember)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(470)
			p.expr(0)
		}
		p.SetState(474)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserDecreases || _la == ParParserInvariant {
			{
				p.SetState(471)
				p.Hint()
			}

			p.SetState(476)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(477)
			p.Match(ParParserDo)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(479)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&54078432514259968) != 0) || ((int64((_la-85)) & ^0x3f) == 0 && ((int64(1)<<(_la-85))&43601) != 0) {
			{
				p.SetState(478)
				p.Stmt()
			}

		}

	case 10:
		localctx = NewReturnStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(481)
			p.Match(ParParserReturn)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(482)
			p.expr(0)
		}

	case 11:
		localctx = NewAtomicStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 11)
		{
			p.SetState(483)
			p.Match(ParParserAtomic)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(484)
			p.Stmts()
		}
		{
			p.SetState(485)
			p.Match(ParParserEnd)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 12:
		localctx = NewLabelStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 12)
		{
			p.SetState(487)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(488)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(489)
			p.Stmt()
		}

	case 13:
		localctx = NewCallStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 13)
		{
			p.SetState(490)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(492)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserOpen {
			{
				p.SetState(491)
				p.Arguments()
			}

		}

	case 14:
		localctx = NewCompoundStmtContext(p, localctx)
		p.EnterOuterAlt(localctx, 14)
		{
			p.SetState(494)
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
	Unfair() antlr.TerminalNode
	Strong() antlr.TerminalNode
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

func (s *CompoundContext) Unfair() antlr.TerminalNode {
	return s.GetToken(ParParserUnfair, 0)
}

func (s *CompoundContext) Strong() antlr.TerminalNode {
	return s.GetToken(ParParserStrong, 0)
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
	p.EnterRule(localctx, 42, ParParserRULE_compound)
	var _la int

	p.SetState(523)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserBegin:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(497)
			p.Block()
		}

	case ParParserCobegin, ParParserStrong, ParParserUnfair:
		p.EnterOuterAlt(localctx, 2)
		p.SetState(499)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ParParserStrong || _la == ParParserUnfair {
			{
				p.SetState(498)
				_la = p.GetTokenStream().LA(1)

				if !(_la == ParParserStrong || _la == ParParserUnfair) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		}
		{
			p.SetState(501)
			p.Match(ParParserCobegin)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(502)
			p.Branch()
		}
		p.SetState(507)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserBars {
			{
				p.SetState(503)
				p.Match(ParParserBars)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(504)
				p.Branch()
			}

			p.SetState(509)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(510)
			p.Match(ParParserCoend)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserChoose:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(512)
			p.Match(ParParserChoose)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(513)
			p.Branch()
		}
		p.SetState(518)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserBox {
			{
				p.SetState(514)
				p.Match(ParParserBox)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(515)
				p.Branch()
			}

			p.SetState(520)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(521)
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
	p.EnterRule(localctx, 44, ParParserRULE_block)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(525)
		p.Match(ParParserBegin)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(526)
		p.Stmts()
	}
	{
		p.SetState(527)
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
	Do() antlr.TerminalNode
	Colon() antlr.TerminalNode
	Typ() ITypContext
	Member() antlr.TerminalNode
	Expr() IExprContext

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

func (s *BranchContext) Do() antlr.TerminalNode {
	return s.GetToken(ParParserDo, 0)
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

func (s *BranchContext) Member() antlr.TerminalNode {
	return s.GetToken(ParParserMember, 0)
}

func (s *BranchContext) Expr() IExprContext {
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

func (s *BranchContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BranchContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Branch() (localctx IBranchContext) {
	localctx = NewBranchContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, ParParserRULE_branch)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(539)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ParParserEach {
		{
			p.SetState(529)
			p.Match(ParParserEach)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(530)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(535)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ParParserColon:
			{
				p.SetState(531)
				p.Match(ParParserColon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(532)
				p.Typ()
			}

		case ParParserMember:
			{
				p.SetState(533)
				p.Match(ParParserMember)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(534)
				p.expr(0)
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(537)
			p.Match(ParParserDo)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(541)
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

// IArmContext is an interface to support dynamic dispatch.
type IArmContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Exprs() IExprsContext
	Colon() antlr.TerminalNode
	Stmt() IStmtContext

	// IsArmContext differentiates from other interfaces.
	IsArmContext()
}

type ArmContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyArmContext() *ArmContext {
	var p = new(ArmContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_arm
	return p
}

func InitEmptyArmContext(p *ArmContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_arm
}

func (*ArmContext) IsArmContext() {}

func NewArmContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArmContext {
	var p = new(ArmContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_arm

	return p
}

func (s *ArmContext) GetParser() antlr.Parser { return s.parser }

func (s *ArmContext) Exprs() IExprsContext {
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

func (s *ArmContext) Colon() antlr.TerminalNode {
	return s.GetToken(ParParserColon, 0)
}

func (s *ArmContext) Stmt() IStmtContext {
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

func (s *ArmContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArmContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) Arm() (localctx IArmContext) {
	localctx = NewArmContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, ParParserRULE_arm)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(543)
		p.Exprs()
	}
	{
		p.SetState(544)
		p.Match(ParParserColon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(546)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&54078432514259968) != 0) || ((int64((_la-85)) & ^0x3f) == 0 && ((int64(1)<<(_la-85))&43601) != 0) {
		{
			p.SetState(545)
			p.Stmt()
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

// IThenPartContext is an interface to support dynamic dispatch.
type IThenPartContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Then() antlr.TerminalNode
	Stmt() IStmtContext

	// IsThenPartContext differentiates from other interfaces.
	IsThenPartContext()
}

type ThenPartContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyThenPartContext() *ThenPartContext {
	var p = new(ThenPartContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_thenPart
	return p
}

func InitEmptyThenPartContext(p *ThenPartContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_thenPart
}

func (*ThenPartContext) IsThenPartContext() {}

func NewThenPartContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ThenPartContext {
	var p = new(ThenPartContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_thenPart

	return p
}

func (s *ThenPartContext) GetParser() antlr.Parser { return s.parser }

func (s *ThenPartContext) Then() antlr.TerminalNode {
	return s.GetToken(ParParserThen, 0)
}

func (s *ThenPartContext) Stmt() IStmtContext {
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

func (s *ThenPartContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ThenPartContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) ThenPart() (localctx IThenPartContext) {
	localctx = NewThenPartContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, ParParserRULE_thenPart)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(548)
		p.Match(ParParserThen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(550)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&54078432514259968) != 0) || ((int64((_la-85)) & ^0x3f) == 0 && ((int64(1)<<(_la-85))&43601) != 0) {
		{
			p.SetState(549)
			p.Stmt()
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

// IElsePartContext is an interface to support dynamic dispatch.
type IElsePartContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Else() antlr.TerminalNode
	Stmt() IStmtContext

	// IsElsePartContext differentiates from other interfaces.
	IsElsePartContext()
}

type ElsePartContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyElsePartContext() *ElsePartContext {
	var p = new(ElsePartContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_elsePart
	return p
}

func InitEmptyElsePartContext(p *ElsePartContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ParParserRULE_elsePart
}

func (*ElsePartContext) IsElsePartContext() {}

func NewElsePartContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ElsePartContext {
	var p = new(ElsePartContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ParParserRULE_elsePart

	return p
}

func (s *ElsePartContext) GetParser() antlr.Parser { return s.parser }

func (s *ElsePartContext) Else() antlr.TerminalNode {
	return s.GetToken(ParParserElse, 0)
}

func (s *ElsePartContext) Stmt() IStmtContext {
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

func (s *ElsePartContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ElsePartContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ParParser) ElsePart() (localctx IElsePartContext) {
	localctx = NewElsePartContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, ParParserRULE_elsePart)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(552)
		p.Match(ParParserElse)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(554)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&54078432514259968) != 0) || ((int64((_la-85)) & ^0x3f) == 0 && ((int64(1)<<(_la-85))&43601) != 0) {
		{
			p.SetState(553)
			p.Stmt()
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
	p.EnterRule(localctx, 54, ParParserRULE_place)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(556)
		p.Match(ParParserName)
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

	for _la == ParParserDot || _la == ParParserOpenIndex {
		{
			p.SetState(557)
			p.Selector()
		}

		p.SetState(562)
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
	AllExpr() []IExprContext
	Expr(i int) IExprContext
	CloseIndex() antlr.TerminalNode
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode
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

func (s *SelectorContext) AllExpr() []IExprContext {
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

func (s *SelectorContext) Expr(i int) IExprContext {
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

func (s *SelectorContext) CloseIndex() antlr.TerminalNode {
	return s.GetToken(ParParserCloseIndex, 0)
}

func (s *SelectorContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(ParParserComma)
}

func (s *SelectorContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(ParParserComma, i)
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
	p.EnterRule(localctx, 56, ParParserRULE_selector)
	var _la int

	p.SetState(576)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserOpenIndex:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(563)
			p.Match(ParParserOpenIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(564)
			p.expr(0)
		}
		p.SetState(569)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserComma {
			{
				p.SetState(565)
				p.Match(ParParserComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(566)
				p.expr(0)
			}

			p.SetState(571)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(572)
			p.Match(ParParserCloseIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ParParserDot:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(574)
			p.Match(ParParserDot)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(575)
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
	p.EnterRule(localctx, 58, ParParserRULE_value)
	p.SetState(580)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserAlways, ParParserEventually, ParParserExists, ParParserForall, ParParserNot, ParParserBegin, ParParserChoose, ParParserCobegin, ParParserHide, ParParserIf, ParParserBox, ParParserMinus, ParParserOpen, ParParserOpenIndex, ParParserNumber, ParParserName, ParParserStrong, ParParserUnfair:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(578)
			p.expr(0)
		}

	case ParParserQuery:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(579)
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
	p.EnterRule(localctx, 60, ParParserRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(582)
		p.Match(ParParserOpen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(584)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&25770164410) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&85902520321) != 0) {
		{
			p.SetState(583)
			p.Exprs()
		}

	}
	{
		p.SetState(586)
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
	p.EnterRule(localctx, 62, ParParserRULE_exprs)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(588)
		p.expr(0)
	}
	p.SetState(593)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ParParserComma {
		{
			p.SetState(589)
			p.Match(ParParserComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(590)
			p.expr(0)
		}

		p.SetState(595)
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

func (s *BinaryExprContext) Member() antlr.TerminalNode {
	return s.GetToken(ParParserMember, 0)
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

func (s *BinderExprContext) AllBinding() []IBindingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBindingContext); ok {
			len++
		}
	}

	tst := make([]IBindingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBindingContext); ok {
			tst[i] = t.(IBindingContext)
			i++
		}
	}

	return tst
}

func (s *BinderExprContext) Binding(i int) IBindingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindingContext); ok {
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

	return t.(IBindingContext)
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
	_startState := 64
	p.EnterRecursionRule(localctx, 64, ParParserRULE_expr, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(628)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserBegin, ParParserChoose, ParParserCobegin, ParParserBox, ParParserOpen, ParParserOpenIndex, ParParserNumber, ParParserName, ParParserStrong, ParParserUnfair:
		localctx = NewPostfixExprContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx

		{
			p.SetState(597)
			p.Operand()
		}
		p.SetState(602)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 75, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				p.SetState(600)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}

				switch p.GetTokenStream().LA(1) {
				case ParParserDot, ParParserOpenIndex:
					{
						p.SetState(598)
						p.Selector()
					}

				case ParParserPrime:
					{
						p.SetState(599)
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
			p.SetState(604)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 75, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}

	case ParParserMinus:
		localctx = NewPrefixExprContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(605)

			var _m = p.Match(ParParserMinus)

			localctx.(*PrefixExprContext).op = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(606)
			p.expr(13)
		}

	case ParParserAlways, ParParserEventually, ParParserNot:
		localctx = NewPrefixExprContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(607)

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
			p.SetState(608)
			p.expr(9)
		}

	case ParParserExists, ParParserForall, ParParserHide:
		localctx = NewBinderExprContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(609)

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
			p.SetState(610)
			p.Binding()
		}
		p.SetState(615)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ParParserSemicolon {
			{
				p.SetState(611)
				p.Match(ParParserSemicolon)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(612)
				p.Binding()
			}

			p.SetState(617)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(618)
			p.Match(ParParserColons)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(619)
			p.expr(2)
		}

	case ParParserIf:
		localctx = NewIfExprContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(621)
			p.Match(ParParserIf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(622)
			p.expr(0)
		}
		{
			p.SetState(623)
			p.Match(ParParserThen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(624)
			p.expr(0)
		}
		{
			p.SetState(625)
			p.Match(ParParserElse)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(626)
			p.expr(1)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(659)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 79, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(657)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 78, p.GetParserRuleContext()) {
			case 1:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(630)

				if !(p.Precpred(p.GetParserRuleContext(), 12)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 12)", ""))
					goto errorExit
				}
				{
					p.SetState(631)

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
					p.SetState(632)
					p.expr(13)
				}

			case 2:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(633)

				if !(p.Precpred(p.GetParserRuleContext(), 11)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 11)", ""))
					goto errorExit
				}
				{
					p.SetState(634)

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
					p.SetState(635)
					p.expr(12)
				}

			case 3:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(636)

				if !(p.Precpred(p.GetParserRuleContext(), 10)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 10)", ""))
					goto errorExit
				}
				{
					p.SetState(637)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryExprContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !((int64((_la-57)) & ^0x3f) == 0 && ((int64(1)<<(_la-57))&34360229913) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryExprContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(638)
					p.expr(11)
				}

			case 4:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(639)

				if !(p.Precpred(p.GetParserRuleContext(), 8)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 8)", ""))
					goto errorExit
				}
				{
					p.SetState(640)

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
					p.SetState(641)
					p.expr(8)
				}

			case 5:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(642)

				if !(p.Precpred(p.GetParserRuleContext(), 7)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 7)", ""))
					goto errorExit
				}
				{
					p.SetState(643)

					var _m = p.Match(ParParserChop)

					localctx.(*BinaryExprContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(644)
					p.expr(7)
				}

			case 6:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(645)

				if !(p.Precpred(p.GetParserRuleContext(), 6)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 6)", ""))
					goto errorExit
				}
				{
					p.SetState(646)

					var _m = p.Match(ParParserAnd)

					localctx.(*BinaryExprContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(647)
					p.expr(7)
				}

			case 7:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(648)

				if !(p.Precpred(p.GetParserRuleContext(), 5)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 5)", ""))
					goto errorExit
				}
				{
					p.SetState(649)

					var _m = p.Match(ParParserOr)

					localctx.(*BinaryExprContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(650)
					p.expr(6)
				}

			case 8:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(651)

				if !(p.Precpred(p.GetParserRuleContext(), 4)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 4)", ""))
					goto errorExit
				}
				{
					p.SetState(652)

					var _m = p.Match(ParParserImplies)

					localctx.(*BinaryExprContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(653)
					p.expr(4)
				}

			case 9:
				localctx = NewBinaryExprContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_expr)
				p.SetState(654)

				if !(p.Precpred(p.GetParserRuleContext(), 3)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 3)", ""))
					goto errorExit
				}
				{
					p.SetState(655)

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
					p.SetState(656)
					p.expr(4)
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(661)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 79, p.GetParserRuleContext())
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
	_startState := 66
	p.EnterRecursionRule(localctx, 66, ParParserRULE_bound, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(679)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ParParserBegin, ParParserChoose, ParParserCobegin, ParParserBox, ParParserOpen, ParParserOpenIndex, ParParserNumber, ParParserName, ParParserStrong, ParParserUnfair:
		localctx = NewPostfixBoundContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx

		{
			p.SetState(663)
			p.Operand()
		}
		p.SetState(667)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 80, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				{
					p.SetState(664)
					p.Selector()
				}

			}
			p.SetState(669)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 80, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}

	case ParParserMinus:
		localctx = NewNegatedBoundContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(670)
			p.Match(ParParserMinus)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(671)
			p.bound(4)
		}

	case ParParserIf:
		localctx = NewIfBoundContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(672)
			p.Match(ParParserIf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(673)
			p.expr(0)
		}
		{
			p.SetState(674)
			p.Match(ParParserThen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(675)
			p.expr(0)
		}
		{
			p.SetState(676)
			p.Match(ParParserElse)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(677)
			p.bound(1)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(689)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 83, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(687)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 82, p.GetParserRuleContext()) {
			case 1:
				localctx = NewBinaryBoundContext(p, NewBoundContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_bound)
				p.SetState(681)

				if !(p.Precpred(p.GetParserRuleContext(), 3)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 3)", ""))
					goto errorExit
				}
				{
					p.SetState(682)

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
					p.SetState(683)
					p.bound(4)
				}

			case 2:
				localctx = NewBinaryBoundContext(p, NewBoundContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, ParParserRULE_bound)
				p.SetState(684)

				if !(p.Precpred(p.GetParserRuleContext(), 2)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 2)", ""))
					goto errorExit
				}
				{
					p.SetState(685)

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
					p.SetState(686)
					p.bound(3)
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(691)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 83, p.GetParserRuleContext())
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

type ComprehensionOperandContext struct {
	OperandContext
}

func NewComprehensionOperandContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ComprehensionOperandContext {
	var p = new(ComprehensionOperandContext)

	InitEmptyOperandContext(&p.OperandContext)
	p.parser = parser
	p.CopyAll(ctx.(*OperandContext))

	return p
}

func (s *ComprehensionOperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ComprehensionOperandContext) OpenIndex() antlr.TerminalNode {
	return s.GetToken(ParParserOpenIndex, 0)
}

func (s *ComprehensionOperandContext) Name() antlr.TerminalNode {
	return s.GetToken(ParParserName, 0)
}

func (s *ComprehensionOperandContext) Colon() antlr.TerminalNode {
	return s.GetToken(ParParserColon, 0)
}

func (s *ComprehensionOperandContext) Typ() ITypContext {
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

func (s *ComprehensionOperandContext) Colons() antlr.TerminalNode {
	return s.GetToken(ParParserColons, 0)
}

func (s *ComprehensionOperandContext) Expr() IExprContext {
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

func (s *ComprehensionOperandContext) CloseIndex() antlr.TerminalNode {
	return s.GetToken(ParParserCloseIndex, 0)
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
	p.EnterRule(localctx, 68, ParParserRULE_operand)
	var _la int

	p.SetState(718)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 87, p.GetParserRuleContext()) {
	case 1:
		localctx = NewNumberOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(692)
			p.Match(ParParserNumber)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		localctx = NewNameOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(693)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(695)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 84, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(694)
				p.Arguments()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case 3:
		localctx = NewParenOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(697)
			p.Match(ParParserOpen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(698)
			p.expr(0)
		}
		{
			p.SetState(699)
			p.Match(ParParserClose)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 4:
		localctx = NewListOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		p.SetState(707)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ParParserOpenIndex:
			{
				p.SetState(701)
				p.Match(ParParserOpenIndex)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(703)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&25770164410) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&85902520321) != 0) {
				{
					p.SetState(702)
					p.Exprs()
				}

			}
			{
				p.SetState(705)
				p.Match(ParParserCloseIndex)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case ParParserBox:
			{
				p.SetState(706)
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

	case 5:
		localctx = NewComprehensionOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(709)
			p.Match(ParParserOpenIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(710)
			p.Match(ParParserName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(711)
			p.Match(ParParserColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(712)
			p.Typ()
		}
		{
			p.SetState(713)
			p.Match(ParParserColons)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(714)
			p.expr(0)
		}
		{
			p.SetState(715)
			p.Match(ParParserCloseIndex)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 6:
		localctx = NewCompoundOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(717)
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

func (p *ParParser) Sempred(localctx antlr.RuleContext, ruleIndex, predIndex int) bool {
	switch ruleIndex {
	case 32:
		var t *ExprContext = nil
		if localctx != nil {
			t = localctx.(*ExprContext)
		}
		return p.Expr_Sempred(t, predIndex)

	case 33:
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
