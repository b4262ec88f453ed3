# Needs Docker Compose 2.24 or later. Copy .env.example to .env and fill in the three passwords, then:
#   docker compose up --detach --build --scale card-worker=8
#   docker compose run --rm zamer enqueue list.txt     (list.txt lies in infra/files)
name: zamer

x-service: &service
  restart: unless-stopped
  init: true
  logging:
    driver: local

x-settings: &settings
  DATABASE_URL: postgres://zamer@postgres:5432/zamer
  # Kept out of the address, where some characters would need escaping.
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  REDIS_URL: redis://:${REDIS_PASSWORD:-}@redis:6379
  METRICS_HOST: 0.0.0.0
  METRICS_PORT: 9464
  # In .env this would name a program of the host.
  BROWSER_PATH: ''

x-zamer: &zamer
  <<: *service
  build: { context: ., dockerfile: infra/Dockerfile, target: core }
  env_file:
    - { path: .env, required: false }
  environment: *settings
  volumes:
    - ${ZAMER_FILES:-./infra/files}:/files:ro
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  # On Linux the name of the host itself, where a local LLM may listen.
  extra_hosts: ['host.docker.internal:host-gateway']
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # Must exceed SHUTDOWN_GRACE_MS by ten seconds.
  stop_grace_period: ${STOP_GRACE_PERIOD:-20s}
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:9464/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 15s
    timeout: 10s
    start_period: 30s

x-browsing: &browsing
  <<: *zamer
  build: { context: ., dockerfile: infra/Dockerfile, target: browser }
  shm_size: 1gb

services:
  postgres:
    <<: *service
    image: postgres:17-bookworm
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: zamer
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8
    volumes:
      - postgres:/var/lib/postgresql/data
    shm_size: 256mb
    stop_grace_period: 60s
    healthcheck:
      # Over TCP, since the server that runs during the first set-up answers on the socket alone.
      test: [CMD, pg_isready, --quiet, --host=127.0.0.1, --username=zamer]
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7-bookworm
    command: [redis-server, /etc/redis.conf]
    configs:
      - { source: redis, target: /etc/redis.conf }
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:-}
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 60s

  catalog-worker:
    <<: *browsing
    entrypoint: [node, /opt/zamer/dist/catalog-worker.js]

  card-worker:
    <<: *browsing
    entrypoint: [node, /opt/zamer/dist/card-worker.js]

  validation-worker:
    <<: *zamer
    entrypoint: [node, /opt/zamer/dist/validation-worker.js]

  proxy-worker:
    <<: *zamer
    entrypoint: [node, /opt/zamer/dist/proxy-worker.js]

  dashboard:
    <<: *zamer
    command: [dashboard]
    environment:
      <<: *settings
      DASHBOARD_HOST: 0.0.0.0
      DASHBOARD_PORT: ${DASHBOARD_PORT:-3000}
      DASHBOARD_PASSWORD: ${DASHBOARD_PASSWORD:?Set DASHBOARD_PASSWORD in .env}
    ports:
      - 127.0.0.1:${DASHBOARD_PORT:-3000}:${DASHBOARD_PORT:-3000}

  # One command at a time, by `docker compose run`. It writes reports as the owner of the files folder.
  zamer:
    <<: *browsing
    profiles: [tools]
    restart: 'no'
    user: ${ZAMER_USER:-node}
    environment:
      <<: *settings
      METRICS_PORT: 0
      HOME: /tmp
    volumes:
      - ${ZAMER_FILES:-./infra/files}:/files
    healthcheck:
      disable: true

configs:
  redis:
    content: |
      requirepass "${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}"
      appendonly yes
      save ""
      maxmemory-policy noeviction

volumes:
  postgres:
  redis:
