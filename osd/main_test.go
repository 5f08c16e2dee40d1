package osd

import (
	"os"
	"testing"
)

// The tests look for English texts, whatever language the machine speaks.
func TestMain(m *testing.M) {
	os.Setenv("LC_ALL", "C")
	m.Run()
}
