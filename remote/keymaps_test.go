package remote

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/BurntSushi/toml"
)

func TestMostInstalledKeymapsPlayWithoutSetUp(t *testing.T) {
	paths, _ := filepath.Glob("/lib/udev/rc_keymaps/*.toml")
	if len(paths) == 0 {
		t.Skip("ir-keytable's keymaps are not installed")
	}
	var unplayable []string
	for _, path := range paths {
		var file struct {
			Protocols []struct{ Scancodes map[string]string }
		}
		if _, err := toml.DecodeFile(path, &file); err != nil {
			t.Fatal(err)
		}
		has := buttons{}
		for _, protocol := range file.Protocols {
			for _, name := range protocol.Scancodes {
				has[kernelButton(name)] = true
			}
		}
		lacks := func(key Key) bool { return !has.offers(key, has.keymap(nil)) }
		if !has.playable(nil) || slices.ContainsFunc([]Key{Up, Down, Left, Right, OK}, lacks) {
			unplayable = append(unplayable, filepath.Base(path))
		}
	}
	playable := len(paths) - len(unplayable)
	t.Logf("%d of %d keymaps play; these need teaching: %v", playable, len(paths), unplayable)
	if playable < 139 {
		t.Errorf("only %d play", playable)
	}
}
