package files

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

const fileMode = 0o644

// CheckOutput reports, before any long work, why path cannot take an output. It refuses every .par
// file, because in `--html a.par b.par` the first was surely meant as an input too.
func CheckOutput(path string, inputs []string) error {
	if path == "" || path == Stdin {
		return nil
	}
	if isSource(path) {
		return fmt.Errorf("will not write to %s, which is the name of a source file", path)
	}
	output, err := os.Stat(path)
	if err != nil {
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return Failed("write", path, err)
		}
		return nil
	}
	if output.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	}
	for _, name := range inputs {
		if input, err := statInput(name); err == nil && input.Mode().IsRegular() && os.SameFile(input, output) {
			return fmt.Errorf("will not overwrite %s, which is an input", path)
		}
	}
	return nil
}

func statInput(name string) (os.FileInfo, error) {
	if name == Stdin {
		return os.Stdin.Stat()
	}
	return os.Stat(name)
}

// Emit writes data to the file at path, or to stdout if no file is named.
func Emit(path string, stdout io.Writer, data []byte) error {
	if path != "" && path != Stdin {
		return Replace(path, data)
	}
	_, err := stdout.Write(data)
	return err
}

// Replace gives the file at path new contents, all at once. A symbolic link stays one.
func Replace(path string, data []byte) error {
	if err := replace(path, data); err != nil {
		return Failed("write", path, err)
	}
	return nil
}

func replace(path string, data []byte) error {
	old, err := os.Stat(path)
	if err != nil {
		if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
			return err
		}
		return os.Chmod(path, fileMode) // it began as a private temporary file
	}
	if !old.Mode().IsRegular() {
		return os.WriteFile(path, data, fileMode) // a device or a pipe must not be renamed away
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return atomic.WriteFile(target, bytes.NewReader(data))
}

// Checked is a stream whose errors say which stream failed.
type Checked struct {
	Name string
	To   io.Writer
	err  error
}

// Err is the error of the latest write that failed.
func (c *Checked) Err() error { return c.err }

func (c *Checked) Write(data []byte) (int, error) {
	n, err := c.To.Write(data)
	if err != nil {
		c.err = Failed("write to", c.Name, err)
		return n, c.err
	}
	return n, nil
}
