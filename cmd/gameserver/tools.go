package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"

	"parlor/internal/server"
	"parlor/internal/verify"
)

func runVerify(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("gameserver verify URL|FILE", flag.ContinueOnError)
	if err := parse(flags, args, 1, out); err != nil {
		return err
	}
	return verify.Run(ctx, flags.Arg(0), out)
}

func runHealthcheck(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("gameserver healthcheck [flags]", flag.ContinueOnError)
	addr := addrFlag(flags)
	if err := parse(flags, args, 0, out, fromEnvironment); err != nil {
		return err
	}
	return server.CheckHealth(ctx, *addr)
}

// version is set by the linker, in releases and images.
var version string

func runVersion(_ context.Context, args []string, out io.Writer) error {
	if err := parse(flag.NewFlagSet("gameserver version", flag.ContinueOnError), args, 0, out); err != nil {
		return err
	}
	var module string
	if info, ok := debug.ReadBuildInfo(); ok {
		module = info.Main.Version
	}
	_, err := fmt.Fprintln(out, "gameserver", cmp.Or(version, module, "(devel)"), runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH)
	return err
}
