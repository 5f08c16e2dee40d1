package store

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func FuzzAnyNameStaysInItsOwnFolder(f *testing.F) {
	for _, name := range []string{"..", "../x", "/etc", "a/b", "CON", "anna", "界", "-h", "\x00a", "\xff", "a\nb", " "} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		h := Household(t.TempDir())
		anna, _ := h.Admit("Anna")
		p, err := h.Admit(name)
		if err != nil || p == anna || p.ID == "" {
			return
		}
		again, err := h.Admit(name)
		parent := filepath.Dir(string(h.Folder(p.ID)))
		isAnnas := strings.EqualFold(string(p.ID), string(anna.ID))
		if again != p || err != nil || parent != filepath.Join(string(h), "players") || isAnnas {
			t.Errorf("%q became %+v, and then %+v: %v", name, p, again, err)
		}
	})
}

func TestNamesThatLookTheSameAreOnePlayer(t *testing.T) {
	h := Household(t.TempDir())
	composed, _ := h.Admit("Zo\u00eb")
	for _, name := range []string{" Zoe\u0308 ", "Zo\xeb"} {
		if p, err := h.Admit(name); p != composed || err != nil {
			t.Errorf("%q is %+v: %v", name, p, err)
		}
	}
}

func TestARenamedPlayerKeepsTheirFolderFromANamesake(t *testing.T) {
	var r Roster
	r.repair()
	first, _ := r.Add("Anna")
	_, err := r.Rename(first.ID, "Bea")
	r.Remove(first.ID)
	second, _ := r.Add("Anna")
	back, _ := r.Add("Bea")
	if err != nil || back.ID != first.ID || second.ID == first.ID || second.ID == "" {
		t.Errorf("they have %q, %q and %q: %v", first.ID, second.ID, back.ID, err)
	}
}

func TestEachVersionOfTheRosterOpensWhole(t *testing.T) {
	for folder, want := range map[Household]string{
		"testdata/v1": "[{ Dad 0 1} {zo-1a2b3c4d Zoë 1 2} {cy-1 Cy 2 3}] Zoë",
		"testdata/v2": "[{ Dad 6 12} {zo-1a2b3c4d Zoë 0 4} {cy-1 Cy 2 3}] Zoë",
	} {
		r, err := folder.Roster()
		_, addErr := r.Add("Cy")
		if got := fmt.Sprint(r.All, " ", r.Present().Name); got != want || err != nil || addErr != nil {
			t.Errorf("%s has %s: %v, %v", folder, got, err, addErr)
		}
	}
}
