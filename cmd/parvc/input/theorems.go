package input

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ui/story"
)

// A Task is the theorems chosen from one file, in source order.
type Task struct {
	File     *ir.File
	Theorems []*ir.Theorem
}

const mostChoices = 40

// Choose finds the named theorems, or all if none is named. Every task has at least one.
func (l *Loaded) Choose(names []string) ([]Task, error) {
	var tasks []Task
	var choices []string
	for _, file := range l.Files {
		own := file.OwnTheorems()
		if len(own) == 0 && (len(names) == 0 || len(l.Files) == 1) && !l.isUsed(file) {
			return nil, diag.List{diag.Errorf(source.Span{File: file.Source}, diag.Undeclared, "this file has no theorem").
				Help("add one, such as `theorem Safe; run Main; show always x >= 0;`")}
		}
		choices = append(choices, namesOf(own)...)
		chosen := slices.DeleteFunc(own, func(t *ir.Theorem) bool {
			return len(names) > 0 && !slices.Contains(names, t.Name)
		})
		if len(chosen) > 0 {
			tasks = append(tasks, Task{file, chosen})
		}
	}
	for _, name := range names {
		if !slices.Contains(choices, name) {
			return nil, fmt.Errorf("there is no theorem %s; the choices are %s", name, list(choices))
		}
	}
	return tasks, nil
}

// Only is the theorem of a task that must have just one.
func (t Task) Only() (*ir.Theorem, error) {
	if len(t.Theorems) > 1 {
		return nil, fmt.Errorf("this takes one theorem; give --theorem with one of %s", list(namesOf(t.Theorems)))
	}
	return t.Theorems[0], nil
}

func namesOf(theorems []*ir.Theorem) []string {
	return ir.Map(theorems, func(t *ir.Theorem) string { return t.Name })
}

func list(names []string) string {
	slices.SortFunc(names, strings.Compare)
	return story.Some(slices.Compact(names), mostChoices)
}
