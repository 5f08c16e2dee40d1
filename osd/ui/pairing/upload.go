package pairing

import (
	"tvsudoku/engine/format"
	"tvsudoku/internal/phrase"
	"tvsudoku/osd/phone"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/host"
	"tvsudoku/setup/store"
)

// take plays a phone's first puzzle. A collection goes into the list first.
func take(h *host.Host, upload phone.Upload) {
	session := store.NewSession(upload.First)
	begin := func(added int, err error) {
		if err == nil {
			h.Recall(session, h.Play)
		}
		upload.Answer <- phone.UploadResult{Added: added, Err: err}
	}
	switch list := h.List(); {
	case upload.Batch.Len() == 1:
		session.TypedIn = true // it is nowhere else on the box
		begin(0, nil)
	case h.Settings.ListInDoubt():
		begin(0, errListInDoubt)
	default:
		hub.Start(h.Hub, hub.ListQueue, func() (addition, error) { return add(list(), upload) }, func(a addition, err error) {
			if a.first != nil {
				session.Origin, session.FromList, session.Description = a.first, true, a.first.Description
			}
			begin(a.count, err)
		})
	}
}

// An addition is the result of adding a collection to the list.
type addition struct {
	count int
	first *store.Entry // the entry of its first puzzle, which may have been there before
}

func add(list store.List, upload phone.Upload) (a addition, err error) {
	if absence := list.Absence(); absence != nil {
		return a, phrase.New("%w; mend that, or let Save on the TV create it", absence)
	}
	a.count, _, err = list.Add(upload.Batch)
	if err != nil {
		return a, err
	}
	a.first, _ = list.Twin(format.Record{Game: upload.First.Game}) // without it, Save looks again
	return a, nil
}
