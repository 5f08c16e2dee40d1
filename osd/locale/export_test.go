package locale

const PadContext = padContext

var PadLabels = padLabels
