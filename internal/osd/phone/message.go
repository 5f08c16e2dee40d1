// Package phone has what passes between the server of the phone's page and the game. Neither knows more of the other.
package phone

import (
	"tvsudoku/engine/format"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

// A Message is news of the line to the phone.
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

// A Delivery brings proper puzzles. The first is to be played, and several also go into the list.
type Delivery struct {
	First  format.Record
	Batch  *store.Batch
	Answer chan<- Receipt // it has room for the one answer
}

// A Receipt tells what became of a Delivery.
type Receipt struct {
	Added int // to the list
	Err   error
}

// An Inquiry asks for what the phone can take away.
type Inquiry struct {
	Answer chan<- Holdings // it has room for the one answer
}

// Holdings are the player's puzzles at one time.
type Holdings struct {
	Game *format.Record // nil before the first one is made
	List func() store.List
}

func (Invitation) isMessage()  {}
func (Unreachable) isMessage() {}
func (Joined) isMessage()      {}
func (Active) isMessage()      {}
func (Left) isMessage()        {}
func (Press) isMessage()       {}
func (Delivery) isMessage()    {}
func (Inquiry) isMessage()     {}
