# The API, two workers, PostgreSQL and Redis. The three secrets have no defaults; see docs/operations.md.
x-goldkey: &goldkey
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  environment:
    DATABASE_URL: postgres://goldkey:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, in letters and digits}@postgres/goldkey
    REDIS_URL: redis://:${REDIS_PASSWORD:?Set REDIS_PASSWORD, in letters and digits}@redis
    GOLDKEY_ADMIN_KEY: ${GOLDKEY_ADMIN_KEY:?Set GOLDKEY_ADMIN_KEY}
  volumes:
    - files:/data
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  api:
    <<: *goldkey
    command: [serve, --role, api]
    ports:
      - 127.0.0.1:3000:3000

  worker:
    <<: *goldkey
    command: [worker, --health]
    deploy:
      replicas: 2

  postgres:
    image: postgres:19
    restart: unless-stopped
    command: [postgres, -c, shared_buffers=512MB, -c, max_wal_size=4GB, -c, max_connections=200]
    shm_size: 1gb
    environment:
      POSTGRES_USER: goldkey
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=goldkey]
      interval: 5s
      retries: 20

  # Redis only wakes the workers, so it needs no volume.
  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --requirepass, '${REDIS_PASSWORD:?}', --save, '']
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      retries: 20

volumes:
  files:
  postgres:
