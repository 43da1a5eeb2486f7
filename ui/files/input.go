// Package files finds the inputs that a command line names, and writes outputs so that a failure
// leaves either the old file or the whole new one, and an input is never lost to a slip of the hand.
package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Stdin is the argument that stands for standard input or output.
const Stdin = "-"

const extension = ".par"

// Find turns arguments into the paths of files. A folder stands for the .par files under it, in
// alphabetical order and without those in hidden folders.
func Find(arguments []string) ([]string, error) {
	var paths []string
	for _, argument := range arguments {
		if argument == Stdin {
			paths = append(paths, Stdin)
			continue
		}
		info, err := os.Stat(argument)
		if err != nil {
			return nil, Failed("read", argument, err)
		}
		found := []string{argument}
		if info.IsDir() {
			if found, err = under(argument); err != nil {
				return nil, err
			}
		}
		paths = append(paths, found...)
	}
	return paths, nil
}

func under(folder string) (paths []string, err error) {
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(folder, name)
		switch {
		case err != nil:
			return Failed("read", path, err)
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !entry.IsDir() && isSource(name):
			paths = append(paths, path)
		}
		return nil
	})
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("there is no %s file under %s", extension, folder)
	}
	return paths, err
}

func isSource(path string) bool { return strings.EqualFold(filepath.Ext(path), extension) }

// Failed words an error of the file system with the user's path, not the system call's.
func Failed(verb, path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
