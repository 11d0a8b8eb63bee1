# Any image with Rust, a C compiler and glibc will do for building.
ARG BUILD_IMAGE=rust:1-bookworm

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY . .
RUN cargo build --locked --profile dist
# The image is the program, the libraries that it links, the roots for a database's certificate, and two folders.
RUN set -eu; \
    install -D -s target/dist/blob-island /image/usr/bin/blob-island; \
    cp --parents --dereference $(ldd target/dist/blob-island | grep -o '/[^ ]*') /etc/ssl/certs/ca-certificates.crt /image; \
    install -D -m 644 -t /image/usr/share/licenses/blob-island LICENSE server/web/fonts/*.txt; \
    install -d -m 1777 /image/tmp; \
    mkdir /data

FROM scratch
COPY --from=build /image /
COPY --from=build --chown=10001:10001 /data /data
USER 10001:10001
ENV PATH=/usr/bin BLOB_ISLAND_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["blob-island", "health"]
ENTRYPOINT ["blob-island"]
