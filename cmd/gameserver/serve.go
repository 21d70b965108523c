package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"

	"go.uber.org/zap"

	"parlor/internal/game"
	"parlor/internal/game/craps"
	"parlor/internal/game/dilemma"
	"parlor/internal/game/dilemma/strategy"
	"parlor/internal/game/league"
	"parlor/internal/journal"
	"parlor/internal/journal/memory"
	"parlor/internal/journal/sqlite"
	"parlor/internal/server"
)

const serverUsage = `gameserver [flags]
       gameserver tournament [flags]
       gameserver backup [-data DIR] FILE
       gameserver verify URL|FILE
       gameserver healthcheck | version

Each flag is also an environment variable: -addr is GAMESERVER_ADDR.
`

func runServer(ctx context.Context, args []string, out io.Writer) (err error) {
	config := server.Config{Kinds: game.Kinds{craps.Kind(), dilemma.Kind(), league.Kind()}, Random: game.CryptoRandom{}}
	for _, s := range strategy.All() {
		config.Strategies = append(config.Strategies, s.Strategy)
	}
	flags := flag.NewFlagSet(serverUsage, flag.ContinueOnError)
	addr := addrFlag(flags)
	data := flags.String("data", "./data", "`folder` for the database, or :memory: to keep nothing")
	settings := settingFlags(flags, &config)
	listenForOperator := operatorFlags(flags, &config)
	if err := parse(flags, args, 0, out, fromEnvironment); err != nil {
		return err
	}
	if err := settings.complete(&config); err != nil {
		return err
	}

	// A signal during start-up is a request to stop, not a failure to open.
	if config.Store, err = openStore(context.WithoutCancel(ctx), *data); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, config.Store.Close()) }()
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr (GAMESERVER_ADDR), such as -addr :8081", err)
	}
	if err := listenForOperator(); err != nil {
		return errors.Join(err, listener.Close())
	}

	server.Announce(out, listener.Addr(), config)
	config.Logger.Info("serving", zap.Stringer("addr", listener.Addr()), zap.String("data", *data))
	defer config.Logger.Info("stopped")
	return server.Serve(ctx, listener, config)
}

func openStore(ctx context.Context, data string) (journal.Store, error) {
	if data == ":memory:" {
		return memory.New(), nil
	}
	if err := server.CheckDataFolder(data); err != nil {
		return nil, err
	}
	return sqlite.Open(ctx, data)
}
