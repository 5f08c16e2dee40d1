package remote

import (
	"cmp"
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"tvsudoku/remote/internal/evdev"
)

// A Button is a physical key: the kernel's name for it, the number of a code
// without a name, or "lirc:" and a name that only lircd knows.
type Button string

const lircPrefix = "lirc:"

// codeTable has a line for each key code of the kernel's interface: the number,
// then its names.
//
//go:embed codes.txt
var codeTable string

var buttonByCode, buttonByName = func() (byCode [evdev.KeyCount]Button, byName map[string]Button) {
	byName = map[string]Button{}
	for code := range byCode {
		byCode[code] = Button(strconv.Itoa(code))
	}
	for line := range strings.Lines(codeTable) {
		fields := strings.Fields(line)
		code, _ := strconv.Atoi(fields[0])
		byCode[code] = Button(fields[1])
		for _, name := range fields[1:] {
			byName[name] = byCode[code]
		}
	}
	return byCode, byName
}()

// ParseButton reads a Button. A kernel name may have any letter case, and lack "KEY_".
func ParseButton(name string) (Button, error) {
	if own, ok := strings.CutPrefix(name, lircPrefix); ok && own != "" {
		return lircButton(own), nil
	}
	if button := kernelButton(name); button != "" {
		return button, nil
	}
	if code, err := strconv.ParseUint(name, 0, 16); err == nil && code > 0 && code < evdev.KeyCount {
		return buttonByCode[code], nil
	}
	return "", fmt.Errorf("the kernel has no key %q", name)
}

func kernelButton(name string) Button {
	name = strings.ToUpper(name)
	if button, ok := buttonByName[name]; ok {
		return button
	}
	return buttonByName["KEY_"+name]
}

// lircButton also makes a name fit for a list in setup.toml.
func lircButton(name string) Button {
	name = strings.Map(func(char rune) rune {
		if char <= ' ' || char > '~' || strings.ContainsRune(`,"'`, char) {
			return '_'
		}
		return char
	}, name)
	// People also write KEY_CHANNEL_UP for the kernel's KEY_CHANNELUP.
	joined := strings.ReplaceAll(strings.TrimPrefix(strings.ToUpper(name), "KEY_"), "_", "")
	return cmp.Or(kernelButton(name), kernelButton(joined), Button(lircPrefix+name))
}

// named returns the buttons for a list of short names, for the built-in tables. It panics on a misspelt one.
func named(names string) (list []Button) {
	for name := range strings.FieldsSeq(names) {
		button := kernelButton(name)
		if button == "" {
			panic("the kernel has no key " + name)
		}
		list = append(list, button)
	}
	return list
}
