package textfile

import (
	"io"

	"tvsudoku/internal/phrase"
)

// Read is Parse for a small file, which is refused past a limit in bytes.
func Read(source io.Reader, limit int) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(source, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, phrase.New("larger than %d KiB", limit>>10)
	}
	return Parse(data)
}
