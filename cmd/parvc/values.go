package main

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/parvc/parvc/ir"
)

// A choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	words []T
	set   func(T)
	shown T
}

// choiceFlag adds a flag that calls set with each word given.
func choiceFlag[T ~string](cmd *cobra.Command, name, usage string, initial T, words []T, set func(T)) {
	c := &choice[T]{words, set, initial}
	cmd.Flags().Var(c, name, usage)
	completeWith(cmd, name, cobra.FixedCompletions(c.spellings(), cobra.ShellCompDirectiveNoFileComp))
}

func (c *choice[T]) spellings() []string {
	return ir.Map(c.words, func(w T) string { return string(w) })
}
func (c *choice[T]) String() string { return string(c.shown) }
func (c *choice[T]) Type() string   { return strings.Join(c.spellings(), "|") }

func (c *choice[T]) Set(text string) error {
	for word := range strings.SplitSeq(text, ",") {
		if !slices.Contains(c.words, T(word)) {
			return errors.New("the choices are " + strings.Join(c.spellings(), ", "))
		}
		c.set(T(word))
	}
	return nil
}

func completeWith(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, complete); err != nil {
		panic(err) // the flag does not exist
	}
}

// A duration is a flag for a time, in which a bare number counts seconds.
type duration time.Duration

func (d *duration) String() string {
	return strconv.FormatFloat(time.Duration(*d).Seconds(), 'f', -1, 64) + "s"
}
func (d *duration) Type() string { return "TIME" }

func (d *duration) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	parsed, err := time.ParseDuration(text)
	if err != nil || parsed < 0 {
		return errors.New("write a time such as 500ms, 20s or 5m")
	}
	*d = duration(parsed)
	return nil
}

// A size is a flag for a number of bytes.
type size int64

const smallestSize = 1 << 20 // less is surely a forgotten unit

func (s *size) String() string { return strconv.FormatInt(int64(*s), 10) }
func (s *size) Type() string   { return "SIZE" }

func (s *size) Set(text string) error {
	bytes, err := humanize.ParseBytes(text)
	if err != nil || bytes < smallestSize || bytes > math.MaxInt64 {
		return errors.New("write a size of at least 1MiB, such as 500MB or 8GiB")
	}
	*s = size(bytes)
	return nil
}
