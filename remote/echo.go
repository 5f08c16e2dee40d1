package remote

import "time"

const echoWindow = 100 * time.Millisecond

// An echoFilter spots one press arriving by two ways. It never filters a single
// sender by time, because text entry needs quick taps.
type echoFilter struct {
	key    Key
	sender Sender
	at     time.Time
}

// note remembers a press, unless it only repeats the last one from another sender.
func (f *echoFilter) note(event Event, now time.Time) (isEcho bool) {
	press, ok := event.(Press)
	if !ok || press.Key == None {
		return false
	}
	if press.Key == f.key && press.Sender != f.sender && now.Sub(f.at) < echoWindow {
		return true
	}
	*f = echoFilter{press.Key, press.Sender, now}
	return false
}
