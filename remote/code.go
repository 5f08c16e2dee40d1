package remote

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"tvsudoku/remote/internal/evdev"
)

// A Code is the kernel's number for a button.
type Code uint16

// codeTable has a line for each code of the kernel's interface: the number,
// then its names.
//
//go:embed codes.txt
var codeTable string

var codeNames = sync.OnceValues(func() (map[string]Code, map[Code]string) {
	codes, names := map[string]Code{}, map[Code]string{}
	for line := range strings.Lines(codeTable) {
		fields := strings.Fields(line)
		number, _ := strconv.Atoi(fields[0])
		names[Code(number)] = fields[1]
		for _, name := range fields[1:] {
			codes[name] = Code(number)
		}
	}
	return codes, names
})

// ParseCode reads a kernel key name such as KEY_RED, in any letter case and
// with or without "KEY_", or the number of a code that has no name here.
func ParseCode(name string) (Code, error) {
	codes, _ := codeNames()
	for _, prefix := range []string{"", "KEY_"} {
		if code, ok := codes[prefix+strings.ToUpper(name)]; ok {
			return code, nil
		}
	}
	if number, err := strconv.ParseUint(name, 0, 16); err == nil && number > 0 && number < evdev.KeyCount {
		return Code(number), nil
	}
	return 0, fmt.Errorf("the kernel has no key %q", name)
}

func (c Code) String() string {
	if _, names := codeNames(); names[c] != "" {
		return names[c]
	}
	return strconv.Itoa(int(c))
}

// codesNamed lets the built-in tables speak in names. It panics on a misspelt one.
func codesNamed(names string) []Code {
	var codes []Code
	for name := range strings.FieldsSeq(names) {
		code, err := ParseCode(name)
		if err != nil {
			panic(err)
		}
		codes = append(codes, code)
	}
	return codes
}
