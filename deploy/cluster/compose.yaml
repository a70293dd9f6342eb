# docker compose -f deploy/cluster/compose.yaml up --detach --wait
# Settings come from the shell, or from a file named .env beside this one. It needs DOMAIN, POSTGRES_PASSWORD and
# REDIS_PASSWORD. The passwords go into URLs, so make each with: openssl rand -hex 24
name: wellduel-cluster

x-hardened: &hardened
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  ulimits:
    nofile: 65536

x-settings: &settings
  WELLDUEL_DATABASE: postgres://wellduel:${POSTGRES_PASSWORD:?make one with openssl rand -hex 24}@postgres/wellduel
  WELLDUEL_REDIS: redis://:${REDIS_PASSWORD:?make one with openssl rand -hex 24}@redis
  WELLDUEL_PUBLIC_URL: https://${DOMAIN:?give the name that players use, such as duel.example.com}
  # The proxy's address changes. Trusting every private one is safe here: players reach a node only through the proxy,
  # which replaces any forwarding header that they send.
  WELLDUEL_TRUST_PROXY: uniquelocal
  WELLDUEL_NAME: ${WELLDUEL_NAME:-}
  WELLDUEL_PASSWORD: ${WELLDUEL_PASSWORD:-}
  WELLDUEL_ADMIN_TOKEN: ${WELLDUEL_ADMIN_TOKEN:-}

x-node: &node
  <<: *hardened
  build:
    context: ../..
    dockerfile: deploy/Dockerfile
  networks: [nodes, storage]
  tmpfs: [/tmp]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  # Readiness, where the image checks liveness, so that --wait returns once a node has joined.
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - "fetch('http://127.0.0.1:7420/readyz').then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"
    interval: 10s
    timeout: 5s
    start_period: 60s
  stop_grace_period: 10s

services:
  # Each is reached by its name, since a container may come back with another address.
  node1:
    <<: *node
    environment: { <<: *settings, WELLDUEL_NODE_NAME: node1, WELLDUEL_NODE_URL: "http://node1:7420" }
  node2:
    <<: *node
    environment: { <<: *settings, WELLDUEL_NODE_NAME: node2, WELLDUEL_NODE_URL: "http://node2:7420" }
  node3:
    <<: *node
    environment: { <<: *settings, WELLDUEL_NODE_NAME: node3, WELLDUEL_NODE_URL: "http://node3:7420" }

  proxy:
    <<: *hardened
    image: caddy:2.11-alpine
    # The image's executable carries this capability, and does not start without it.
    cap_add: [NET_BIND_SERVICE]
    networks: [public, nodes]
    # IPv4 only. Docker would relay IPv6 into this IPv4 network, and all such players would share the gateway's address.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    tmpfs: [/config, /tmp]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 10s
      timeout: 5s

  postgres:
    <<: *hardened
    image: postgres:17-bookworm
    user: postgres
    networks: [storage]
    environment:
      POSTGRES_USER: wellduel
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    tmpfs: [/tmp, "/var/run/postgresql:mode=1777"]
    shm_size: 128mb
    # Over TCP, which is closed while the image is still creating the database.
    healthcheck:
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, wellduel]
      interval: 5s
      timeout: 5s
      start_period: 60s

  redis:
    <<: *hardened
    image: redis:7-bookworm
    user: redis
    networks: [storage]
    # It holds nothing that must be kept.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      timeout: 5s

networks:
  public:
  nodes: { internal: true }
  storage: { internal: true }

volumes:
  certificates:
  database:
