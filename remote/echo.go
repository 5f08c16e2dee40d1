package remote

import "time"

const echoWindow = 100 * time.Millisecond

// An echoFilter spots one press arriving by two ways. It never filters a single
// source by time, because text entry needs quick taps.
type echoFilter struct {
	key    Key
	source string
	at     time.Time
}

func (f *echoFilter) isEcho(event Event, source string, now time.Time) bool {
	press, ok := event.(Press)
	if !ok || press.Key == None {
		return false
	}
	if press.Key == f.key && source != f.source && now.Sub(f.at) < echoWindow {
		return true
	}
	*f = echoFilter{press.Key, source, now}
	return false
}
