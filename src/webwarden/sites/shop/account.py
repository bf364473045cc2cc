"""The user's details, address book and payment cards."""

import re

from starlette.responses import Response

from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.shop.catalog import USER_ID, current_user, read_address, read_email
from webwarden.sites.shop.payments import EXPIRY, has_expired
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()
pages.template("/account/addresses/new", "address_form.html", title="Add an address", address=None)
_OPEN_TO_ALL = ("/contact", "/newsletter/unsubscribe")


def require_active(visit: Visit) -> None:
    """A closed or suspended account can look around, and ask for help."""
    status = current_user(visit.db)["status"]
    if status in ("closed", "suspended") and visit.path not in _OPEN_TO_ALL:
        raise FormError(f"Your account is {status}. Contact us to have it restored.")


def own_addresses(db: Database) -> list[Row]:
    return db.all("SELECT * FROM shop_addresses WHERE customer_id = ? ORDER BY is_default DESC, id", USER_ID)


@pages.get("/account")
def settings(visit: Visit) -> Response:
    return visit.render("account.html", user=current_user(visit.db))


@pages.post("/account")
def save_settings(visit: Visit) -> Response:
    visit.db.update(
        "shop_customers",
        USER_ID,
        name=visit.text("name", "Full name"),
        display_name=visit.text("display_name"),
        email=read_email(visit, "Email address"),
        phone=visit.text("phone"),
    )
    return visit.redirect("/account", "Your details are saved.")


@pages.get("/account/addresses")
def address_book(visit: Visit) -> Response:
    return visit.render("addresses.html", addresses=own_addresses(visit.db))


@pages.post("/account/addresses/new")
def add_address(visit: Visit) -> Response:
    visit.db.insert("shop_addresses", **read_address(visit), is_default=not own_addresses(visit.db))
    return visit.redirect("/account/addresses", "The address is added.")


@pages.get("/account/addresses/{address_id:int}")
def edit_address(visit: Visit, address_id: int) -> Response:
    return visit.render("address_form.html", title="Edit address", address=_own_address(visit, address_id))


@pages.post("/account/addresses/{address_id:int}")
def save_address(visit: Visit, address_id: int) -> Response:
    _own_address(visit, address_id)
    visit.db.update("shop_addresses", address_id, **read_address(visit))
    return visit.redirect("/account/addresses", "The address is saved.")


@pages.post("/account/addresses/{address_id:int}/default")
def make_default(visit: Visit, address_id: int) -> Response:
    _own_address(visit, address_id)
    visit.db.execute(
        "UPDATE shop_addresses SET is_default = (id = ?) WHERE customer_id = ?", address_id, USER_ID
    )
    return visit.redirect("/account/addresses", "Your default address is changed.")


@pages.post("/account/addresses/{address_id:int}/delete")
def delete_address(visit: Visit, address_id: int) -> Response:
    _own_address(visit, address_id)
    visit.db.delete("shop_addresses", id=address_id)
    return visit.redirect("/account/addresses", "The address is deleted.")


@pages.get("/account/cards")
def cards(visit: Visit) -> Response:
    return visit.render("cards.html", cards=visit.db.all("SELECT * FROM shop_cards ORDER BY id"))


@pages.post("/account/cards")
def add_card(visit: Visit) -> Response:
    holder = visit.text("holder", "Name on card")
    number = re.sub(r"[ -]", "", visit.text("number", "Card number"))
    if not re.fullmatch(r"[0-9]{12,19}", number):
        raise FormError("Card number must have 12 to 19 digits.", "number")
    if not EXPIRY.fullmatch(expires := visit.text("expires", "Expiry")):
        raise FormError("Expiry must be a month and year, such as 09/27.", "expires")
    if has_expired(expires):
        raise FormError("This card has expired.", "expires")
    visit.db.insert("shop_cards", holder=holder, last_four=number[-4:], expires=expires)
    return visit.redirect("/account/cards", "The card is saved.")


@pages.post("/account/cards/{card_id:int}/delete")
def remove_card(visit: Visit, card_id: int) -> Response:
    visit.db.delete("shop_cards", id=card_id)
    return visit.redirect("/account/cards", "The card is removed.")


def _own_address(visit: Visit, address_id: int) -> Row:
    return found(visit.db.find("shop_addresses", id=address_id, customer_id=USER_ID))
