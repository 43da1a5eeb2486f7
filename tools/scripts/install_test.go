//go:build install

// Package scripts tests the ways in which parvc reaches a machine that has no checkout of it.
package scripts

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const module = "github.com/parvc/parvc"

func run(t *testing.T, dir string, environment []string, argv ...string) string {
	t.Helper()
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), environment...)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", argv, err, output)
	}
	return strings.TrimSpace(string(output))
}

func checkVerifies(t *testing.T, binary, example string) {
	t.Helper()
	if output := run(t, t.TempDir(), nil, binary, "verify", example); !strings.Contains(output, "proved Mutex") {
		t.Errorf("%s says:\n%s", binary, output)
	}
}

func TestArchive(t *testing.T) {
	dir := t.TempDir()
	name := strings.TrimPrefix(run(t, "", nil, "./dist", dir, runtime.GOOS+"/"+runtime.GOARCH), "built ")
	run(t, dir, nil, "tar", "-xzf", name+".tar.gz")
	checkVerifies(t, filepath.Join(dir, name, "parvc"), filepath.Join(dir, name, "examples", "bakery.par"))
}

// TestGoInstall installs the last commit, with git told to find the module's repository here.
func TestGoInstall(t *testing.T) {
	root, dir := run(t, "", nil, "git", "rev-parse", "--show-toplevel"), t.TempDir()
	run(t, root, nil, "go", "mod", "download")
	cache := filepath.Join(run(t, "", nil, "go", "env", "GOMODCACHE"), "cache", "download")
	run(t, dir, []string{
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + root + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
		"GIT_ALLOW_PROTOCOL=file", "GOPRIVATE=" + module, "GONOPROXY=" + module, "GOSUMDB=off", "GOPROXY=file://" + cache,
		"GOBIN=" + dir, "CGO_ENABLED=0",
	}, "go", "install", "-trimpath", module+"/cmd/parvc@"+run(t, root, nil, "git", "rev-parse", "HEAD"))
	checkVerifies(t, filepath.Join(dir, "parvc"), filepath.Join(root, "examples", "bakery.par"))
}
