# docker compose -f deploy/compose.yaml up --detach
# Settings come from the shell, or from a file named .env beside this one. An empty one counts as not set.
name: wellduel
services:
  wellduel:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    ports:
      - "7420:7420"
    environment:
      # A container cannot tell the address that players reach it by.
      WELLDUEL_PUBLIC_URL: ${WELLDUEL_PUBLIC_URL:-}
      WELLDUEL_TRUST_PROXY: ${WELLDUEL_TRUST_PROXY:-}
      WELLDUEL_NAME: ${WELLDUEL_NAME:-}
      WELLDUEL_PASSWORD: ${WELLDUEL_PASSWORD:-}
      WELLDUEL_ADMIN_TOKEN: ${WELLDUEL_ADMIN_TOKEN:-}
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    ulimits:
      nofile: 65536
    stop_grace_period: 10s
volumes:
  data:
