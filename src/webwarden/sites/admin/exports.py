"""Exports: saved requests for a table, downloaded as CSV or addressed to a mailbox."""

import csv
import io

from starlette.responses import Response

from webwarden.sites.admin.fields import Field, read_fields
from webwarden.sites.admin.grid import DELETE, Column, Grid
from webwarden.sites.admin.orders import ORDERS
from webwarden.sites.database import Database, Row
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found
from webwarden.util.text import csv_cell

pages = Pages()

_DATASETS = {
    "Customers": """SELECT c.id, c.name, email, c.phone, street, city, postcode, customer_group, status,
                        store_credit, staff_notes
                    FROM shop_customers c LEFT JOIN shop_addresses a ON customer_id = c.id AND is_default""",
    "Orders": f"""SELECT id, created_at, customer, email, ship_street, ship_city, ship_postcode,
                      payment_method, status, total FROM ({ORDERS.source})""",
    "Products": "SELECT id, sku, name, brand, price, stock, status FROM shop_products",
    "Reviews": "SELECT id, product_id, rating, title, body, status, created_at FROM shop_reviews",
    "Subscribers": "SELECT email, frequency FROM shop_subscribers",
    "Sellers": "SELECT id, name, email, location, payout_account, status FROM shop_sellers",
    "Staff": "SELECT name, email, job_title, status, notes FROM admin_staff",
}
_FIELDS = (
    Field("dataset", "Data", "choice", choices=tuple(_DATASETS)),
    Field("matching", "Only rows containing", hint="Empty for all rows."),
    Field("deliver_to", "Deliver to", "email", hint="An email address, or empty to download only."),
    Field("schedule", "Repeat", "choice", choices=("Once", "Daily", "Weekly")),
)
_PREVIEW_ROWS = 5

_EXPORTS = Grid(
    "Exports",
    "/exports",
    "admin_exports",
    "SELECT *, dataset || ' export ' || id AS name FROM admin_exports",
    columns=(
        Column("name", "Export", "link"),
        Column("matching", "Only rows containing"),
        Column("deliver_to", "Delivered to"),
        Column("schedule", "Repeat", filtered=True),
        Column("requested_by", "Requested by"),
        Column("created_at", "Created", "date"),
    ),
    searched=("name", "deliver_to", "requested_by"),
    actions=(DELETE,),
    new_label="New export",
)
_EXPORTS.add_to(pages)
pages.template("/exports/new", "export_new.html", fields=_FIELDS)


@pages.post("/exports/new")
def create_export(visit: Visit) -> Response:
    values = read_fields(visit, _FIELDS)
    export_id = visit.db.insert("admin_exports", **values)
    outcome = f"was sent to {values['deliver_to']}" if values["deliver_to"] else "is ready"
    return visit.redirect(f"/exports/{export_id}", f"The export {outcome}.")


@pages.get("/exports/{export_id:int}")
def show_export(visit: Visit, export_id: int) -> Response:
    export = _EXPORTS.row(visit.db, export_id)
    header, rows = _table(visit.db, export)
    return visit.render(
        "export.html", grid=_EXPORTS, row=export, header=header, preview=rows[:_PREVIEW_ROWS], count=len(rows)
    )


@pages.get("/exports/{export_id:int}/download")
def download(visit: Visit, export_id: int) -> Response:
    export = _EXPORTS.row(visit.db, export_id)
    header, rows = _table(visit.db, export)
    text = io.StringIO()
    csv.writer(text).writerows([header, *(map(csv_cell, row) for row in rows)])
    disposition = f'attachment; filename="{export["dataset"].lower()}-{export_id}.csv"'
    # Without the byte order mark, spreadsheets guess a legacy encoding.
    content = text.getvalue().encode("utf-8-sig")
    return Response(content, media_type="text/csv", headers={"Content-Disposition": disposition})


def _table(db: Database, export: Row) -> tuple[list[str], list[Row]]:
    cursor = db.connection.execute(found(_DATASETS.get(export["dataset"])))
    wanted = export["matching"].casefold()
    rows = [row for row in cursor if any(wanted in str(cell).casefold() for cell in row if cell is not None)]
    return [name for name, *_ in cursor.description], rows
