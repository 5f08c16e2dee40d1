package locale

import (
	"strings"

	"tvsudoku/engine/daily"
	"tvsudoku/setup/store"
)

// NoDate is shown in place of today's date when that is unknown.
const NoDate Message = "The box's clock is not set."

// Players and days.
const (
	HomeText    Message = "Home"
	PlayersText Message = "Players"
	TodayText   Message = "Today"
	TodayLong   Message = "Today's puzzle"
	firstPlayer Message = store.FirstName

	months   Message = "January February March April May June July August September October November December"
	longDate Message = "%[1]d %[2]s %[3]d"
	weekdays Message = "Mon Tue Wed Thu Fri Sat Sun"
)

// Streak counts the days with a solved game.
var Streak = Plural{"%d day in a row", "%d days in a row"}

// PlayerName returns a player's name. The first player's default name is translated.
func PlayerName(p store.Player) string {
	if p.ID == "" && p.Name == store.FirstName {
		return firstPlayer.Say()
	}
	return p.Name
}

// PersonName is PlayerName for someone in a joint game.
func PersonName(p store.Person) string { return PlayerName(store.Player{ID: p.Player, Name: p.Name}) }

func MonthName(d daily.Date) string { return strings.Fields(months.Say())[d.Time().Month()-1] }

// WeekdayName returns the weekday's abbreviation.
func WeekdayName(d daily.Date) string { return strings.Fields(weekdays.Say())[d.Weekday()] }

// DateName returns a date as 31 January 2027.
func DateName(d daily.Date) string {
	return longDate.Say(d.Time().Day(), MonthName(d), d.Time().Year())
}
