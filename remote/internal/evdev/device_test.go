package evdev

import (
	"os"
	"runtime"
	"slices"
	"testing"
	"unsafe"

	"tvsudoku/internal/ioctl"
)

func TestRequestsSuitTheArchitecture(t *testing.T) {
	want := []ioctl.Request{0x40044590, 0x81004506, 0x80604521}
	if runtime.GOARCH == "mipsle" {
		want = []ioctl.Request{0x80044590, 0x41004506, 0x40604521}
	}
	got := []ioctl.Request{
		request(ioctl.Writes, grabThis, 4),
		request(ioctl.Reads, getName, 256),
		request(ioctl.Reads, getBits+TypeKey, 96),
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %#x, want %#x", got, want)
	}
}

func TestAnOverflowSkipsToTheNextReport(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	defer w.Close()
	before, lost, after := Event{Type: TypeKey, Code: 1}, Event{Type: TypeKey, Code: 2}, Event{Type: TypeKey, Code: 3}
	sent := []Event{before, {Code: syncDropped}, lost, {Code: syncReport}, after}
	if _, err := w.Write(unsafe.Slice((*byte)(unsafe.Pointer(&sent[0])), len(sent)*eventSize)); err != nil {
		t.Fatal(err)
	}
	events, dropped, err := (&Device{file: r}).Read()
	if err != nil || !dropped || !slices.Equal(events, []Event{before, after}) {
		t.Errorf("got %v, dropped %v, %v", events, dropped, err)
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	if _, err := Open(os.DevNull); err == nil {
		t.Error("/dev/null was taken for an event device")
	}
}
