//go:build !linux

package explore

func preferHugePages([]uint32) {}

func discard([]uint32) {}
