package drm

import (
	"slices"
	"testing"
)

func TestWhichModeIsTaken(t *testing.T) {
	var (
		uhd      = mode{width: 3840, height: 2160, refresh: 60, kind: preferredMode}
		qhd      = mode{width: 2560, height: 1440, refresh: 60}
		wuxga    = mode{width: 1920, height: 1200, refresh: 60}
		full     = mode{width: 1920, height: 1080, refresh: 60}
		fast     = mode{width: 1920, height: 1080, refresh: 120}
		film     = mode{width: 1920, height: 1080, refresh: 24}
		fields   = mode{width: 1920, height: 1080, refresh: 60, flags: interlaced}
		ready    = mode{width: 1280, height: 720, refresh: 60}
		native   = mode{width: 1366, height: 768, refresh: 60, kind: preferredMode}
		analogue = mode{width: 720, height: 576, refresh: 50, flags: interlaced}
	)
	for name, c := range map[string]struct {
		modes []mode
		want  mode
	}{
		"a 4K set":         {[]mode{uhd, qhd, wuxga, fast, fields, film, full, ready}, full},
		"an HD-ready set":  {[]mode{full, native, ready}, native},
		"no preference":    {[]mode{fields, ready}, ready},
		"composite":        {[]mode{analogue}, analogue},
		"only large modes": {[]mode{uhd, qhd}, qhd},
	} {
		if got := bestMode(c.modes); got != c.want {
			t.Errorf("%s gets %v", name, Output{mode: got})
		}
	}
}

func TestHDMIComesBeforeAPanelAndComposite(t *testing.T) {
	const panel, composite, disconnected = 14, 5, 2
	var ranks []rank
	for _, info := range []connectorInfo{
		{kind: hdmiA, connection: disconnected},
		{kind: composite, connection: maybePlugged},
		{kind: panel, connection: connected},
		{kind: hdmiA, connection: connected},
	} {
		ranks = append(ranks, connector{connectorInfo: info, modes: []mode{{}}}.rank())
	}
	if !slices.Equal(ranks, []rank{unplugged, unsensed, plugged, pluggedHDMI}) {
		t.Errorf("got %v", ranks)
	}
}
