package main

import (
	"bytes"
	"os"
	"os/exec"
	"strconv"
)

// runMeasured runs a command under GNU time, and returns its peak resident size in KiB.
// The kernel's figure for a child of ours would never be below our own size.
func runMeasured(cmd *exec.Cmd) (kibibytes int64, err error) {
	report := must(os.CreateTemp("", "bench"))
	defer os.Remove(report.Name())
	defer report.Close()
	program := must(exec.LookPath(cmd.Path)) // or time would pass a missing one off as a quick failure
	cmd.Args = append([]string{"time", "--quiet", "--format=%M", "--output=" + report.Name(), program}, cmd.Args[1:]...)
	cmd.Path = must(exec.LookPath("time"))
	err = cmd.Run()
	figure := bytes.TrimSpace(must(os.ReadFile(report.Name())))
	return must(strconv.ParseInt(string(figure), 10, 64)), err
}
