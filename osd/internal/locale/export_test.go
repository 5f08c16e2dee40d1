package locale

var ParseCatalogue = parseCatalogue
