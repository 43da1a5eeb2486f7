//go:build browser

package page

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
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

func visit(t *testing.T, defines map[string]string, entries ...Entry) tab {
	t.Helper()
	html, err := Render(entries, defines)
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

// click returns once the page has been drawn again.
func (b tab) click(selector string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
	b.eval("0")
}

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

// lacks checks that no text which can be seen has a phrase.
func (b tab) lacks(unwanted string) {
	b.Helper()
	if got := b.eval(`document.body.innerText`); strings.Contains(got, unwanted) {
		b.Errorf("the page shows %q in %q", unwanted, got)
	}
}

// leastContrast is that of the worst text that can be seen, by the formula of WCAG 2, with its element.
const leastContrast = `(() => {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const light = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((c) => (c / 255 <= 0.04045 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (e) => (getComputedStyle(e).backgroundColor === "rgba(0, 0, 0, 0)" ? behind(e.parentElement) : getComputedStyle(e).backgroundColor);
  const faded = (e) => e && (getComputedStyle(e).opacity < 1 || faded(e.parentElement));
  const texts = [...document.querySelectorAll("body *")].filter((e) => e.checkVisibility() && [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()));
  const ratios = texts.map((e) => {
    const a = light(getComputedStyle(e).color), b = light(behind(e));
    return [faded(e) ? 0 : Math.max(a / b, b / a), e.className + " " + e.textContent];
  });
  return ratios.sort((a, b) => a[0] - b[0])[0].join(" ");
})()`

// look checks the contrast in both colour schemes, and takes a picture of each.
func (b tab) look(name string) {
	b.Helper()
	for _, scheme := range []string{"dark", "light"} {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
		if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
			b.Fatal(err)
		}
		worst := b.eval(leastContrast)
		if ratio, _ := strconv.ParseFloat(strings.Fields(worst)[0], 64); ratio < 4.5 {
			b.Errorf("%s, %s: the contrast is %s", name, scheme, worst)
		}
		b.photograph(name + "-" + scheme)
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
