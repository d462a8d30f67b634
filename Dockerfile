FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/parlour \
 && /opt/parlour/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/parlour /opt/parlour
RUN useradd --uid 10001 --home-dir /data --no-log-init parlour && install -d -o parlour /data
USER 10001
WORKDIR /data
VOLUME /data
ENV PATH=/opt/parlour/bin:$PATH PARLOUR_STORE=/data/parlour.sqlite
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["parlour"]
CMD ["serve"]
