ARG GO_IMAGE=golang:1.26

FROM ${GO_IMAGE} AS build
# The Go images pin their toolchain, which may be older than go.mod asks for.
ENV CGO_ENABLED=0 GOTOOLCHAIN=auto
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
# To stay under 30 MB, functions are packed closer, and the bundler, metrics and NATS libraries are not inlined.
RUN go build -trimpath -ldflags="-s -w -funcalign=16 -X main.version=${VERSION}" \
	-gcflags=github.com/evanw/...=-l -gcflags=github.com/prometheus/...=-l \
	-gcflags=google.golang.org/...=-l -gcflags=github.com/nats-io/...=-l \
	-o /out/gameserver ./cmd/gameserver && mkdir /out/data

FROM scratch
COPY --from=build /out/gameserver /gameserver
# The public authorities, for a tls:// NATS address and for verifying an https:// link.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# There is no /tmp, so SQLite's temporary files go to the working folder.
WORKDIR /data
# With "container" set, the server keeps the container's own address out of invites.
ENV GAMESERVER_DATA=/data container=oci
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["/gameserver", "healthcheck"]
ENTRYPOINT ["/gameserver"]
