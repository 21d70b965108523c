package web

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"parlor/internal/bundle"
	"parlor/internal/say"
	"parlor/internal/wire"
)

// contentTypes is our own, because some systems' tables give scripts a type that browsers refuse.
var contentTypes = map[string]string{
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".jpg":         "image/jpeg",
	".webp":        "image/webp",
	".map":         "application/json",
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
	// bundled holds the scripts as browsers load them, in front of their sources in files.
	bundled    func() (map[string]*file, error)
	languages  languages
	translated map[string]func() (translation, error)
}

// LoadAssets reads a client whose page template is index.html, and puts the
// files of each game and tool under games/ID/. Translations holds a
// LANGUAGE.json for each language.
func LoadAssets(client, translations fs.FS, folders map[string]fs.FS) (*Assets, error) {
	page, err := template.ParseFS(client, "index.html")
	if err != nil {
		return nil, err
	}
	assets, sum := &Assets{page: page, files: map[string]*file{}}, sha256.New()
	scripts, entries := map[string][]byte{}, []string{"main.js", "room/page.js"}
	keep := func(name string, content []byte) {
		sum.Write(append([]byte(name), content...))
		if assets.files[name] = newAsset(name, content); path.Ext(name) == ".js" {
			scripts[name] = content
		}
	}
	// A catalog in any other of the client's folders is fetched with that folder, on demand.
	coreFolder, _ := fs.Sub(client, "text") // a valid path
	core, err := readFolder(keep, "", client, say.Common(), coreFolder)
	if err != nil {
		return nil, err
	}
	for _, id := range slices.Sorted(maps.Keys(folders)) {
		entries = append(entries, "games/"+id+"/index.js")
		text, err := readFolder(keep, "games/"+id+"/", folders[id], firstText(folders[id]))
		if err != nil {
			return nil, fmt.Errorf("the files of %s: %w", id, err)
		}
		keep("games/"+id+"/text/en.json", wire.Marshal(text))
		maps.Copy(core, namesIn(text, id))
	}
	keep("text/en.json", wire.Marshal(core))
	keep("server/text/en.json", wire.Marshal(say.Server())) // fetched at the first refusal
	if err := assets.addLanguages(translations, folders, sum); err != nil {
		return nil, err
	}
	assets.Build = fmt.Sprintf("%.5x", sum.Sum(nil))
	assets.bundled = sync.OnceValues(func() (map[string]*file, error) {
		contents, err := bundle.Scripts(scripts, "common.js", entries)
		files := map[string]*file{}
		for name, content := range contents {
			files[name] = newAsset(name, content)
		}
		styles, _ := fs.Sub(client, path.Dir(pageStyles)) // a valid path
		sheet, sheetErr := bundle.Sheet(styles, path.Base(pageStyles))
		if sheetErr == nil {
			files[pageStyles] = newAsset(pageStyles, sheet)
		}
		return files, errors.Join(err, sheetErr)
	})
	return assets, nil
}

// firstText holds the catalogs that load with a game. If it has a text folder,
// one in any other is fetched on demand.
func firstText(game fs.FS) fs.FS {
	if _, err := fs.Stat(game, "text"); err != nil {
		return game
	}
	text, _ := fs.Sub(game, "text") // a valid path
	return text
}

// pageStyles imports the style sheets of every page, and is sent with them in it.
const pageStyles = "style/page.css"

// Bundle joins the scripts now, and not at the first request for one. Its error names a mistake in them.
func (a *Assets) Bundle() error {
	_, err := a.bundled()
	return err
}

// newAsset returns nil for a type of file that is not served.
func newAsset(name string, content []byte) *file {
	if contentType, served := contentTypes[path.Ext(name)]; served {
		return newFile(contentType, content)
	}
	return nil
}

// readFolder keeps a folder's files under a prefix. It returns all the catalogs
// in texts as one, so that a page needs one request for them.
func readFolder(keep func(name string, content []byte), prefix string, folder fs.FS, texts ...fs.FS) (say.Catalog, error) {
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		keep(prefix+name, content)
		return err
	})
	if err != nil {
		return nil, err
	}
	return say.Load(texts...)
}

var nameKey = regexp.MustCompile(`^(\w+)\.(name|computer\.[^.]+\.name|option\.\w+\.short\.\w+)$`)

// namesIn picks out the names of a game, its computers and its variants. Every
// page loads them, because news and records speak of a room's earlier games.
func namesIn(text say.Catalog, id string) say.Catalog {
	names := say.Catalog{}
	for key, sentence := range text {
		if match := nameKey.FindStringSubmatch(key); match != nil && match[1] == id {
			names[key] = sentence
		}
	}
	return names
}

func (a *Assets) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	f, ext := a.files[name], path.Ext(name)
	if ext == ".js" || ext == ".map" || name == pageStyles {
		bundled, _ := a.bundled() // with a mistake there are none, and the browser names it in the source
		f = cmp.Or(bundled[name], f)
	}
	if translate := a.translated[strings.TrimSuffix(path.Base(name), ".json")]; translate != nil && ext == ".json" {
		translated, _ := translate() // the page logs the error
		f = cmp.Or(translated.downloads[path.Dir(name)], f)
	}
	if f == nil {
		writeJSON(w, http.StatusNotFound, errNoRoute)
		return
	}
	if ext == ".js" || ext == ".css" || ext == ".json" {
		dropDocumentHeaders(w.Header())
	}
	if r.PathValue("build") == a.Build {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	f.ServeHTTP(w, r)
}
