package parlortest

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"go.uber.org/goleak"
)

// buildDir holds the binary, once a test has asked for it.
var buildDir string

var build = sync.OnceValues(func() (path string, err error) {
	if buildDir, err = os.MkdirTemp("", "parlortest"); err != nil {
		return "", err
	}
	path = filepath.Join(buildDir, "gameserver")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "parlor/cmd/gameserver").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the server: %w\n%s", err, out)
	}
	return path, nil
})

// Main is a TestMain that fails on leaked goroutines and removes the binary.
func Main(m *testing.M) {
	goleak.VerifyTestMain(m, goleak.Cleanup(func(status int) {
		_ = os.RemoveAll(buildDir) // a leftover temporary folder fails no test
		os.Exit(status)
	}))
}

// Binary returns the path of the real binary.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := build()
	Check(t, err)
	return path
}

// Run runs the real binary to its end, and returns all it printed and its exit status.
func Run(t testing.TB, args ...string) (output string, status int) {
	t.Helper()
	path := Binary(t)
	ctx, cancel := context.WithTimeout(t.Context(), Patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Dir = t.TempDir()
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

// Process is the real binary, serving. It is killed when the test ends.
type Process struct {
	Site
	Addr string
	// Data is the data folder.
	Data string

	flags []string
	cmd   *exec.Cmd
	log   strings.Builder
}

// StartProcess starts the binary on a free loopback port and a new data folder.
func StartProcess(t testing.TB, flags ...string) *Process {
	t.Helper()
	p := &Process{Site: Site{t: t}, Addr: "127.0.0.1:0", Data: t.TempDir(), flags: flags}
	t.Cleanup(p.Kill)
	p.Addr = p.launch()
	p.Site = loopbackSite(t, p.Addr)
	return p
}

// Restart starts an ended process again, on the same address and data folder.
func (p *Process) Restart() {
	p.t.Helper()
	p.launch()
}

// launch returns the address that the server prints once it is listening.
func (p *Process) launch() string {
	p.t.Helper()
	cmd := exec.Command(Binary(p.t), append([]string{"-addr", p.Addr, "-data", p.Data}, p.flags...)...)
	cmd.Stderr = &p.log
	stdout, err := cmd.StdoutPipe()
	Check(p.t, err)
	Check(p.t, cmd.Start())
	p.cmd = cmd
	defer killAfter(cmd, Patience).Stop()
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if _, addr, found := strings.Cut(lines.Text(), "://"); found {
			return addr
		}
	}
	p.Kill()
	p.t.Fatalf("the server did not start:\n%s", p.Log())
	return ""
}

// Kill sends SIGKILL, and waits for the process to end.
func (p *Process) Kill() {
	if p.cmd != nil {
		p.signal(syscall.SIGKILL)
	}
}

// Terminate sends SIGTERM and returns the exit status, which is -1 if the
// process outstayed the 10 seconds that it promises.
func (p *Process) Terminate() int {
	defer killAfter(p.cmd, 10*time.Second).Stop()
	return p.signal(syscall.SIGTERM)
}

// Freeze stops a process where it is, as a stalled machine would, until thaw is called.
func Freeze(t testing.TB, pid int) (thaw func()) {
	t.Helper()
	signal := func(name string) { Check(t, exec.Command("sh", "-c", fmt.Sprintf("kill -%s %d", name, pid)).Run()) }
	signal("STOP")
	return func() { signal("CONT") }
}

// PID returns the id of the running process.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Log returns what the server has logged. The process must have ended.
func (p *Process) Log() string { return p.log.String() }

func (p *Process) signal(signal os.Signal) int {
	_ = p.cmd.Process.Signal(signal) // it may have ended already
	_ = p.cmd.Wait()                 // the status says how
	return p.cmd.ProcessState.ExitCode()
}

func killAfter(cmd *exec.Cmd, wait time.Duration) *time.Timer {
	return time.AfterFunc(wait, func() { _ = cmd.Process.Kill() })
}
