//go:build !amd64

package classic

func solveInLanes(_, _ *Grid) (count int, ok bool) { return 0, false }
