package report

import (
	"encoding/json"
	"io"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/story"
)

type jsonResult struct {
	File     string           `json:"file"`
	Line     int              `json:"line"`
	Theorem  string           `json:"theorem"`
	Verdict  string           `json:"verdict"`
	Seconds  float64          `json:"seconds"`
	Engine   portfolio.Engine `json:"engine,omitempty"`
	Method   string           `json:"method,omitempty"`
	Axioms   []jsonRemark     `json:"axioms,omitempty"`
	Lemmas   []string         `json:"lemmas,omitempty"`
	Sizes    []string         `json:"sizes,omitempty"`
	Hollow   []jsonRemark     `json:"hollow,omitempty"`
	Proof    *jsonProof       `json:"proof,omitempty"`
	Trace    *jsonTrace       `json:"trace,omitempty"`
	Blame    string           `json:"blame,omitempty"`
	Reason   string           `json:"reason,omitempty"`
	Searched []string         `json:"searched,omitempty"`
	Advice   string           `json:"advice,omitempty"`
	Open     *jsonOpen        `json:"open,omitempty"`
	Remarks  []jsonRemark     `json:"remarks,omitempty"`
	Fault    string           `json:"fault,omitempty"`
}

// A jsonLine names its file only if that is not the theorem's own.
type jsonLine struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

func lineOf(span source.Span) jsonLine { return jsonLine{span.Elsewhere(), span.Line()} }

type jsonRemark struct {
	jsonLine
	Text string `json:"text"`
}

type jsonOpen struct {
	jsonLine
	About       string   `json:"about"`
	Assumes     []string `json:"assumes,omitempty"`
	Goal        string   `json:"goal"`
	Before      []string `json:"before,omitempty"`
	After       []string `json:"after,omitempty"`
	Definitions []string `json:"definitions,omitempty"`
}

type jsonTrace struct {
	Constants jsonState    `json:"constants"`
	Functions jsonState    `json:"functions,omitempty"`
	Steps     []jsonStep   `json:"steps"`
	Loop      *int         `json:"loop"`
	Ends      bool         `json:"ends"`
	Recurrent string       `json:"recurrent,omitempty"`
	Next      jsonState    `json:"next,omitempty"`
	Failure   *jsonFailure `json:"failure,omitempty"`

	History     []jsonCall    `json:"history,omitempty"`
	Races       []jsonFinding `json:"races,omitempty"`
	Reorderings []jsonFinding `json:"reorderings,omitempty"`
}

type jsonStep struct {
	State   jsonState `json:"state"`
	After   jsonState `json:"after,omitzero"`
	Blocked *bool     `json:"blocked,omitempty"`
	jsonLine
	Branch  string      `json:"branch,omitempty"`
	Calls   []jsonLine  `json:"calls,omitempty"`
	Stores  jsonState   `json:"stores,omitempty"`
	Locals  jsonState   `json:"locals,omitempty"`
	Places  []jsonPlace `json:"places,omitempty"`
	At      jsonState   `json:"at,omitempty"`
	Read    *jsonAccess `json:"read,omitempty"`
	Queued  *jsonAccess `json:"queued,omitempty"`
	Arrived *jsonAccess `json:"arrived,omitempty"`
}

type jsonAccess struct {
	Step   int    `json:"step"`
	Scalar string `json:"scalar"`
	Value  string `json:"value"`
	Misses *int   `json:"misses,omitempty"`
}

type jsonFinding struct {
	Step  int      `json:"step"`
	Lines []int    `json:"lines"`
	Files []string `json:"files,omitempty"` // of each line, if one of them is not the theorem's own
	Text  string   `json:"text"`
}

type jsonPlace struct {
	Branch string `json:"branch"`
	jsonLine
	Calls   []jsonLine `json:"calls,omitempty"`
	Blocked bool       `json:"blocked"`
}

