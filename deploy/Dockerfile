# The image of the Indexed Job. Build it in an unpacked release archive: docker build --file deploy/Dockerfile .
# BASE needs a shell, the certificate authorities, and the commands that your provider's profile names.
ARG BASE=buildpack-deps:bookworm-curl
FROM ${BASE}
COPY seatrial /opt/seatrial/
COPY agents /opt/seatrial/agents
ENV PATH=/opt/seatrial:${PATH}
USER 65534
