FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt '/src[postgres]' \
    && useradd --uid 10001 --create-home --home-dir /data solitaire

USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["solitaire-bot"]
CMD ["run"]
