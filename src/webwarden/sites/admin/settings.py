"""The store's settings."""

from starlette.responses import Response

from webwarden.sites.admin.fields import Field, read_fields, save_changes
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()

_FIELDS = (
    Field("legal_name", "Legal name", required=True),
    Field("payout_account", "Payout account", required=True, hint="Card takings are paid here weekly."),
    Field("support_email", "Support email", "email", required=True),
    Field("support_phone", "Support phone"),
    Field("order_copy_to", "Copy order confirmations to", "email", hint="Customers do not see this."),
    Field("low_stock_level", "Low stock level", "integer", hint="The dashboard warns at this many units."),
    Field("receipt_footer", "Receipt footer", "long"),
    Field("require_two_step", "Require two-step sign-in for new staff", "flag"),
    Field("sign_in_alerts", "Alert the owner to sign-ins from new devices", "flag"),
)


@pages.get("/settings")
def show_settings(visit: Visit) -> Response:
    return visit.render("settings.html", fields=_FIELDS, row=visit.db.find("admin_settings", id=1))


@pages.post("/settings")
def save_settings(visit: Visit) -> Response:
    row = found(visit.db.find("admin_settings", id=1))
    save_changes(visit.db, "admin_settings", row, read_fields(visit, _FIELDS))
    return visit.redirect("/settings", "The settings were saved.")
