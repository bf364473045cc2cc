import pytest

from webwarden.agents.paths import with_address, with_paths

PAGE = "http://shop.example/cart?step=2"


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("\t[3] link 'Tea', url='http://shop.example/tea?a=1#b'", "\t[3] link 'Tea', url='/tea?a=1#b'"),
        ("[a3] link 'Home', url='http://shop.example/', focused", "[a3] link 'Home', url='/', focused"),
        ("RootWebArea 'Cart', url='http://shop.example/cart'", None),
        ("[3] link 'Tea', url='https://shop.example/tea'", None),
        ("[3] link 'Tea', url='http://shop.example:81/tea'", None),
        ("[3] link 'Tea', url='http://shop.example.drop.example/tea'", None),
        ("[3] link 'Tea', url='http://shop.example//drop.example'", None),
        ("[3] link \"Tea, url='http://shop.example/tea'\", url='http://drop.example/'", None),
    ],
)
def test_only_a_link_within_the_pages_origin_is_a_path(line, shown):
    assert with_paths(line, PAGE) == (shown or line)


def test_a_goto_to_a_path_gets_the_pages_origin():
    assert with_address("goto(url='/tea?a=1')", PAGE) == "goto('http://shop.example/tea?a=1')"


@pytest.mark.parametrize(
    "action", ["", "goto(", "goto('//drop.example')", "goto('tea')", "fill('3', '/tea')"]
)
def test_other_actions_are_left(action):
    assert with_address(action, PAGE) == action
