"""Prometheus metrics, on a port of their own so that they are never public by accident."""

from collections.abc import Iterator

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from parlour.server.site import Site


class SiteCollector(Collector):
    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterator[Metric]:
        site, counts = self._site, self._site.hub.writer.counts
        yield GaugeMetricFamily("parlour_rooms", "Rooms in memory", len(site.hub.runners))
        yield GaugeMetricFamily("parlour_sockets", "Open WebSockets", len(site.sockets))
        space = site.hub.space
        yield GaugeMetricFamily("parlour_memory_bytes", "Rooms and decks held", space.memory.used)
        yield GaugeMetricFamily("parlour_disk_bytes", "Rooms and decks stored", space.disk.used)
        yield CounterMetricFamily("parlour_room_saves", "Rooms written", counts.saves)
        yield CounterMetricFamily("parlour_commits", "Batches committed", counts.batches)
        yield CounterMetricFamily("parlour_store_failures", "Failed store calls", counts.failures)
        responses = CounterMetricFamily("parlour_responses", "HTTP responses", labels=["status"])
        for status, count in sorted(site.responses.items()):
            responses.add_metric([str(status)], count)
        yield responses


def make_metrics_app(site: Site) -> web.Application:
    registry = CollectorRegistry()
    registry.register(SiteCollector(site))
    ProcessCollector(registry=registry)
    app = web.Application()
    app.router.add_get("/metrics", make_aiohttp_handler(registry))
    return app
