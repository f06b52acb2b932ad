# docker compose up --build --detach, then open http://localhost:8000. See docs/operating.md.
name: provenance

x-part: &part
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 20s
  networks: [store]
  depends_on:
    redis: {condition: service_healthy}
  logging: &logging
    driver: json-file
    options: {max-size: 20m, max-file: "5"}
  environment: &environment
    PROVENANCE_REDIS_URL: redis://redis:6379
    PROVENANCE_LOG_LEVEL: ${PROVENANCE_LOG_LEVEL:-info}

x-check: &check
  interval: 30s
  timeout: 10s
  retries: 3
  start_period: 30s

services:
  redis:
    image: redis:7.2-alpine
    user: redis
    command:
      [redis-server, --port, "6379", --dir, /data, --appendonly, "yes", --appendfsync, always,
       --save, "", --maxmemory, "${REDIS_MAXMEMORY:-1gb}", --maxmemory-policy, noeviction]
    restart: unless-stopped
    volumes: ["games:/data"]
    networks: [store]
    logging: *logging
    healthcheck:
      <<: *check
      test: [CMD-SHELL, "redis-cli -p 6379 ping | grep -q PONG"]
      interval: 5s
      start_period: 5m  # It answers only once it has loaded every game.

  api:
    <<: *part
    command: [provenance, api, --host, 0.0.0.0, --port, "8000"]
    deploy: {replicas: 2}
    networks: [store, front]
    environment:
      <<: *environment
      # Docker's private ranges. No port of the API is published, so only the proxy calls from them.
      PROVENANCE_TRUSTED_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
      PROVENANCE_OPERATOR_KEY: ${PROVENANCE_OPERATOR_KEY:-}
      PROVENANCE_RATE_LIMIT: ${PROVENANCE_RATE_LIMIT:-}
      PROVENANCE_WEBHOOK_HOST: ${PROVENANCE_WEBHOOK_HOST:-}
    healthcheck:
      <<: *check
      test: [CMD, python, -c, "import httpx; httpx.get('http://127.0.0.1:8000/readyz', trust_env=False).raise_for_status()"]
      interval: 10s

  dispatcher:
    <<: *part
    command: [provenance, worker, --role, dispatcher]
    healthcheck:
      <<: *check
      test: [CMD, provenance, health, dispatcher]

  timers:
    <<: *part
    command: [provenance, worker, --role, timers]
    healthcheck:
      <<: *check
      test: [CMD, provenance, health, timers]

  ai:
    <<: *part
    command: [provenance, worker, --role, ai]
    deploy: {replicas: 2}
    healthcheck:
      <<: *check
      test: [CMD, provenance, health, ai]

  webhooks:
    <<: *part
    command: [provenance, worker, --role, webhooks]
    networks: [store, outside]
    environment:
      <<: *environment
      PROVENANCE_WEBHOOK_HOST: ${PROVENANCE_WEBHOOK_HOST:-}
      PROVENANCE_PUBLIC_URL: ${PROVENANCE_PUBLIC_URL:-}
    healthcheck:
      <<: *check
      test: [CMD, provenance, health, webhooks]

  proxy:
    image: nginxinc/nginx-unprivileged:1.28-alpine
    command: [nginx, -c, /etc/nginx/nginx.conf, -g, "daemon off;"]
    restart: unless-stopped
    read_only: true
    tmpfs: ["/tmp:size=256m,mode=1777"]  # Uploads wait here, in memory.
    cap_drop: [ALL]
    ports: ["${PUBLISH:-127.0.0.1:8000}:8080"]
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks: [front]
    logging: *logging
    ulimits: {nofile: 32768}
    depends_on:
      api: {condition: service_healthy}
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]

networks:
  front:
  outside:
  store: {internal: true}

volumes:
  games:
