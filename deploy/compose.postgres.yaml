# Keeps the rooms in PostgreSQL. Set DATABASE_PASSWORD, and add: -f deploy/compose.postgres.yaml
services:
  parlour:
    environment:
      PARLOUR_STORE: postgresql://parlour@postgres/parlour
      PGPASSWORD: ${DATABASE_PASSWORD:?Set DATABASE_PASSWORD}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlour]
      interval: 5s
      retries: 12
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  database:
