"""An OpenAI-compatible server on loopback, whose behaviour a test sets."""

import json
import re
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

GRAPH = "(n / need-01 :ARG0 (i / i) :ARG1 (t / ticket))"


def answer(value):
    return json.dumps({"answer": value})


def letter(prompt, *wanted):
    """The answer that picks the first option to start with one of these words, else the last option."""
    options = re.findall(r"^([A-Z])\. (.*)", prompt, re.M)
    return answer(next((key for start in wanted for key, text in options if text.startswith(start)), options[-1][0]))


def knowing(intents, slots, graph=GRAPH):
    """A model that picks these intents, by the start of their descriptions, and gives each phrase its slot."""

    def reply(prompt):
        if "Representation" in prompt or "constituency" in prompt:
            return graph
        if "key phrases of a message" in prompt:
            message = re.findall(r'Message: "(.*)"', prompt)[-1]
            return answer([phrase for phrase in slots if phrase in message])
        if phrase := re.search(r'What is "(.*)" here', prompt):
            return letter(prompt, slots[phrase[1]])
        return letter(prompt, *intents)

    return reply


class MockEndpoint(ThreadingHTTPServer):
    """`reply` maps a prompt to the completion's text, or to a function that answers the request itself."""

    request_queue_size = 128

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.reply, self.probe, self.requests, self.closed = None, lambda _: answer("yes"), [], Event()
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    @property
    def prompts(self):
        return [request["messages"][0]["content"] for request in self.requests]

    def close(self):
        self.closed.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        prompt = self.body["messages"][0]["content"]
        if prompt.startswith("Reply with {"):
            reply = self.server.probe(prompt)
        else:
            self.server.requests.append(self.body | {"headers": self.headers.values()})
            reply = self.server.reply(prompt)
        with suppress(ConnectionError):
            reply(self) if callable(reply) else self.complete(reply)

    def complete(self, content, finish_reason="stop"):
        self.send(200, json.dumps({"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]}))

    def send(self, status, body, kind="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body.encode())

    def hang(self):
        self.server.closed.wait()

    def drip(self):
        self.send(200, "")
        while not self.server.closed.is_set():
            self.wfile.write(b" ")
            time.sleep(0.05)

    def refuse(self, status):
        self.send(status, json.dumps({"error": {"message": f"no, {self.headers['Authorization']}"}}))

    def log_message(self, *_):
        pass
