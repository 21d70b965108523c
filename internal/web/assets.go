package web

import (
	"crypto/sha256"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
)

// contentTypes is our own, because some systems' tables give scripts a type that browsers refuse.
var contentTypes = map[string]string{
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".json":        "application/json",
	".webmanifest": "application/manifest+json",
}

// Assets is the browser client, ready to serve.
type Assets struct {
	// Build changes whenever any file does. It is part of every asset's
	// address, so browsers may keep them for good.
	Build string
	page  *template.Template
	files map[string]*file
}

// LoadAssets reads a client whose page template is index.html.
func LoadAssets(client fs.FS) (*Assets, error) {
	page, err := template.ParseFS(client, "index.html")
	if err != nil {
		return nil, err
	}
	assets, sum := &Assets{page: page, files: map[string]*file{}}, sha256.New()
	err = fs.WalkDir(client, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(client, name)
		sum.Write(append([]byte(name), content...))
		if contentType, served := contentTypes[path.Ext(name)]; served {
			assets.files[name] = newFile(contentType, content)
		}
		return err
	})
	assets.Build = fmt.Sprintf("%.5x", sum.Sum(nil))
	return assets, err
}

func (a *Assets) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f := a.files[r.PathValue("file")]
	if f == nil {
		writeJSON(w, http.StatusNotFound, errNoRoute)
		return
	}
	if ext := path.Ext(r.PathValue("file")); ext == ".js" || ext == ".css" {
		dropDocumentHeaders(w.Header())
	}
	if r.PathValue("build") == a.Build {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	f.ServeHTTP(w, r)
}
