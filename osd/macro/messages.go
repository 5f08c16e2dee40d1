package macro

import (
	"strconv"
	"strings"
	"time"
)

const (
	pageLength = 160 // characters of a comment that every panel has room for
	pauseLimit = 24 * 60 * 60
)

func comment(p *parser) action {
	sentence := strings.Trim(p.rest, "; ")
	return func(r *run) error {
		r.scene.Messages = nil
		pages := pagesOf(sentence)
		last := len(pages) - 1
		for _, page := range pages[:last] {
			r.scene.Comment = page
			r.emit(Frame{Hold: readingTime(page)})
		}
		r.scene.Comment = pages[last]
		r.show(sentence, readingTime(pages[last]))
		return nil
	}
}

func pagesOf(sentence string) (pages []string) {
	rest := []rune(sentence)
	for len(rest) > pageLength {
		end := pageLength
		for end > pageLength/2 && rest[end] != ' ' {
			end--
		}
		pages = append(pages, string(rest[:end])+" …")
		rest = rest[end:]
	}
	return append(pages, strings.TrimSpace(string(rest)))
}

func readingTime(text string) time.Duration { return moveTime + time.Duration(len(text))*charTime }

func (r *run) clearComment() error {
	r.scene.Comment, r.scene.Messages = "", nil
	r.show("", 0)
	return nil
}

func noMessages(p *parser) action {
	quiet := p.yes()
	return func(r *run) error {
		r.quiet = quiet
		return nil
	}
}

// report shows a command's result, unless NOMESS is in force.
func (r *run) report(message error) {
	if r.quiet {
		r.show("", moveTime)
		return
	}
	r.scene.Messages = []error{message}
	r.show(message.Error(), readingTime(message.Error()))
}

func pause(p *parser) action {
	typed := p.field()
	seconds, err := strconv.ParseFloat(strings.Replace(typed, ",", ".", 1), 64)
	halt := Frame{Halt: ForKey}
	switch {
	case err == nil && seconds >= 0 && seconds <= pauseLimit:
		halt = Frame{Halt: ForTime, Hold: time.Duration(seconds * float64(time.Second))}
	case seconds != -1:
		p.refuse("TIME", typed, "0 to "+strconv.Itoa(pauseLimit)+" seconds, or -1 for a key")
	}
	always, isSet := answers[strings.ToUpper(p.field())]
	return func(r *run) error {
		if always {
			r.autoPause = &halt
		} else if isSet {
			r.autoPause = nil
		}
		r.emit(halt)
		return nil
	}
}
