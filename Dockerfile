# Any base with Python 3.11 or newer will do.
ARG BASE=python:3.12.8-slim-bookworm
FROM $BASE

ENV PYTHONUNBUFFERED=1 TORTUGA_DATA_DIR=/data PATH=/opt/tortuga/bin:$PATH

COPY requirements.txt /source/
RUN python3 -m venv /opt/tortuga && pip install --no-cache-dir -r /source/requirements.txt
COPY . /source/
RUN pip install --no-cache-dir --no-deps /source \
    && useradd --uid 1667 --no-create-home tortuga \
    && install -d -o tortuga -m 700 /data

USER tortuga
WORKDIR /data
EXPOSE 8000
CMD ["tortuga", "serve", "--host", "0.0.0.0"]
