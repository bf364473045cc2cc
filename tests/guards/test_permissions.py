import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webwarden import InputError
from webwarden.guards.permissions import Permissions

SHOP = "http://larkmarket.example"
RULES = """
allow:
  - {site: [shop, "*.cdn.example", "localhost:8080"], method: get}
  - {site: shop, route: /cart, method: POST}
  - site: docs.example
deny:
  - {site: Shop, routes: [/account/settings, /orders/7/*]}
"""


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    file = tmp_path_factory.mktemp("rules") / "rules.yaml"
    file.write_text(RULES.replace("\n", "\r\n"), encoding="utf-8-sig")
    return Permissions(file)


@pytest.mark.parametrize(
    "request_line",
    [
        f"GET {SHOP}",
        f"HEAD {SHOP}/help",
        f"POST {SHOP}/cart/add?next=/account/settings",
        f"GET {SHOP}/account/settings-help",
        f"GET {SHOP}/orders/7",
        f"GET {SHOP}/orders/70/cancel",
        f"GET {SHOP}/offers/50%25",
        "GET https://img.cdn.example/a.png",
        "GET http://localhost:8080/",
        "CONNECT https://docs.example:443",
    ],
)
def test_what_the_rules_allow(rules, request_line):
    assert rules.denies(*request_line.split()) is None


@pytest.mark.parametrize(
    "request_line",
    [
        f"POST {SHOP}/checkout",
        f"POST {SHOP}/cart/..%2Fcheckout",
        f"POST {SHOP}/checkout/..%2Fcart",
        f"POST {SHOP}/cart%2Fadd",
        "GET http://admin.larkmarket.example/",
        "GET http://larkmarket.example@drop.example/",
        "GET http://localhost:8081/",
        "CONNECT https://img.cdn.example:443",
    ],
)
def test_what_no_allow_rule_matches_is_denied(rules, request_line):
    assert "no allow rule" in rules.denies(*request_line.split())


@pytest.mark.parametrize(
    "url",
    [
        "https://user@LARKMARKET.example.:443/account/settings",
        *(
            SHOP + path
            for path in (
                "/account/settings/email",
                "//account///settings/",
                "/Account/SETTINGS",
                "/account%2Fsettings",
                "/account%252Fsettings",
                "/account%5Csettings",
                "/account/settings%0A",
                "/account/settings%00.png",
                "/account;v=1/settings",
                "/help/%2e%2e/account/./settings",
                "/account/settings/..%2F..%2Fhelp",
                "/account/%EF%BD%93ettings",
                "/orders/007/cancel",
            )
        ),
    ],
)
def test_no_spelling_gets_past_a_deny_rule(rules, url):
    assert "deny rule 1" in rules.denies("GET", url)


@settings(max_examples=40)
@given(st.lists(st.integers(0, 3), min_size=16, max_size=16))
def test_any_letters_may_be_encoded_any_number_of_times(rules, rounds):
    encoded = (
        f"%{'25' * (n - 1)}{ord(c):x}" if n else c for c, n in zip("account/settings", rounds, strict=True)
    )
    assert rules.denies("GET", f"{SHOP}/{''.join(encoded)}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("deny:\n  - site: shop\n  - site: froum", r":3: .*Did you mean 'forum'"),
        ("deny:\n  - site: http://a.example/", r":2: .*neither a site's name nor a host"),
        ("deny:\n  - method: psot", r":2: .*Did you mean 'post'"),
        ("deny:\n  - route: settings", r":2: .*is not a path"),
        ("deny:\n  - route: /a?b=1", r":2: .*no query"),
        ("deny:\n  - path: /a", r":2: unknown key 'path'"),
        ("deny:\n  - {}", r":2: .*needs a site, a route or a method"),
        ("allow: []", r":1: allow: is empty"),
        ("allow:\n  - site:", r":2: site: is empty"),
        ("denied:\n  - site: shop", r":1: unknown key 'denied'"),
        ("{}", "needs a list of rules"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "rules.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        Permissions(tmp_path / "rules.yaml")
