// Package objects is the soak for `linearizable`, `lockfree`, `refines` and a goal that is a program. Its
// tests make small objects, and decide them by definitions of their own, which share nothing with parvc: the
// evaluator and the lowering both take the steps of a call from the front end.
package objects
