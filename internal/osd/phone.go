package osd

import (
	"context"
	"fmt"

	"tvsudoku/internal/osd/phone"
	"tvsudoku/internal/osd/phone/server"
	"tvsudoku/internal/osd/ui"
	"tvsudoku/internal/osd/ui/pairing"
	"tvsudoku/remote"
)

// phoneLine is the server, which runs while the machine wishes for it.
type phoneLine struct {
	wish   pairing.Wish // the one that it has followed
	server *server.Server
	halt   func() // nil while it does not run
}

// stop returns once nothing listens.
func (p *phoneLine) stop() {
	if p.halt != nil {
		p.halt()
	}
	*p = phoneLine{}
}

func (l *loop) followPhone() {
	wish := l.machine.PhoneLine().Wish
	if wish.Line != l.phone.wish.Line {
		l.phone.stop()
	}
	if wish == l.phone.wish {
		return
	}
	if l.phone.server == nil {
		listening, err := server.Listen(wish.Address)
		if err != nil {
			l.update(ui.Phone{Message: phone.Unreachable{Err: err}})
			return
		}
		l.servePhone(listening, wish.Line)
	}
	l.phone.wish = wish
	if wish.Invitation == 0 {
		l.phone.server.Withdraw()
		return
	}
	invitation := l.phone.server.Invite()
	l.invited = true
	l.update(ui.Phone{Message: invitation})
	if _, inTerminal := l.display.(terminal); l.Phone && !inTerminal {
		fmt.Fprintln(l.Stdout, invitation)
	}
}

func (l *loop) servePhone(s *server.Server, line int) {
	l.phone.server = s
	l.phone.halt = l.background(func(ctx context.Context) {
		tell := func(message phone.Message) { l.post(ctx, func() { l.hearPhone(line, message) }) }
		err := s.Serve(ctx, tell)
		if err != nil {
			tell(phone.Unreachable{Err: err})
		}
	})
}

func (l *loop) hearPhone(line int, message phone.Message) {
	if line != l.machine.PhoneLine().Wish.Line {
		return // it has been ended since
	}
	if press, ok := message.(phone.Press); ok {
		l.presentOnWish(remote.Press(press))
	}
	l.update(ui.Phone{Message: message})
}
