package ui

import (
	"slices"
	"strings"
	"time"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
)

const (
	noticeTime    = 6 * time.Second
	problemsShown = 3
)

// A Topic is a source of problems.
type Topic uint8

// The topics, the most urgent first.
const (
	RemoteTopic Topic = iota
	DiskTopic
	SettingsTopic
	PuzzleTopic // about how the present game came to be, until the first move
	topicCount
)

// Problems replaces the standing problems of a topic. They show beside the
// board for as long as they last, and take no keys.
type Problems struct {
	Topic Topic
	Texts []string
}

type messages struct {
	problems    [topicCount][]string
	notice      string // a short word at the panel's foot, until the next key
	noticeUntil time.Time
}

func (e Problems) apply(m *Machine) {
	for _, text := range e.Texts {
		if !slices.Contains(m.problems[e.Topic], text) {
			m.Warn(text)
		}
	}
	m.problems[e.Topic] = e.Texts
}

// remark shows notes beside the board, until the next move.
func (m *Machine) remark(notes []string) {
	if len(notes) > 0 {
		Problems{PuzzleTopic, notes}.apply(m)
	}
}

func (m *Machine) problemCards() []view.Card {
	var cards []view.Card
	all := slices.Concat(m.problems[:]...)
	for _, text := range all[:min(len(all), problemsShown)] {
		cards = append(cards, view.Card{Text: text, Warning: true})
	}
	if more := len(all) - problemsShown; more > 0 {
		cards = append(cards, view.Card{Text: locale.MoreProblems.Say(more)})
	}
	return cards
}

func (m *Machine) notify(text string) { m.notice, m.noticeUntil = text, m.now.Add(noticeTime) }

func (m *Machine) clearNotice() { m.notice, m.noticeUntil = "", time.Time{} }

// dotted joins the parts of a line that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func (m *Machine) failWith(title locale.Message, err error) { m.fail(title, locale.Sentence(err)) }

// failInPassing is for a player who has gone on to another screen, which might
// close a message unseen. It stands beside the board until the next move.
func (m *Machine) failInPassing(title locale.Message, err error) {
	text := title.Say() + ". " + locale.Sentence(err)
	Problems{PuzzleTopic, []string{text}}.apply(m)
	m.notify(text)
}

// fail tells the player that what they asked for did not happen.
func (m *Machine) fail(title locale.Message, text string) {
	m.Warn(text)
	m.open(&menuScreen{title: title, cards: []view.Card{{Text: text, Warning: true}}, items: []item{{label: locale.Close}}})
}
