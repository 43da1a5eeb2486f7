package portfolio

import (
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/lower/pass"
)

// An Engine is one of the searches.
type Engine string

// The engines.
const (
	Explore  Engine = "explore"  // concrete execution, with no solver
	Houdini  Engine = "houdini"  // invariants and ranks from candidates
	Schedule Engine = "schedule" // invariants for one order of the steps that commute
	General  Engine = "general"  // the same as Houdini, for all values of the large constants
	Bounded  Engine = "bmc"      // bounded model checking
	Spacer   Engine = "spacer"   // Z3's Horn engine
)

// Engines lists every engine.
var Engines = []Engine{Explore, Houdini, Bounded, Spacer, Schedule, General}

// Options steer a verification. The zero value of a field means no limit, or the default.
type Options struct {
	Timeout time.Duration // for each theorem
	Jobs    int           // the cores to use
	Memory  int64         // bytes, for the searches and their solvers together

	Solver  *solver.Command // nil if there is none
	Recheck *solver.Command // a second solver that must confirm the sequents

	Engines     []Engine // nil for all
	NoReduction bool     // no partial-order, symmetry or schedule reduction
	Without     pass.Set // the optimisations of the lowering to leave out
	Certify     bool     // also produce Result.Proof, Result.Conditions and Result.Outline, as small as can be
	Outline     bool     // also produce Result.Outline, at little cost

	// CertifyTime is how long Certify looks for invariants once a search of states has given the verdict.
	CertifyTime time.Duration

	Log      logrus.FieldLogger
	Progress func(theorem *ir.Theorem, status string) // called from any goroutine; last with no status
}
