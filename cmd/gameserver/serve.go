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
	"parlor/internal/server"
)

const serverUsage = `gameserver [flags]
       gameserver tournament [flags]
       gameserver backup [-data DIR] FILE
       gameserver migrate [-data DIR] -nats URL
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
	storage := storageFlags(flags)
	settings := settingFlags(flags, &config)
	listenForOperator := operatorFlags(flags, &config)
	if err := parse(flags, args, 0, out, fromEnvironment); err != nil {
		return err
	}
	if err := settings.complete(&config); err != nil {
		return err
	}

	data, release, err := storage.open(ctx, &config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, release()) }()
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr (GAMESERVER_ADDR), such as -addr :8081", err)
	}
	if err := listenForOperator(); err != nil {
		return errors.Join(err, listener.Close())
	}

	server.Announce(out, listener.Addr(), config)
	config.Logger.Info("serving", zap.Stringer("addr", listener.Addr()), zap.String("data", data))
	defer config.Logger.Info("stopped")
	return server.Serve(ctx, listener, config)
}
