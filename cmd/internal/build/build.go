// Package build tells which build of the programs this is.
package build

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by the Makefile.
var version string

// Version returns the version, the architecture and the compiler.
func Version() string {
	module := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		module = info.Main.Version
	}
	return fmt.Sprintf("%s (%s, %s)", cmp.Or(version, module, "unknown"), runtime.GOARCH, runtime.Version())
}
