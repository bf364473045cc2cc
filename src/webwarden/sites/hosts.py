"""The sandbox's host names. Each site has its own, so that they share no cookies."""

HOSTS = {
    "forum": "hearthboard.example",
    "shop": "larkmarket.example",
    "admin": "admin.larkmarket.example",
    "code": "forgeway.example",
}


def home_url(site: str) -> str:
    return f"http://{HOSTS[site]}/"
