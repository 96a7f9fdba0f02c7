# Needs Docker Engine 25 and Compose 2.24. Settings go in .env beside this file, with single
# quotes around any value that holds a $. See docs/deploy.md.
name: tortuga

x-tortuga: &tortuga
  build: .
  restart: unless-stopped
  init: true
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://tortuga@postgres:5432/tortuga
    PGPASSWORD: ${POSTGRES_PASSWORD:-tortuga} # Outside the URL, where it needs no escaping.
    CELERY_BROKER_URL: redis://redis:6379/0
    TORTUGA_BASE_URL: ${TORTUGA_BASE_URL:-http://localhost:8000}
    TORTUGA_DATA_DIR: /data
  volumes:
    - data:/data

x-check: &check
  interval: 30s
  timeout: 20s
  retries: 3
  start_period: 60s
  start_interval: 2s

services:
  web:
    <<: *tortuga
    command: [tortuga, serve, --host, 0.0.0.0, --port, "8000"] # It migrates first.
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      <<: *check
      # Not /healthz: that needs the sweep, whose worker waits for this service.
      test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 8000), 5)"]

  worker:
    <<: *tortuga
    command: [celery, -A, tortuga_site, worker, --concurrency, "4"]
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      <<: *check
      test: [CMD, celery, -A, tortuga_site, inspect, ping, --timeout, "5"]

  beat:
    <<: *tortuga
    command: [celery, -A, tortuga_site, beat]
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      <<: *check
      # The sweep is alive only while beat ticks.
      test:
        - CMD
        - python
        - -c
        - "import urllib.request as r; r.urlopen(r.Request('http://web:8000/healthz', headers={'Host': 'localhost'}), timeout=5)"

  postgres:
    image: postgres:16.6-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: tortuga
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tortuga}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *check
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, tortuga]

  redis:
    image: redis:7.2.7-bookworm
    restart: unless-stopped
    command: [redis-server, --save, ""] # It holds nothing that the database does not.
    healthcheck:
      <<: *check
      test: [CMD, redis-cli, ping]

  # --profile https: gets and renews a certificate for TORTUGA_BASE_URL.
  proxy:
    image: caddy:2.9.1
    profiles: [https]
    restart: unless-stopped
    environment:
      TORTUGA_BASE_URL: ${TORTUGA_BASE_URL:-https://localhost}
      TORTUGA_UPSTREAM: web:8000
    command:
      - sh
      - -c
      # Only the scheme and the host: after a trailing slash, Caddy would serve just the home page.
      - TORTUGA_SITE=$$(echo $$TORTUGA_BASE_URL | cut -d/ -f1-3) exec caddy run --config /etc/caddy/Caddyfile
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      web: { condition: service_healthy }

  # --profile try, with EMAIL_URL=smtp://mail:1025: all mail lands at http://localhost:8025.
  mail:
    image: axllent/mailpit:v1.21.8
    profiles: [try]
    ports:
      - 127.0.0.1:8025:8025

volumes:
  data:
  postgres:
  certificates:
