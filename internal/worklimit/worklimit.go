// Package patience bounds a search by its work and not by time, so that it ends alike on every box.
package patience

import "context"

// For returns a context for one goroutine that is over once its Err has been asked that often.
// A search asks after each fixed amount of work.
func For(ctx context.Context, looks int) context.Context { return &counting{ctx, looks} }

type counting struct {
	context.Context
	left int
}

func (c *counting) Err() error {
	if c.left == 0 {
		return context.DeadlineExceeded
	}
	c.left--
	return c.Context.Err()
}
