//go:build browser

package page

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "a folder in which to keep pictures of the pages")

// A tab is a page open in headless Chromium.
type tab struct {
	*testing.T
	ctx context.Context
}

// watchErrors runs before the page's own script, so that no exception goes unseen.
const watchErrors = `<script>var errors = []; addEventListener("error", (e) => errors.push(e.message));
addEventListener("securitypolicyviolation", (e) => errors.push(e.blockedURI));</script>`

func open(t *testing.T, entries ...Entry) tab {
	t.Helper()
	html, err := Render(entries)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, []byte(strings.Replace(string(html), "<title>", watchErrors+"<title>", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	b := tab{t, startChromium(t)}
	b.do(chromedp.EmulateViewport(1440, 860), chromedp.Navigate("file://"+path))
	t.Cleanup(func() { b.expect(`errors.join()`, "") })
	return b
}

func startChromium(t *testing.T) context.Context {
	options := []chromedp.ExecAllocatorOption{
		chromedp.Headless, chromedp.DisableGPU, chromedp.NoFirstRun,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-sync", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not start as root with its sandbox
		chromedp.WSURLReadTimeout(time.Minute),
	}
	ctx, stopClock := context.WithTimeout(context.Background(), 2*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); stopBrowser(); stopClock() })
	return ctx
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func (b tab) press(key string) { b.Helper(); b.do(chromedp.KeyEvent(key)) }

func (b tab) click(selector string) { b.Helper(); b.do(chromedp.Click(chromedp.CSS(selector))) }

// eval gives a JavaScript expression as a string, once the page has been drawn again.
func (b tab) eval(expression string) string {
	b.Helper()
	settled := `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))).then(() => String(` + expression + `))`
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](settled, chromedp.EvalAwaitPromise))
	if err != nil {
		b.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (b tab) expect(expression, want string) {
	b.Helper()
	if got := b.eval(expression); got != want {
		b.Errorf("%s is %q, want %q", expression, got, want)
	}
}

// shows checks the text of all the elements that a selector finds.
func (b tab) shows(selector, want string) {
	b.Helper()
	if got := b.eval(`[...document.querySelectorAll('` + selector + `')].map((e) => e.textContent).join("\n")`); !strings.Contains(got, want) {
		b.Errorf("%s shows %q, and not %q", selector, got, want)
	}
}

func (b tab) photograph(name string) {
	b.Helper()
	if *screenshots == "" {
		return
	}
	b.eval("0")
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o600)
	}
	if err != nil {
		b.Fatal(err)
	}
}
