"""The files that nothing here can run are at least read by their own linters."""

import json
import os
import sys

import pytest

from tests.platforms.steps import ROOT, run

LINTERS = ROOT / ".tools/linters/bin"
SETTINGS = os.environ | {"DOMAIN": "games.example.org", "DATABASE_PASSWORD": "sesame"}


def test_the_dockerfile():
    assert run("hadolint", ROOT / "Dockerfile") == ""


@pytest.mark.parametrize("more", [[], ["-f", "compose.postgres.yaml"]])
def test_the_compose_files(more):
    command = [LINTERS / "docker-compose", "-f", "compose.yaml", *more, "config", "--format=json"]
    services = json.loads(run(*command, cwd=ROOT / "deploy", env=SETTINGS))["services"]
    assert ("postgres" in services) == bool(more)
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]


def test_the_caddyfile():
    assert "parlour:8000" in run(LINTERS / "caddy", "adapt", cwd=ROOT / "deploy", env=SETTINGS)


def test_the_unit(tmp_path):
    unit = (ROOT / "deploy/parlour.service").read_text().replace("/opt/parlour", sys.prefix)
    (tmp_path / "parlour.service").write_text(unit)
    verify = "systemd-analyze verify --recursive-errors=no ./parlour.service 2>&1"
    assert run(verify, shell=True, cwd=tmp_path) == ""


def test_the_workflow():
    assert run(LINTERS / "actionlint", ROOT / ".github/workflows/release.yml") == ""
