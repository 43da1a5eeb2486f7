package eval

import "github.com/parvc/parvc/ir"

// A call is a function with the list of its arguments.
type call struct {
	f    *ir.Func
	args value
}

// An application is a call in a statement or in a formula.
type application struct {
	call
	checked bool
}

// depthLimit bounds the nesting of calls.
const depthLimit = 20_000

// demand turns the outcome of a check into an error, or nil if it passes.
func demand(passes Truth) *evalError {
	return [...]*evalError{failure, unknown, nil}[passes-False]
}

// call fails if an argument lies outside its parameter's type.
func (v *view) call(f *ir.Func, args []value) (value, *evalError) {
	body := v.still()
	body.checked = v.checked
	for i, param := range f.Params {
		if s := demand(body.fits(args[i], param.Type)); s != nil {
			return unset, s
		}
		body = body.with(param, args[i])
	}
	if f.Body == nil {
		return v.interpret(f, args)
	}
	key := application{call{f, v.list(args)}, v.checked}
	if result, ok := v.results[key]; ok {
		return result, nil
	}
	if v.depth >= depthLimit || !v.tick() {
		return unset, unknown
	}
	v.depth++
	result, s := body.eval(f.Body)
	v.depth--
	if s == nil {
		v.results[key] = result
	}
	return result, s
}

// interpret looks up a function that only the run defines.
func (v *view) interpret(f *ir.Func, args []value) (value, *evalError) {
	point := call{f, v.list(args)}
	if result, ok := v.tables[point]; ok {
		return result, nil
	}
	if v.trial != nil {
		return v.trial.extend(point)
	}
	if v.inhabited(f.Result) != True {
		return unset, unknown
	}
	return v.standard(f.Result)
}

// still is the view of the constants alone.
func (m *machine) still() *view { return &view{machine: m} }