type jsonFailure struct {
	Step int `json:"step"`
	jsonLine
	Branch  string `json:"branch,omitempty"`
	Message string `json:"message"`
}

type jsonState map[string]json.RawMessage

// Settings are the flags that a saved run needs in order to be replayed.
type Settings struct {
	Defines []string `json:"defines,omitempty"`
	Under   ir.Model `json:"under,omitempty"`
}

// JSON writes all results as one object.
func JSON(w io.Writer, results []*portfolio.Result, settings Settings) error {
	all := struct {
		Results []jsonResult `json:"results"`
		Settings
	}{append([]jsonResult{}, ir.Map(results, encodeResult)...), settings}
	return newEncoder(w).Encode(all)
}

// RunJSON writes a run by itself, in the form of a counterexample's trace.
func RunJSON(w io.Writer, run *trace.Run) error { return newEncoder(w).Encode(encodeRun(run)) }

func newEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // formulas are full of < and >
	return encoder
}

func encodeResult(r *portfolio.Result) jsonResult {
	remark := func(r portfolio.Remark) jsonRemark { return jsonRemark{lineOf(r.Span), r.Message} }
	out := jsonResult{
		File: r.Theorem.Span.File.Name, Line: r.Theorem.Span.Line(), Theorem: r.Theorem.Name,
		Verdict: r.Verdict().String(), Seconds: float64(r.Elapsed.Microseconds()) / 1e6,
		Engine: r.Engine, Method: r.Method, Sizes: sizeNames(r), Blame: r.Blame, Reason: r.Reason,
		Searched: r.Searched, Advice: r.Advice,
		Axioms:  ir.Map(r.Axioms, func(c ir.Clause) jsonRemark { return jsonRemark{lineOf(c.Span), story.Quote(c.Span)} }),
		Lemmas:  ir.Map(r.Lemmas, func(t *ir.Theorem) string { return t.Name }),
		Hollow:  ir.Map(r.Hollow, remark),
		Remarks: ir.Map(r.Remarks, remark),
	}
	if r.Outline != nil {
		out.Proof = encodeProof(r.Outline)
	}
	if r.Run != nil {
		out.Trace = encodeRun(r.Run)
	}
	if r.Verdict() == verdict.Racy {
		out.Trace.Races = ir.Map(story.Of(r.Run).Races(), encodeFinding)
	}
	if o := r.Open; o != nil {
		out.Open = &jsonOpen{lineOf(o.Span), o.About, o.Assumes, o.Goal, o.Before, o.After, o.Definitions}
	}
	if r.Fault != nil {
		out.Fault = r.Fault.Error()
	}
	return out
}

func encodeRun(run *trace.Run) *jsonTrace {
	told := story.Of(run)
	out := &jsonTrace{
		Constants: jsonState{}, Functions: jsonState{}, Steps: []jsonStep{},
		Ends: run.Shape == trace.Finite, Recurrent: run.Recurrent.String(), Next: encodeState(run, run.Next),
	}
	for _, c := range run.Constants {
		out.Constants[c.Var.Name] = encodeValue(c.Value)
	}
	for _, table := range run.Functions {
		for _, r := range table.Rows {
			out.Functions[story.Application(table.Func, r)] = encodeValue(r.Result)
		}
	}
	for i := range run.Steps {
		out.Steps = append(out.Steps, encodeStep(told, i))
	}
	out.History = ir.Map(told.History(), encodeCall)
	out.Reorderings = ir.Map(told.Reorderings(), encodeFinding)
	if told.Loops() {
		out.Loop = &run.Loop
	}
	if f := run.Failure; f != nil {
		out.Failure = &jsonFailure{f.Step, lineOf(f.Span), story.NameOf(f.Branch), f.Message}
	}
	return out
}

