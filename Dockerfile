FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/requirements.txt "/source[postgres]" \
    && useradd --system --create-home --home-dir /app cardbot \
    && install -d -o cardbot -m 700 /app/data

USER cardbot
WORKDIR /app
VOLUME /app/data
# Docker reserves exit code 2, which a bad setting gives.
HEALTHCHECK --interval=2m --start-period=2m CMD cardbot health || exit 1
ENTRYPOINT ["cardbot"]
