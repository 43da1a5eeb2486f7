//go:build !linux

package explore

func preferHugePages([]uint32) {}