func encodeStep(run *story.Story, i int) jsonStep {
	step := &run.Steps[i]
	out := jsonStep{State: encodeState(run.Run, step.State), Locals: jsonState{}, At: jsonState{}}
	for k, value := range step.Observed {
		out.At[run.Observers[k].Name] = encodeValue(value)
	}
	if i < run.Moves() {
		out.After, out.Blocked = encodeState(run.Run, step.After), &step.Blocked
		out.jsonLine, out.Branch = lineOf(step.Span), story.NameOf(step.Branch)
		out.Calls, out.Stores = ir.Map(step.Calls, lineOf), jsonState{}
		for _, store := range run.Stored(i) {
			out.Stores[store.Place.String()] = encodeValue(store.New)
		}
		out.Read, out.Queued, out.Arrived = encodeAccess(run.Read(i)), encodeAccess(run.Queued(i)), encodeAccess(run.Arrival(i))
	}
	for _, l := range step.Locals {
		out.Locals[run.LocalName(l, nil)] = encodeValue(l.Value)
	}
	for _, p := range run.Places(i) {
		out.Places = append(out.Places, jsonPlace{p.Branch.Name, lineOf(p.Span), ir.Map(p.Calls, lineOf), p.Blocked})
	}
	return out
}

func encodeAccess(a *story.Access) *jsonAccess {
	if a == nil {
		return nil
	}
	out := &jsonAccess{Step: a.Step, Scalar: a.Scalar, Value: a.Value}
	if a.Misses != nil {
		out.Misses = &a.Misses.Step
	}
	return out
}

func encodeFinding(f story.Finding) jsonFinding {
	var files []string
	if f.Span.Elsewhere() != "" || f.Other.Elsewhere() != "" {
		files = ir.Map(f.Spans(), func(s source.Span) string { return s.File.Name })
	}
	return jsonFinding{f.Step, ir.Map(f.Spans(), source.Span.Line), files, f.Sentence}
}

func encodeState(run *trace.Run, values []*ir.Term) jsonState {
	state := jsonState{}
	for g, value := range values {
		state[run.Globals[g].Name] = encodeValue(value)
	}
	return state
}

// encodeValue keeps numbers exact: a fraction with no finite decimal is a string.
func encodeValue(v *ir.Term) json.RawMessage {
	switch {
	case v.Op == ir.OpList:
		return marshal(append([]json.RawMessage{}, ir.Map(ir.Listed(v), encodeValue)...))
	case v.Op == ir.OpRecord:
		fields := jsonState{}
		for i, field := range v.Type.Fields {
			fields[field.Name] = encodeValue(v.Args[i])
		}
		return marshal(fields)
	case v.Op == ir.OpFill || v.Op == ir.OpStore:
		return encodeSparse(v)
	case v.Type.Kind == ir.KindBool || v.Type.Kind == ir.KindInt:
		return json.RawMessage(v.String())
	case v.Type.Kind == ir.KindReal:
		if decimal := v.String(); !strings.Contains(decimal, "/") {
			return json.RawMessage(decimal)
		}
		return marshal(v.Num.RatString())
	default:
		return marshal(v.String())
	}
}

// encodeSparse is an array that is too large to list, as its usual value and the exceptions.
func encodeSparse(array *ir.Term) json.RawMessage {
	s := ir.AsSparse(array)
	if s == nil {
		base, indexes := story.Stores(array)
		if base.Op == ir.OpFill {
			base = base.Args[0]
		}
		s = &ir.Sparse{Usual: base, Indexes: indexes, Elements: ir.Map(indexes, func(i *ir.Term) *ir.Term { return ir.Select(array, i) })}
	}
	entries := jsonState{}
	for i, index := range s.Indexes {
		entries[index.String()] = encodeValue(s.Elements[i])
	}
	return marshal(jsonState{"default": encodeValue(s.Usual), "at": marshal(entries)})
}

func marshal[T string | jsonState | []json.RawMessage](value T) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // only an ill-formed RawMessage of ours can cause this
	}
	return data
}
