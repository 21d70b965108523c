package main

import (
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/peterbourgon/ff/v3"
)

// fromEnvironment lets GAMESERVER_NAME set the flag -name.
var fromEnvironment = ff.WithEnvVarPrefix("GAMESERVER")

// parse reads flags followed by exactly the given number of operands. The
// flag set's name is its usage text, which -h prints to out.
func parse(flags *flag.FlagSet, args []string, operands int, out io.Writer, options ...ff.Option) error {
	flags.SetOutput(io.Discard)
	switch err := ff.Parse(flags, args, options...); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprintf(out, "Usage: %s\n", flags.Name())
		flags.SetOutput(out)
		flags.PrintDefaults()
		return flag.ErrHelp
	case err != nil:
		return usageError{fmt.Errorf("%w; -h lists the flags", err)}
	case flags.NArg() > operands:
		return usageError{fmt.Errorf("unexpected argument %q; a value with spaces needs quotes, and -h shows the usage", flags.Arg(operands))}
	case flags.NArg() < operands:
		return usageError{fmt.Errorf("usage: %s", flags.Name())}
	}
	return nil
}
