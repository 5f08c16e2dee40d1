package title

import (
	"regexp"
	"strings"

	"tvsudoku/engine/format/notation"
)

func mayHaveAddress(text string) bool {
	if strings.Contains(text, "://") || strings.Contains(text, "www.") {
		return true
	}
	if !strings.Contains(text, "/") {
		return false
	}
	for word := range strings.FieldsSeq(text) {
		host, _, hasPath := strings.Cut(word, "/")
		if dot := strings.LastIndex(host, "."); hasPath && dot > 0 && notation.HasLetter(host[dot:]) {
			return true
		}
	}
	return false
}

// WithoutAddresses returns a line without its web addresses.
func WithoutAddresses(text string) string {
	if !mayHaveAddress(text) {
		return text
	}
	return strings.Join(strings.Fields(address.ReplaceAllString(text, "")), " ")
}

// An address may lack its scheme if it has a path.
var address = regexp.MustCompile(`(?i)(?:\bURL=)?[<(\[]?` +
	`\b((?:https?://|www\.|[a-z][a-z\d.-]*\.[a-z]{2,5}/)[^\s"<>)\]]+)` +
	`[>)\]]?`)

// AddressesIn returns the web addresses of a line.
func AddressesIn(line string) (addresses []string) {
	if !mayHaveAddress(line) {
		return nil
	}
	for _, match := range address.FindAllStringSubmatch(line, -1) {
		addresses = append(addresses, match[1])
	}
	return addresses
}
