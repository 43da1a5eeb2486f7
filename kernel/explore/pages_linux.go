package explore

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// preferHugePages spares a table that is read at random most misses in the translation of addresses.
func preferHugePages(table []uint32) {
	const huge = 2 << 20
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(table))), 4*len(table)) //nolint:gosec // The same memory.
	if len(bytes) >= huge {
		_ = unix.Madvise(bytes, unix.MADV_HUGEPAGE) // only advice
	}
}
