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
	load.Usage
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
	p.Usage = load.Usage{p.command.Process.Pid}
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
