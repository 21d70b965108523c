package web_test

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	browser "parlor/client/web"
	"parlor/internal/parlortest"
	"parlor/internal/web"
)

func folder(contents map[string]string) fs.FS {
	files := fstest.MapFS{}
	for name, content := range contents {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return files
}

// speaking returns a way to fetch from a site with these translations, and with a game that has its own German.
func speaking(t *testing.T, logger *zap.Logger, translations map[string]string) func(path string, header ...string) *httptest.ResponseRecorder {
	t.Helper()
	pig := folder(map[string]string{"text/en.json": `{"pig.name":"Pig","pig.roll":"Roll"}`, "text/de.json": `{"pig.name":"Schwein"}`})
	assets, err := web.LoadAssets(browser.Files, folder(translations), map[string]fs.FS{"pig": pig})
	parlortest.Check(t, err)
	handler := web.Handler(web.Config{Assets: assets, Logger: logger})
	return func(path string, header ...string) *httptest.ResponseRecorder {
		request, response := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil), httptest.NewRecorder()
		for i := 0; i < len(header); i += 2 {
			request.Header.Set(header[i], header[i+1])
		}
		handler.ServeHTTP(response, request)
		return response
	}
}

func TestThePageComesInThePickedLanguageOrElseTheBrowsers(t *testing.T) {
	get := speaking(t, zap.NewNop(), map[string]string{
		"ar.json": "{}", "de.json": "{}", "es.json": "{}", "pt.json": "{}", "pt-PT.json": "{}", "ru.json": "{}", "zh.json": "{}",
	})
	for _, tc := range []struct{ path, picked, accepted, want string }{
		{want: `"en" dir="ltr"`},
		{accepted: "ar-EG", want: `"ar" dir="rtl"`},
		{accepted: "pt-BR", want: `"pt"`},
		{accepted: "pt-AO", want: `"pt-PT"`},
		{accepted: "es-419,en;q=0.9", want: `"es"`},
		{accepted: "zh-CN", want: `"zh"`},
		{accepted: "zh-TW,en;q=0.8", want: `"zh"`},
		{accepted: "en-GB,de;q=0.9", want: `"en"`},
		{accepted: "en;q=0.2, fi, DE-ch;q=0.7", want: `"de"`},
		{accepted: "de;q=0", want: `"en"`},
		{accepted: "kk", want: `"en"`},
		{accepted: "*", want: `"en"`},
		{accepted: ";;q=<", want: `"en"`},
		{picked: "ru", accepted: "de", want: `"ru"`},
		{picked: "en", accepted: "de", want: `"en"`},
		{picked: "xx", accepted: "de", want: `"de"`},
		{path: "?lang=es", picked: "ru", want: `"es"`},
		{path: "?lang=../en", picked: "ru", want: `"ru"`},
	} {
		page := get("/"+tc.path, "Accept-Language", tc.accepted, "Cookie", "parlor_language="+tc.picked)
		if !strings.Contains(page.Body.String(), "<html lang="+tc.want) {
			t.Errorf("%+v got %.60q", tc, page.Body)
		}
		if vary := page.Header().Get("Vary"); vary != "Accept-Language, Cookie" {
			t.Errorf("%+v varies by %q", tc, vary)
		}
		if renewed := page.Header().Get("Set-Cookie") != ""; renewed != (tc.want == `"`+tc.picked+`"`) {
			t.Errorf("%+v set the cookie: %t", tc, renewed)
		}
	}
}

func TestALanguagesOneFileIsCutIntoTheEnglishDownloads(t *testing.T) {
	get := speaking(t, zap.NewNop(), map[string]string{
		"de.json": `{"menu.title":"Menü","lobby.join":"Beitreten","refusal.paused":"Pausiert","page.no_script":"Ohne JavaScript geht es nicht."}`,
		"fr.json": "{}",
	})
	for _, tc := range []struct{ path, has, lacks string }{
		{"/?lang=de", "Ohne JavaScript", "needs JavaScript"},
		{"/?lang=de", "This browser is too old", "Menü"},
		{"/assets/1/text/de.json", `"menu.title":"Menü"`, "Beitreten"},
		{"/assets/1/text/de.json", `"menu.sound":"Sound"`, "Pausiert"},
		{"/assets/1/text/de.json", `"pig.name":"Schwein"`, "pig.roll"},
		{"/assets/1/lobby/text/de.json", "Beitreten", "Menü"},
		{"/assets/1/server/text/de.json", "Pausiert", "Menü"},
		{"/assets/1/games/pig/text/de.json", `{"pig.name":"Schwein","pig.roll":"Roll"}`, "Menü"},
		{"/assets/1/games/pig/text/fr.json", `{"pig.name":"Pig","pig.roll":"Roll"}`, "Schwein"},
		{"/assets/1/text/en.json", `"menu.title":"Menu"`, "Menü"},
		{"/assets/1/text/it.json", "not_found", "Menu"},
	} {
		if body := get(tc.path).Body.String(); !strings.Contains(body, tc.has) || strings.Contains(body, tc.lacks) {
			t.Errorf("%s should have %q and not %q: %.200s", tc.path, tc.has, tc.lacks, body)
		}
	}
}

func TestCorrectingATranslationChangesTheBuild(t *testing.T) {
	build := func(german string) string {
		assets, err := web.LoadAssets(browser.Files, folder(map[string]string{"de.json": german}), nil)
		parlortest.Check(t, err)
		return assets.Build
	}
	if build(`{"menu.title":"Menu"}`) == build(`{"menu.title":"Menü"}`) {
		t.Error("browsers would keep the old sentence")
	}
}

func TestATranslationThatCannotBeReadIsNamed(t *testing.T) {
	core, logs := observer.New(zap.ErrorLevel)
	get := speaking(t, zap.New(core), map[string]string{"de.json": "{\n,}"})
	if page := get("/?lang=de").Body.String(); !strings.Contains(page, "needs JavaScript") || logs.Len() != 1 {
		t.Fatalf("logged %v, and served %s", logs.All(), page)
	}
	if said, _ := logs.All()[0].ContextMap()["error"].(string); !strings.Contains(said, "de.json, line 2") {
		t.Errorf("logged %q", said)
	}

	pig := map[string]fs.FS{"pig": folder(map[string]string{"text/de.json": "[]"})}
	for name, says := range map[string]string{"de.json": "games/pig/text/de.json must be", "pt_BR.json": "pt_BR.json must be named by a language tag"} {
		if _, err := web.LoadAssets(browser.Files, folder(map[string]string{name: "{}"}), pig); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}
