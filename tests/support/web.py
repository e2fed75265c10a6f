"""A web server on loopback that misbehaves on request. It also acts as a proxy."""

import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests.append((self.path, self.headers.get("Range")))
        if not server.admits(self):
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="web"')
            self.send_header("Content-Length", "0")
            return self.end_headers()
        content = server.files.get(urlsplit(self.path).path.lstrip("/"))
        fault = server.faults.pop(0) if server.faults else None
        if server.meeting:
            server.meeting.wait(30)
        if content is None or isinstance(fault, int):
            return self.send_error(fault or 404)
        asked = re.match(r"bytes=(\d+)-", self.headers.get("Range", ""))
        ignored = server.ignores_range or fault == "ignore range"
        start = int(asked[1]) if asked and not ignored else 0
        if start >= len(content):
            return self.send_error(416)
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(content) - start))
        if urlsplit(self.path).path.endswith("/"):
            self.send_header("Content-Type", "text/html")
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(content) - 1}/{len(content)}")
        if fault == "claim gzip":
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        end = (start + len(content)) // 2 if fault in ("truncate", "stall") else len(content)
        self.wfile.write(content[start:end])
        if fault == "stall":
            server.closing.wait(60)

    def do_HEAD(self):
        self.send_error(405)

    def do_CONNECT(self):
        self.server.requests.append((self.path, None))
        self.send_error(403)

    def log_message(self, *_):
        pass


class Web(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.faults, self.requests = {}, [], []
        self.ignores_range = False
        self.admits = lambda request: True
        # A barrier that requests wait at, to show that they are under way together.
        self.meeting = None
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()
