// Package step moves an index within a range, for cursors and menus.
package step

// Clamp returns the number from 0 to highest that is nearest to n.
func Clamp(n, highest int) int { return max(0, min(n, highest)) }

// Within moves among the positions from 0 to count-1. At an end it wraps or stops.
func Within(at, by, count int, wrap bool) int {
	if wrap {
		return (at + by + count) % count
	}
	return Clamp(at+by, count-1)
}
