FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt '/src[postgres]' \
    && useradd --uid 10001 --create-home --home-dir /data solitaire \
    && install --directory --owner solitaire /var/cache/solitaire-bot

USER 10001
# Code for a generic processor can be used on whichever machine runs the image.
ENV NUMBA_CACHE_DIR=/var/cache/solitaire-bot NUMBA_CPU_NAME=generic
RUN solitaire-bot compile
WORKDIR /data
VOLUME /data
ENTRYPOINT ["solitaire-bot"]
CMD ["run"]
