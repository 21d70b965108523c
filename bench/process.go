package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"parlor/internal/load"
)

// The servers that are measured.
const (
	colyseus = "Colyseus"
	inMemory = "Parlor, memory"
	onSQLite = "Parlor, SQLite"
)

// process is a freshly started server, pinned to its core.
type process struct {
	load.Server
	command *exec.Cmd
	data    string
}

func start(ctx context.Context, server string) (_ *process, err error) {
	p := &process{}
	// Beside the binary, because a temporary folder may be in memory and sync for free.
	if p.data, err = os.MkdirTemp(filepath.Dir(*binary), "data"); err != nil {
		return nil, err
	}
	parlor := []string{*binary, "-addr", "127.0.0.1:0", "-no-limits", "-data"}
	program := map[string][]string{
		colyseus: {"node", "bench/colyseus.js"},
		inMemory: append(parlor, ":memory:"),
		onSQLite: append(parlor, p.data),
	}[server]
	p.command = exec.CommandContext(ctx, "taskset", append([]string{"-c", *core}, program...)...)
	p.command.Env = append(os.Environ(), "NODE_ENV=production")
	output, err := p.command.StdoutPipe()
	if err == nil {
		err = p.command.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(p.data))
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if url := regexp.MustCompile(`http://\S+`).FindString(lines.Text()); url != "" {
			if p.Server = (load.Parlor{url}); server == colyseus {
				p.Server = load.Colyseus(url)
			}
			return p, nil
		}
	}
	return nil, errors.Join(fmt.Errorf("%s did not start", program), p.stop())
}

func (p *process) stop() error {
	_ = p.command.Process.Kill() // it may have ended already
	_ = p.command.Wait()         // which reports the kill
	return os.RemoveAll(p.data)
}

// cpu is the time that all the server's threads have run, in the kernel too.
func (p *process) cpu() time.Duration {
	var total time.Duration
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.command.Process.Pid)) // a valid pattern
	for _, thread := range threads {
		total += time.Duration(procField(thread, 0))
	}
	return total
}

// residentKiB is the server's resident memory.
func (p *process) residentKiB() float64 {
	return float64(procField(fmt.Sprintf("/proc/%d/statm", p.command.Process.Pid), 1)) * float64(os.Getpagesize()) / 1024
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
