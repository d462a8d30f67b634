#!/bin/sh
# Install whichever of the programs that the tests drive are missing.
# With the argument `platforms`, those that `make test-platforms` needs instead.
set -eu

have() {
  for program in "$@"; do
    command -v "$program" > /dev/null && return 0
  done
  return 1
}

has_decoders() {
  find /usr/lib* -maxdepth 3 -name libgstlibav.so | grep -q .
}

from_debian() {
  have apt-get && [ "$(id -u)" = 0 ] || return 1
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" > /dev/null
}

from_conda_forge() {
  folder=$1 && shift
  have micromamba && micromamba create -q -y -p "$PWD/.tools/$folder" -c conda-forge "$@"
}

give_up() {
  echo "The tests need $1. Install it and try again." >&2
  exit 1
}

if [ "${1-}" = platforms ]; then
  have micromamba || give_up micromamba
  have wine || from_debian --no-install-recommends wine wine64 || give_up Wine
  have ld || from_debian binutils || give_up binutils
  have systemd-analyze || from_debian --no-install-recommends systemd || give_up systemd-analyze
  have .tools/linters/bin/caddy || from_conda_forge linters actionlint caddy docker-compose
  exit
fi

have chromium-headless-shell || from_debian chromium-headless-shell ||
  have chromium chromium-browser google-chrome || playwright install chromium

have /usr/lib/postgresql/*/bin/initdb initdb .tools/postgres/bin/initdb ||
  from_debian postgresql || from_conda_forge postgres postgresql || give_up "PostgreSQL, or micromamba to get it"

have nginx /usr/sbin/nginx .tools/nginx/bin/nginx ||
  from_debian nginx-light || from_conda_forge nginx nginx || give_up "nginx, or micromamba to get it"

have firefox-esr firefox || from_debian --no-install-recommends firefox-esr || give_up Firefox

# GStreamer's decoders are for the film that keeps a phone awake.
{ have WebKitWebDriver && have xvfb-run && has_decoders; } ||
  from_debian --no-install-recommends webkit2gtk-driver xvfb xauth gstreamer1.0-libav ||
  give_up "WebKitWebDriver, xvfb-run and GStreamer's libav plugin"
