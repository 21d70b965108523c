// Command gameserver runs a Parlor server, and the tools that go with one.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

// A command runs with the arguments that follow its name.
type command func(ctx context.Context, args []string, out io.Writer) error

var subcommands = map[string]command{
	"tournament":  runTournament,
	"verify":      runVerify,
	"backup":      runBackup,
	"migrate":     runMigrate,
	"healthcheck": runHealthcheck,
	"version":     runVersion,
}

// usageError is a mistake in the command line, as opposed to a failure.
type usageError struct{ error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return
	}
	fmt.Fprintln(os.Stderr, "gameserver:", err)
	if _, misused := errors.AsType[usageError](err); misused {
		os.Exit(2)
	}
	os.Exit(1)
}

func run(ctx context.Context, args []string, out io.Writer) error {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return runServer(ctx, args, out)
	}
	if args[0] == "help" {
		return runServer(ctx, []string{"-h"}, out)
	}
	if subcommand := subcommands[args[0]]; subcommand != nil {
		return subcommand(ctx, args[1:], out)
	}
	return usageError{fmt.Errorf("there is no command %q; the commands are %s",
		args[0], strings.Join(slices.Sorted(maps.Keys(subcommands)), ", "))}
}
