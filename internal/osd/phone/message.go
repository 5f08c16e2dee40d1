// Package phone has what passes between the server of the phone's page and the game. Neither knows more of the other.
package phone

import (
	"tvsudoku/engine/format"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

// A Message is news of the connection to the phone.
type Message interface{ isMessage() }

// Invitation is the address that lets one phone in.
type Invitation string

// Unreachable says why nothing listens.
type Unreachable struct{ Err error }

// Joined says that a phone has used the invitation.
type Joined struct{}

// Active says that the phone is in use.
type Active struct{}

// Left is the phone's wish to end the connection.
type Left struct{}

// Press is a key of the phone's remote.
type Press remote.Press

// An Upload brings proper puzzles. The first is to be played, and several also go into the list.
type Upload struct {
	First  format.Record
	Batch  *store.Batch
	Answer chan<- UploadResult // it has room for the one answer
}

// An UploadResult tells what became of an Upload.
type UploadResult struct {
	Added int // to the list
	Err   error
}

// A DownloadRequest asks for what the phone can take away.
type DownloadRequest struct {
	Answer chan<- Downloads // it has room for the one answer
}

// Downloads are the player's puzzles at one time.
type Downloads struct {
	Game *format.Record // nil before the first one is made
	List func() store.List
}

func (Invitation) isMessage()      {}
func (Unreachable) isMessage()     {}
func (Joined) isMessage()          {}
func (Active) isMessage()          {}
func (Left) isMessage()            {}
func (Press) isMessage()           {}
func (Upload) isMessage()          {}
func (DownloadRequest) isMessage() {}
