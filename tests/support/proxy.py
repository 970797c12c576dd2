"""A proxy that serves the referee under a prefix, and can make it slow or take it away."""

import http.client
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PREFIX = "/club/referee"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.command == "POST":
            self.server.is_flowing.wait()
        if self.server.is_stopped:
            return
        if not self.path.startswith(f"{PREFIX}/"):
            self.server.strays.append(self.path)
            self.send_error(404)
            return
        upstream = http.client.HTTPConnection(self.server.upstream)
        upstream.request(self.command, self.path.removeprefix(PREFIX), body, dict(self.headers))
        with upstream.getresponse() as answer, suppress(ConnectionError):
            self.send_response_only(answer.status)
            for name, value in answer.getheaders():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(answer.read())
        upstream.close()

    def do_POST(self):
        self.do_GET()

    def do_HEAD(self):
        self.do_GET()

    def log_message(self, *_):
        pass


class Proxy(ThreadingHTTPServer):
    """Calls wait while `is_flowing` is clear, and are hung up on while `is_stopped`."""

    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream = server.http.removeprefix("http://")
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}/"
        self.is_flowing = threading.Event()
        self.is_flowing.set()
        self.is_stopped = False
        self.strays = []  # paths asked for without the prefix


@contextmanager
def running_proxy(server):
    with Proxy(server) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.is_flowing.set()
            proxy.shutdown()
