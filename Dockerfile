# For those who build with Docker. This file is not run by the project's tests: the checked image
# is the one from `cargo xtask dist`, which has the same layout.
FROM rust:1.95-bookworm AS build
# Such as "events,iam". Empty means every service.
ARG SERVICES=""
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package ferrule ${SERVICES:+--no-default-features --features "$SERVICES"}
RUN install -D target/release/ferrule /image/usr/local/bin/ferrule \
    && install -D -m 644 LICENSE /image/usr/share/doc/ferrule/LICENSE \
    && for file in $(ldd target/release/ferrule | grep -o '/[^ ]*'); do install -D "$file" "/image$file"; done \
    && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs/ca-certificates.crt \
    && echo 'nonroot:x:65532:65532::/:/sbin/nologin' > /image/etc/passwd \
    && echo 'nonroot:x:65532:' > /image/etc/group \
    && echo 'hosts: files dns' > /image/etc/nsswitch.conf

FROM scratch
COPY --from=build /image /
ENV PATH=/usr/local/bin
USER 65532:65532
ENTRYPOINT ["/usr/local/bin/ferrule"]
CMD ["run"]
