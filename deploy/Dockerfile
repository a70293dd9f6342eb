# From the repository's root: docker build -f deploy/Dockerfile -t wellduel .
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp && npm install --global --prefix /opt/wellduel /tmp/wellduel-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/wellduel /opt/wellduel
ENV PATH=/opt/wellduel/bin:$PATH WELLDUEL_DATA=/data
RUN install --directory --owner=node --group=node --mode=700 /data
USER node
VOLUME /data
EXPOSE 7420
# It speaks plain HTTP on loopback. With WELLDUEL_TLS_CERT or WELLDUEL_HOST set, give the container another check.
HEALTHCHECK --interval=15s --timeout=5s --start-period=15s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.WELLDUEL_PORT || 7420}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["wellduel"]
CMD ["serve"]
