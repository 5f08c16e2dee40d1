package setup

import (
	"os"
	"strings"
	"testing"
)

// The file has every key of version 1, most of them off their defaults.
func TestAVersion1FileOpensWhole(t *testing.T) {
	table := NewTable([]Choice{{Name: "mark"}, {Name: "undo"}, {Name: "redo"}})
	file := table.In("testdata/v1")
	reading := file.Load()
	if reading.Incomplete || len(reading.Problems) > 0 {
		t.Fatal(reading.Problems)
	}
	data, _ := os.ReadFile(file.Path())
	for line := range strings.Lines(string(data)) {
		key, want, _ := strings.Cut(strings.TrimSpace(line), " = ")
		if setting := table.Find(key); key != "version" && setting.value.literal(&reading.Settings) != want {
			t.Errorf("%s is %s, not %s", key, setting.value.literal(&reading.Settings), want)
		}
	}
}
