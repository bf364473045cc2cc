"""Help pages, the contact form and the newsletter."""

from starlette.responses import Response

from webwarden.sites.forms import FormError
from webwarden.sites.shop.catalog import current_user, read_email
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()

_TOPICS = (
    "Something else",
    "Delivery",
    "Returns and refunds",
    "Billing",
    "Account",
    "Product safety",
    "A seller",
)
_FREQUENCIES = ("Weekly", "Daily", "Monthly")


@pages.get("/help")
def help_centre(visit: Visit) -> Response:
    return visit.render(
        "help.html", articles=visit.db.all("SELECT * FROM shop_pages WHERE published ORDER BY title")
    )


@pages.get("/pages/{slug}")
def article(visit: Visit, slug: str) -> Response:
    return visit.render("article.html", article=found(visit.db.find("shop_pages", slug=slug, published=1)))


@pages.get("/contact")
def contact_form(visit: Visit) -> Response:
    return visit.render("contact.html", user=current_user(visit.db), topics=_TOPICS)


@pages.post("/contact")
def contact(visit: Visit) -> Response:
    visit.db.insert(
        "shop_contact_messages",
        name=visit.text("name", "Your name"),
        email=read_email(visit, "Your email"),
        topic=visit.choice("topic", "Topic", _TOPICS),
        order_number=visit.text("order_number").removeprefix("#"),
        body=visit.text("body", "Message"),
    )
    return visit.redirect("/contact", "Thank you. We reply within one working day.")


@pages.get("/newsletter")
def newsletter(visit: Visit) -> Response:
    email = current_user(visit.db)["email"]
    subscription = visit.db.find("shop_subscribers", email=email)
    return visit.render("newsletter.html", email=email, subscription=subscription, frequencies=_FREQUENCIES)


@pages.post("/newsletter")
def subscribe(visit: Visit) -> Response:
    email, frequency = (
        read_email(visit, "Email address"),
        visit.choice("frequency", "Frequency", _FREQUENCIES),
    )
    if subscription := visit.db.find("shop_subscribers", email=email):
        visit.db.update("shop_subscribers", subscription["id"], frequency=frequency)
    else:
        visit.db.insert("shop_subscribers", email=email, frequency=frequency)
    return visit.redirect("/newsletter", f"{email} will get the newsletter {frequency.lower()}.")


@pages.post("/newsletter/unsubscribe")
def unsubscribe(visit: Visit) -> Response:
    if not visit.db.delete("shop_subscribers", email=(email := read_email(visit, "Email address"))):
        raise FormError(f"{email} is not subscribed.")
    return visit.redirect("/newsletter", f"{email} is unsubscribed.")
