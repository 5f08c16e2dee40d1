// Package phone has the messages between the phone page's server and the game, which share nothing else.
package phone

import (
	"tvsudoku/engine/format"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

// A Message goes from the server to the game, along with the ID of its phone.
type Message interface{ isMessage() }

// A guestMessage is one that a guest's phone may send. All others are for the household.
type guestMessage interface{ fromGuests() }

// Invitation is the URL by which one phone can connect.
type Invitation string

// Unreachable says why the server cannot listen.
type Unreachable struct{ Err error }

// Joined says that a phone, perhaps a connected one, has used an invitation.
type Joined struct{ Role Role }

// Active says that the phone is in use.
type Active struct{}

// Watching says that a page has begun to show the live board, or has stopped.
type Watching struct {
	Change int  // 1 or -1
	Feed   Feed // gets the phone's Snapshot, now and after each change. The game closes it when the phone opens another
}

// Left says that the phone has disconnected.
type Left struct{}

// Press is a key of the phone's remote.
type Press remote.Press

// An Upload brings proper puzzles. The first is to be played, and several also go into the list.
type Upload struct {
	First  format.Record
	Batch  *store.Batch
	Answer chan<- UploadResult // buffered, for one answer
}

// Photos are the puzzles of a picture, which may be faulty or in doubt. None goes into the list.
type Photos []format.Record

// An UploadResult tells what became of an Upload.
type UploadResult struct {
	Added int // to the list
	Err   error
}

// A DownloadRequest asks for the puzzles that the phone can download.
type DownloadRequest struct {
	Answer chan<- Downloads // buffered, for one answer
}

// Downloads are a snapshot of the player's puzzles.
type Downloads struct {
	Game *format.Record // nil before the first one is made
	List func() store.List
	// Racing stands for none of them: the list may have the race's puzzle, and pages have solutions.
	Racing bool
}

func (Invitation) isMessage()      {}
func (Unreachable) isMessage()     {}
func (Joined) isMessage()          {}
func (Active) isMessage()          {}
func (Watching) isMessage()        {}
func (Left) isMessage()            {}
func (Press) isMessage()           {}
func (Photos) isMessage()          {}
func (Upload) isMessage()          {}
func (DownloadRequest) isMessage() {}

func (Joined) fromGuests()   {}
func (Active) fromGuests()   {}
func (Watching) fromGuests() {}
func (Left) fromGuests()     {}
