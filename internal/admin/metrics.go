package admin

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"go.uber.org/zap"

	"parlor/hub"
)

const countTimeout = 5 * time.Second

var (
	roomsStored = prometheus.NewDesc("parlor_rooms", "Rooms in the journal.", nil, nil)
	roomsLoaded = prometheus.NewDesc("parlor_rooms_loaded", "Rooms in memory.", nil, nil)
	connections = prometheus.NewDesc("parlor_connections", "Open websockets.", nil, nil)
	moves       = prometheus.NewDesc("parlor_moves_total", "Moves stored, the server's own included.", nil, nil)
	failures    = prometheus.NewDesc("parlor_journal_failures_total", "Moves and new rooms that could not be stored.", nil, nil)
	drops       = prometheus.NewDesc("parlor_drops_total", "Websockets that the server gave up on.", []string{"reason"}, nil)
)

func metrics(h *hub.Hub, store *Meter, logger *zap.Logger) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collector{h, store}, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	// The other metrics matter most when the journal cannot be read.
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError, ErrorLog: zap.NewStdLog(logger)})
}

// collector does its work when scraped, and none on the way of a move.
type collector struct {
	hub   *hub.Hub
	store *Meter
}

func (collector) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{roomsStored, roomsLoaded, connections, moves, failures, drops} {
		out <- desc
	}
}

func (c collector) Collect(out chan<- prometheus.Metric) {
	status := c.hub.Status()
	out <- prometheus.MustNewConstMetric(roomsLoaded, prometheus.GaugeValue, float64(len(status.Rooms)))
	out <- prometheus.MustNewConstMetric(connections, prometheus.GaugeValue, float64(status.Connections))
	out <- prometheus.MustNewConstMetric(moves, prometheus.CounterValue, float64(c.store.moves.Load()))
	out <- prometheus.MustNewConstMetric(failures, prometheus.CounterValue, float64(c.store.failures.Load()))
	for reason, count := range status.Drops {
		out <- prometheus.MustNewConstMetric(drops, prometheus.CounterValue, float64(count), reason)
	}

	ctx, cancel := context.WithTimeout(context.Background(), countTimeout)
	defer cancel()
	if count, err := c.store.Count(ctx); err != nil {
		out <- prometheus.NewInvalidMetric(roomsStored, err)
	} else {
		out <- prometheus.MustNewConstMetric(roomsStored, prometheus.GaugeValue, float64(count))
	}
}
