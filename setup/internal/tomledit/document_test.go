package tomledit

import "testing"

func FuzzAnEditChangesOneValue(f *testing.F) {
	f.Add("a = 1 # one\nb = [\n2, # two\n]\n[t]\na = yes", "x\"#\n")
	f.Add("A='#'\r\n\xfc = \"\"\"\n\"\"\"", "")
	f.Fuzz(func(t *testing.T, text, value string) {
		doc, err := Parse([]byte(text))
		if err != nil || len(doc.Faults) > 0 || !isASCII(value) {
			return
		}
		before := doc.Entries
		if e, ok := doc.Find("a"); ok {
			doc.SetValue(e, Quote(value))
		} else {
			doc.InsertBelow(doc.End(), "a = "+Quote(value))
		}
		after, err := Parse(doc.Bytes())
		if err != nil || len(after.Faults) > 0 {
			t.Fatalf("%q no longer parses", doc.Bytes())
		}
		if e, _ := after.Find("a"); string(e.Value) != value {
			t.Errorf("%q holds %q", doc.Bytes(), e.Value)
		}
		for _, e := range before {
			if _, ok := after.Find(e.Key); !ok {
				t.Errorf("%q lost %s", doc.Bytes(), e.Key)
			}
		}
	})
}

func isASCII(text string) bool {
	for _, char := range text {
		if char > '~' {
			return false
		}
	}
	return true
}
