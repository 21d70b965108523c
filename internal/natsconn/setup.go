package natsconn

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// format is the layout of all that Parlor keeps in NATS. Every later release must read it.
	format    = "1"
	formatKey = "parlor.format"
	// setupTimeout lets nodes that have just started elect their leaders.
	setupTimeout = 45 * time.Second
)

// Stream returns a stream, and makes it if there is none.
func (c *Conn) Stream(ctx context.Context, config jetstream.StreamConfig) (*Stream, error) {
	config.Replicas, config.Metadata, config.AllowDirect = c.replicas(), map[string]string{formatKey: format}, true
	return c.ensure(ctx, config.Name, func(ctx context.Context) error {
		_, err := c.js.CreateStream(ctx, config)
		return err
	})
}

// Bucket returns the stream under a key-value bucket, and makes the bucket if
// there is none. Its keys last for ttl, or with zero for ever.
func (c *Conn) Bucket(ctx context.Context, name string, ttl time.Duration) (*Stream, error) {
	config := jetstream.KeyValueConfig{Bucket: name, TTL: ttl, Replicas: c.replicas(), Metadata: map[string]string{formatKey: format}}
	stream, err := c.ensure(ctx, "KV_"+name, func(ctx context.Context) error {
		_, err := c.js.CreateKeyValue(ctx, config)
		return err
	})
	if err == nil {
		stream.prefix = "$KV." + name + "."
	}
	return stream, err
}

func (c *Conn) replicas() int {
	if c.ConnectedClusterName() == "" {
		return 1
	}
	return 3
}

// ensure leaves a stream that exists as it is, so that an operator's changes last.
func (c *Conn) ensure(ctx context.Context, name string, create func(context.Context) error) (*Stream, error) {
	for giveUp := time.Now().Add(setupTimeout); ; {
		stream, err := c.js.Stream(ctx, name)
		if errors.Is(err, jetstream.ErrStreamNotFound) {
			if err = create(ctx); err == nil {
				continue
			}
		}
		switch {
		case err == nil && stream.CachedInfo().Config.Metadata[formatKey] != format:
			return nil, fmt.Errorf("the stream %s has format %q, and this server reads %s; upgrade the server",
				name, stream.CachedInfo().Config.Metadata[formatKey], format)
		case err == nil:
			return &Stream{conn: c, name: name, api: stream}, nil
		case c.replicas() == 1 && errors.Is(err, nats.ErrNoResponders),
			errors.Is(err, jetstream.ErrJetStreamNotEnabled), errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount):
			return nil, errors.New("JetStream is off; start NATS with -js, or enable it for this account")
		case time.Now().After(giveUp):
			return nil, fmt.Errorf("the stream %s is not ready, and a NATS cluster needs at least three nodes: %w", name, err)
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(100 * time.Millisecond):
		}
	}
}
