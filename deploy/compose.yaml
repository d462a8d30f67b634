# Parlour behind Caddy, which gets its own certificate:
#   DOMAIN=games.example.org docker compose -f deploy/compose.yaml up -d
name: parlour

services:
  parlour:
    build: ..
    init: true
    restart: unless-stopped
    environment:
      PARLOUR_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name that points at this machine}/
      # No port of Parlour's is published, so only this file's services can reach it.
      PARLOUR_TRUSTED_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    ulimits:
      nofile: 65536
    volumes:
      - rooms:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  rooms:
  certificates:
