package explore

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// preferHugePages spares a table that is read at random most misses in the translation of addresses.
func preferHugePages(table []uint32) { advise(table, unix.MADV_HUGEPAGE) }

// discard gives back the memory of a table that is read no more, long before the collector would.
func discard(table []uint32) {
	advise(table, unix.MADV_NOHUGEPAGE)
	advise(table, unix.MADV_DONTNEED)
}

// advise concerns only the pages that lie wholly inside a large table.
func advise(table []uint32, advice int) {
	const large = 1 << 20
	start := unsafe.Pointer(unsafe.SliceData(table))    //nolint:gosec // The same memory.
	bytes := unsafe.Slice((*byte)(start), 4*len(table)) //nolint:gosec // The same memory.
	if page := unix.Getpagesize(); len(bytes) >= large {
		bytes = bytes[-uintptr(start)%uintptr(page):]
		_ = unix.Madvise(bytes[:len(bytes)/page*page], advice) // only advice
	}
}
