package hub

import (
	"slices"
	"time"
)

const noticeTime = 6 * time.Second

// A Topic is a source of problems.
type Topic uint8

// The topics, the most urgent first.
const (
	RemoteTopic Topic = iota
	DiskTopic
	SettingsTopic
	PuzzleTopic // about how the present game came to be, until the next move
	topicCount
)

type messages struct {
	problems    [topicCount][]string
	notice      string
	noticeUntil time.Time
}

// SetProblems replaces those of a topic. They show beside the board for as long as
// they last, and take no keys.
func (h *Hub) SetProblems(topic Topic, texts ...string) {
	for _, text := range texts {
		if !slices.Contains(h.problems[topic], text) {
			h.Warn(text)
		}
	}
	h.problems[topic] = texts
}

// Remark shows notes, if there are any, until the next move.
func (h *Hub) Remark(notes ...string) {
	if len(notes) > 0 {
		h.SetProblems(PuzzleTopic, notes...)
	}
}

// Problems returns those of all topics.
func (h *Hub) Problems() []string { return slices.Concat(h.problems[:]...) }

// Notify shows a short word at the panel's foot, until the next key or for a while.
func (h *Hub) Notify(text string) { h.notice, h.noticeUntil = text, h.Now.Add(noticeTime) }

// Notice returns the present one, if any, and when it ends.
func (h *Hub) Notice() (text string, until time.Time) { return h.notice, h.noticeUntil }

// ClearNotice ends it.
func (h *Hub) ClearNotice() { h.notice, h.noticeUntil = "", time.Time{} }
