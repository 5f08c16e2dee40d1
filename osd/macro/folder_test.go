package macro

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestAMacroStaysInItsFolder(t *testing.T) {
	b := newBench(t)
	b.write("out.txt", four)
	b.write("m/c/game.json", four)
	b.write("m/list.txt", four)
	b.write("m/.profile", "")
	b.write("m/twice.txt", four)
	b.write("m/TWICE.txt", four)
	b.write("m/kept.txt", four)
	b.check(os.Chmod(b.path("m/kept.txt"), 0o444))
	b.check(syscall.Mkfifo(b.path("m/pipe.txt"), 0o666))
	b.check(os.Link(b.path("m/list.txt"), b.path("m/hard.txt")))
	for name, target := range map[string]string{
		"link.txt": "../out.txt", "absolute.txt": b.path("out.txt"), "dangling.txt": "../new.txt", "up": "..",
		"config": "c", "deep.txt": "config/new/a.txt", "profile.txt": ".profile", "circle.txt": "circle.txt",
		"test.pdf": "../new.pdf",
	} {
		b.check(os.Symlink(target, b.path("m/"+name)))
	}
	b.private = Private{Folder: b.path("m/c"), Files: []string{b.path("m/list.txt")}}

	for want, lines := range map[string][]string{
		"leads out": {
			`SAVET;..\out.txt`, `LOADT;a\..\..\out`, `SAVET;C:\out.txt`, `SAVET;c:out`, `SAVET;\\host\share\a`,
			"LOADT;" + b.path("out.txt"), "LOADT;link", "SAVET;LINK", "SAVET;absolute", "SAVET;dangling",
			`SAVET;up\new`, "LOADT;four|SAVET;-..", "LOADT;four|SAVET;-up", `FILES|..\out.txt`, "PRINT",
		},
		"the player's files": {
			"SAVET;list", "LOADT;LIST", "LOADT;hard", `SAVET;C\new`, `SAVET;config\new\a`, "SAVET;deep",
			`LOADT;c\game.json`,
		},
		"not a regular file":          {"LOADT;pipe", "SAVET;pipe"},
		"no name for a file":          {"SAVET;NUL", `LOADT;a\com1.txt`, "SAVET;a.txt:stream", "FILES|*.txt"},
		"only files that end in .txt": {"SAVET;.profile", "SAVET;test.macro"},
		"another kind of file":        {"SAVET;profile"},
		"TWICE.txt or twice.txt":      {"LOADT;Twice"},
		"write-protected":             {"SAVET;kept"},
		"symbolic links":              {"LOADT;circle"},
	} {
		for _, line := range lines {
			if _, err := b.open(line); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v", line, err)
			}
		}
	}
}

func TestAMacroInTheConfigFolderOnlyReads(t *testing.T) {
	b := newBench(t)
	b.private.Folder = b.path("m")
	b.check(b.play("LOADT;four").err)
	for _, folder := range []string{b.path("m"), b.top} {
		b.private.Folder = folder
		if b.play("SAVET;new").err == nil {
			t.Errorf("it wrote in %s", folder)
		}
	}
}

func TestALinkThatComesAfterTheCheckIsRefused(t *testing.T) {
	b := newBench(t)
	m, err := b.open(`SAVET;late\a`)
	b.check(err)
	b.check(os.Symlink("..", b.path("m/late")))
	if b.playOpen(m).err == nil || b.read("a.txt") != "" {
		t.Error("it wrote outside")
	}
}

func TestLinksInsideAreFollowedAndHardLinksKeepTheirContent(t *testing.T) {
	b := newBench(t)
	b.write("out.txt", "mine")
	b.write("m/caf\xe9.txt", four)
	b.check(os.Link(b.path("out.txt"), b.path("m/hard.txt")))
	b.check(os.Symlink("hard.txt", b.path("m/link.txt")))
	b.check(b.play("LOADT;CAFÉ|SAVET;link").err)
	if b.read("out.txt") != "mine" || b.read("m/hard.txt") != four+"\n" {
		t.Errorf("they hold %q and %q", b.read("out.txt"), b.read("m/hard.txt"))
	}
}

func TestACollectionIsNeverReplaced(t *testing.T) {
	for want, content := range map[string]string{
		"all.txt holds several puzzles":                   four + four,
		"all.txt would be lost unread: larger than 4 MiB": strings.Repeat(four, readLimit/len(four)+1),
	} {
		b := newBench(t)
		b.write("m/all.txt", content)
		err := b.play("LOADT;four|SAVET;all").err
		if err == nil || !strings.Contains(err.Error(), want) || b.read("m/all.txt") != content {
			t.Errorf("want %q, got %v, and the file has %d bytes", want, err, len(b.read("m/all.txt")))
		}
	}
}

func TestWhatAFileHeldBeforeARunIsKeptOnce(t *testing.T) {
	b := newBench(t)
	for _, old := range []string{four, "mine", four} {
		b.write("m/a.txt", old)
		o := b.play("GENERE;6;EASY|SAVET;a|SOLVE|SAVET")
		if o.err != nil || len(o.notes) != 1 || !strings.Contains(o.notes[0], "what a.txt held is now in a-old-") {
			t.Fatal(o.notes, o.err)
		}
	}
	for name, want := range map[string]string{"a-old-1.txt": four, "a-old-2.txt": "mine", "a-old-3.txt": ""} {
		if got, _ := os.ReadFile(b.path("m/" + name)); string(got) != want {
			t.Errorf("%s holds %q", name, got)
		}
	}
}

func TestTheSameRunAgainWritesNothing(t *testing.T) {
	b := newBench(t)
	const lines = "LOADT;four|SAVET;a|PRINT|SOLVE|PRINT"
	b.check(b.play(lines).err)
	m, err := b.open(lines)
	b.check(err)
	b.check(b.playOpen(m).err)
	if m.folder.writes > 0 {
		t.Errorf("it wrote %d times", m.folder.writes)
	}
}

func TestWritesAreLimitedAndTheSameContentIsNone(t *testing.T) {
	for name, spend := range map[string]func(*folder){
		"writes": func(f *folder) { f.writes = writeLimit - 1 },
		"bytes":  func(f *folder) { f.bytes = writtenLimit - len(four) - 1 },
	} {
		b := newBench(t)
		m, err := b.open("LOADT;four|SAVET;a|SAVET|SOLVE|SAVET")
		b.check(err)
		spend(m.folder)
		err = b.playOpen(m).err
		if err == nil || !strings.Contains(err.Error(), ":5: SAVET: cannot write a.txt: one run may write") {
			t.Errorf("%s: got %v", name, err)
		}
		if b.read("m/a.txt") != four+"\n" {
			t.Errorf("%s: the file holds %q", name, b.read("m/a.txt"))
		}
	}
}
