package listline

// SizeLimit is the most bytes that one of a list's files may hold.
const SizeLimit = 64 << 20
