package server

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
)

//go:embed page/assets
var assets embed.FS

const assetsFolder = "page/assets/"

var assetTypes = map[string]string{".css": "text/css", ".js": "text/javascript"}

// assetsPath changes with the style and the scripts, so a browser may keep them for good.
// A reload then costs one request, where a dozen would soon run into the limit on their rate.
var assetsPath = "/assets/" + assetsHash() + "/"

func assetsHash() string {
	hash := sha256.New()
	files, _ := assets.ReadDir(path.Clean(assetsFolder)) // it is part of the program
	for _, file := range files {
		data, _ := assets.ReadFile(assetsFolder + file.Name())
		hash.Write(data)
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

func serveAsset(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("name")
	data, err := assets.ReadFile(assetsFolder + name)
	if err != nil {
		http.NotFound(w, r)
		return nil
	}
	w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	// A browser opens six connections for them, which would then lie idle and count against the limit.
	w.Header().Set("Connection", "close")
	return sendText(w, assetTypes[path.Ext(name)], string(data))
}
