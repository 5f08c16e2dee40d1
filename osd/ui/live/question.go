package live

import (
	"time"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

const (
	answerTime  = 30 * time.Second
	quietTime   = 15 * time.Second // after a question, so that no phone can keep the TV busy
	readingTime = time.Second      // until then, a player's key was meant for their board
)

// A question asks at the TV whether a phone may have a player's name, or the board of a racer who is away.
type question struct {
	host   *host.Host
	client *client
	person store.Person
	text   string
	asked  time.Time
}

// IsAsking reports whether a question is on top. Any remote may then answer, also one without a seat.
func IsAsking(h *host.Host) bool {
	_, asking := h.Top().(*question)
	return asking
}

func (c *client) askFor(h *host.Host, person store.Person, text locale.Message) error {
	open, isOpen := widget.Find[*question](h.Stack)
	switch {
	case isOpen && open.client == c && open.person.Is(person):
		return nil
	case isOpen || h.Now.Before(c.quietUntil):
		return errCannotAsk
	}
	name := locale.PersonName(person)
	h.ClearNotice()
	h.Open(&question{h, c, person, text.Say(c.seat(h).Name(), locale.Excerpt(name)), h.Now})
	return nil
}

func (q *question) Deadline() time.Time { return q.asked.Add(answerTime) }
func (q *question) Expire()             { q.host.Close(q) }
func (q *question) Closed()             { q.client.quietUntil = q.host.Now.Add(quietTime) }

func (q *question) Press(p remote.Press) {
	h, c := q.host, q.client
	isTooSoon := (!h.Match.Racing() || len(h.Match.OnTV()) > 0) && h.Now.Before(q.asked.Add(readingTime))
	if p.Sender.IsPhone() || p.Repeat || isTooSoon {
		return
	}
	h.Close(q)
	seat := c.seat(h)
	if p.Key != remote.OK || seat == nil || h.Phone.Member(c.ID) != c.Member {
		return
	}
	if err := seat.TakeOver(q.person); err != nil {
		h.Notify(locale.Sentence(err))
	}
}

func (q *question) Show(v *view.View) {
	v.Keys = [4]string{widget.Blue: widget.Cancel.Label.Say()}
	v.Panel = view.Panel{Title: locale.Together.Say(), Cards: []view.Card{{Text: q.text}, {Text: allowHelp.Say()}}}
}
