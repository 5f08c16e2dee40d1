package disk

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func adding(text string, meanwhile func()) func(*io.SectionReader) (Content, error) {
	return func(old *io.SectionReader) (Content, error) {
		return func(w io.Writer) error {
			_, err := io.Copy(w, io.MultiReader(old, strings.NewReader(text)))
			meanwhile()
			return err
		}, nil
	}
}

func expectOnly(t *testing.T, f File, want string) {
	t.Helper()
	data, _ := f.Read()
	if names, _ := filepath.Glob("*"); string(data) != want || len(names) != 1 {
		t.Errorf("the file holds %q, and its folder %q", data, names)
	}
}

func TestARewriteKeepsWhatAnotherProgramWritesMeanwhile(t *testing.T) {
	t.Chdir(t.TempDir())
	f, theirs := File{"file", 100}, []string{"new ", "longer "}
	must(t, f.Rewrite(adding("ours", func() {
		if len(theirs) > 0 {
			must(t, os.WriteFile(f.Path, []byte(theirs[0]), 0o666))
			theirs = theirs[1:]
		}
	})))
	expectOnly(t, f, "longer ours")

	growing := ""
	err := f.Rewrite(adding("ours", func() {
		growing += "x"
		must(t, os.WriteFile(f.Path, []byte(growing), 0o666))
	}))
	if !errors.Is(err, errDisturbed) {
		t.Errorf("got %v", err)
	}
	expectOnly(t, f, growing)
}

func TestARewritePastTheLimitLeavesTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	f, full := File{"file", 1024}, strings.Repeat("x", 1024)
	must(t, f.Rewrite(adding(full, func() {})))
	if err := f.Rewrite(adding("x", func() {})); err == nil || err.Error() != "cannot write file: larger than 1 KiB" {
		t.Errorf("got %v", err)
	}
	expectOnly(t, f, full)
}
