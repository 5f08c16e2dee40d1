package host

import "tvsudoku/internal/osd/locale"

const settingsNotKeptText locale.Message = "The new settings hold only until you quit or the file changes: %v."
