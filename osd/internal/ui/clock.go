package ui

import (
	"fmt"
	"time"
)

// idleLimit is how long after the last key the player is taken to have left.
const idleLimit = 5 * time.Minute

func (m *Machine) clockRuns() bool {
	return m.session != nil && (len(m.screens) == 0 || m.onGamePad()) && !m.surface.Hidden && !m.done && !m.standby && !m.away &&
		m.now.Sub(m.lastKey) < idleLimit && !m.session.Finished
}

func (m *Machine) advanceClock(now time.Time) {
	if m.clockRuns() {
		m.session.Elapsed += min(now.Sub(m.now), idleLimit-m.now.Sub(m.lastKey))
	}
	m.now = now
}

// nextSecond returns when the clock's face changes, or the zero time.
func (m *Machine) nextSecond() time.Time {
	if !m.clockRuns() || !m.settings.ShowClock {
		return time.Time{}
	}
	return m.now.Add(time.Second - m.session.Elapsed%time.Second)
}

func clockFace(elapsed time.Duration) string {
	s := int64(elapsed / time.Second)
	if elapsed < time.Hour {
		return fmt.Sprintf("%d:%02d", s/60, s%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
}
