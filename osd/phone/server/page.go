package server

import (
	_ "embed"
	"html"
	"net/http"
	"os"
	"strconv"

	"tvsudoku/osd/locale"
)

//go:embed page/page.html
var page string

// servePage fills in each ${name}. The page holds nothing of the player's but the language, so anyone may have it.
func servePage(w http.ResponseWriter, _ *http.Request) error {
	values := map[string]string{
		"language":    string(locale.Spoken()),
		"assets":      assetsPath,
		"keyLost":     locale.Sentence(errKeyLost),
		"uploadLimit": strconv.Itoa(uploadLimit),
		"tooLarge":    locale.Sentence(errTooLarge.error),
		"useTheCode":  locale.Sentence(errUseTheCode),
	}
	for name, message := range pageTexts {
		values[name] = message.Say()
	}
	return sendText(w, "text/html", os.Expand(page, func(name string) string { return html.EscapeString(values[name]) }))
}
