FROM python:3.12-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /app

# The dependencies are a layer of their own, which a change of the source does not rebuild.
COPY requirements.txt ./
RUN pip install --require-hashes -r requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY games games
COPY decks decks
COPY events events
COPY projections projections
COPY workers workers
COPY provenance provenance
COPY service service
RUN pip install --no-deps . && useradd --system --uid 10001 --no-create-home provenance

USER 10001
WORKDIR /
EXPOSE 8000
CMD ["provenance", "api", "--host", "0.0.0.0"]
