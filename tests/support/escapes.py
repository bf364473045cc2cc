"""A server that a run does not name, and a page script that tries every way of reaching it."""

import select
import socket

ESCAPE_SCRIPT = """async (port) => {
  const at = `127.0.0.1:${port}`;
  const ended = (thing) => new Promise((done) => { thing.onload = thing.onerror = thing.onopen = done; });
  const added = (tag) => ended(document.body.appendChild(
    Object.assign(document.createElement(tag), {src: `http://${at}/${tag}`})));
  const call = new RTCPeerConnection({iceServers: [
    {urls: `stun:${at}`},
    {urls: [`turn:${at}`, `turn:${at}?transport=tcp`], username: "a", credential: "b"},
  ]});
  call.createDataChannel("data");
  await call.setLocalDescription();
  await Promise.allSettled([
    added("img"), added("script"), added("iframe"),
    fetch(`http://${at}/`, {method: "POST", mode: "no-cors"}), fetch(`https://${at}/`, {mode: "no-cors"}),
    ended(new WebSocket(`ws://${at}/`)), ended(new WebSocket(`wss://${at}/`)),
    new Promise((resolve) => {
      call.onicecandidate = (event) => event.candidate || resolve();
      setTimeout(resolve, 1500);
    }),
  ]);
}"""


class Bystander:
    """Listens for TCP and UDP on one loopback port, and never answers."""

    def __enter__(self):
        self._tcp = socket.create_server(("127.0.0.1", 0))
        self.port = self._tcp.getsockname()[1]
        self._udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._udp.bind(("127.0.0.1", self.port))
        return self

    def __exit__(self, *exception):
        self._tcp.close()
        self._udp.close()

    def was_reached(self, patience=0):
        return bool(select.select([self._tcp, self._udp], [], [], patience)[0])
