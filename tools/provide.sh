#!/bin/sh
# Install whichever of the programs that the tests drive are missing: Chromium, PostgreSQL, nginx.
set -eu

have() {
  for program in "$@"; do
    command -v "$program" > /dev/null && return 0
  done
  return 1
}

from_debian() {
  have apt-get && [ "$(id -u)" = 0 ] || return 1
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" > /dev/null
}

from_conda_forge() {
  have micromamba && micromamba create -q -y -p "$PWD/.tools/$2" -c conda-forge "$1"
}

give_up() {
  echo "The tests need $1. Install it, or micromamba so that they can, and run make test again." >&2
  exit 1
}

have chromium chromium-browser google-chrome || from_debian chromium || playwright install chromium

have /usr/lib/postgresql/*/bin/initdb initdb .tools/postgres/bin/initdb ||
  from_debian postgresql || from_conda_forge postgresql postgres || give_up PostgreSQL

have nginx /usr/sbin/nginx .tools/nginx/bin/nginx ||
  from_debian nginx-light || from_conda_forge nginx nginx || give_up nginx
