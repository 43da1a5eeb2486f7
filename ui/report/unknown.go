package report

// MayBeUnreachable is what a reader must know about the state of an open step.
const MayBeUnreachable = "This state fits all that is known, and breaks it. It may be unreachable, so it is no counterexample."
