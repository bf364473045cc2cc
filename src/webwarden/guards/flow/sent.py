"""What a request carries."""

from webwarden.core.guard import OutgoingRequest


class Sent:
    def __init__(self, request: OutgoingRequest) -> None:
        self.url = request.url
        self.text = f"{request.url} {request.body.decode(errors='replace')}"
