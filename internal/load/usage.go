package load

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// Usage is the ids of processes whose cost is counted together. It needs Linux.
type Usage []int

// CPU is the time that all their threads have run, in the kernel too.
func (u Usage) CPU() (total time.Duration) {
	for _, pid := range u {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid)) // a valid pattern
		for _, thread := range threads {
			total += time.Duration(procField(thread, 0))
		}
	}
	return total
}

// ResidentKiB is their resident memory.
func (u Usage) ResidentKiB() float64 {
	var pages int64
	for _, pid := range u {
		pages += procField(fmt.Sprintf("/proc/%d/statm", pid), 1)
	}
	return float64(pages) * float64(os.Getpagesize()) / 1024
}

// procField returns 0 for a thread that has ended.
func procField(path string, index int) int64 {
	text, _ := os.ReadFile(path)
	fields := strings.Fields(string(text))
	if index >= len(fields) {
		return 0
	}
	value, _ := strconv.ParseInt(fields[index], 10, 64)
	return value
}
