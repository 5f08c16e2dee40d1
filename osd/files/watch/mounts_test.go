package watch

import (
	"context"
	"os"
	"testing"
)

// That a mount is noticed takes a real one, and is left to the box's tests.
func TestWatchingMountsEndsWithItsContext(t *testing.T) {
	if _, err := os.Stat("/proc/self/mountinfo"); err != nil {
		t.Skip(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	err := Mounts(ctx, func() {
		calls++
		go cancel()
	})
	if err != nil || calls == 0 {
		t.Errorf("after %d calls, it ended with %v", calls, err)
	}
}
