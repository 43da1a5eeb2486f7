package clock

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestAPauseDoesNotCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		late, began := errors.New("late"), Now()
		ctx, stop := WithTimeoutCause(t.Context(), time.Minute, late)
		defer stop()
		Pause(func() { time.Sleep(40 * time.Second) })
		time.Sleep(50 * time.Second)
		if deadline, _ := ctx.Deadline(); ctx.Err() != nil || time.Until(deadline) != 10*time.Second {
			t.Errorf("after 50 s of 60, %v are left, and the error is %v", time.Until(deadline), ctx.Err())
		}
		<-ctx.Done()
		if Since(began) != time.Minute || !errors.Is(context.Cause(ctx), late) {
			t.Errorf("it ended after %v, with %v", Since(began), context.Cause(ctx))
		}
	})
}
