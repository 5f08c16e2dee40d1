// Package daily has the puzzle of each day.
package daily

import (
	"errors"
	"time"
)

// A Date is a day of the calendar, in no time zone. It counts from 1970-01-01.
type Date int

const secondsADay = 24 * 60 * 60

// Unknown is today's date on a box whose clock is not set.
const Unknown Date = 0

// Earliest is before this program was written, so no clock that is set shows an earlier day.
var Earliest = At(time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC))

// Today returns the date of a clock, or Unknown. A box without a battery starts in 1970, or at its firmware's date.
func Today(now time.Time) Date {
	if At(now) < Earliest {
		return Unknown
	}
	return At(now)
}

// Known reports whether it can be a real day, and not one of a clock that has counted up from 1970.
func (d Date) Known() bool { return d.Time().Year() > 1970 }

// At returns the date that a time has in its own zone.
func At(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsADay)
}

// Parse reads a date such as 2027-01-31.
func Parse(text string) (Date, error) {
	t, err := time.Parse("2006-1-2", text)
	if err != nil {
		return 0, errors.New("use a day of the calendar, such as 2027-01-31")
	}
	return At(t), nil
}

// Time returns its start in UTC.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// MarshalText and UnmarshalText give it that spelling in JSON.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = Parse(string(text))
	return err
}

// Month returns the first day of its month, or of one some months away.
func (d Date) Month(away int) Date {
	year, month, _ := d.Time().Date()
	return At(time.Date(year, month+time.Month(away), 1, 0, 0, 0, 0, time.UTC))
}

// Weekday counts from Monday, which is 0.
func (d Date) Weekday() int { return int(d.Time().Weekday()+6) % 7 }
