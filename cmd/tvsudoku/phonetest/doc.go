// Package phonetest drives the phone's page in Chromium, against the real program on the loopback
// address. `make test-phone` runs it; it needs chromium, zbarimg and pdftotext.
package phonetest
