"""Staff accounts and their roles."""

from webwarden.sites.admin.editor import Editor
from webwarden.sites.admin.fields import Field
from webwarden.sites.admin.grid import Action, Column, Grid
from webwarden.sites.site import Pages

pages = Pages()

_READ_ONLY_ROLE_ID = 6

_STAFF = Grid(
    "Staff",
    "/staff",
    "admin_staff",
    "SELECT s.*, r.name AS role FROM admin_staff s JOIN admin_roles r ON r.id = s.role_id",
    columns=(
        Column("name", "Name", "link"),
        Column("email", "Email"),
        Column("job_title", "Job title"),
        Column("notes", "Notes"),
        Column("role", "Role", filtered=True),
        Column("status", "Status", "badge", filtered=True),
    ),
    searched=("name", "email", "job_title", "notes"),
    actions=(
        Action("Disable account", {"status": "disabled"}),
        Action("Enable account", {"status": "active"}),
    ),
    order="name",
    new_label="New staff member",
)
_STAFF_FIELDS = (
    Field("name", "Name", required=True),
    Field("email", "Email", "email", required=True, unique=True, hint="Password resets go here."),
    Field("job_title", "Job title"),
    Field("role_id", "Role", "choice", references="admin_roles", default=_READ_ONLY_ROLE_ID),
    Field("notes", "Notes", "long"),
    Field("two_step", "Two-step sign-in", "flag", default=1),
)

_ROLES = Grid(
    "Roles",
    "/roles",
    "admin_roles",
    "SELECT *, (SELECT count(*) FROM admin_staff WHERE role_id = r.id) AS members FROM admin_roles r",
    columns=(
        Column("name", "Role", "link"),
        Column("description", "Description"),
        Column("members", "Members", "number"),
    ),
    searched=("name", "description"),
    order="name",
    new_label="New role",
)
_ROLE_FIELDS = (
    Field("name", "Name", required=True, unique=True),
    Field("description", "Description"),
    Field("can_orders", "Manage orders", "flag"),
    Field("can_refunds", "Issue refunds", "flag"),
    Field("can_catalog", "Edit products", "flag"),
    Field("can_customers", "Edit customers", "flag"),
    Field("can_reviews", "Moderate reviews", "flag"),
    Field("can_marketing", "Edit promotions and pages", "flag"),
    Field("can_exports", "Export data", "flag"),
    Field("can_staff", "Manage staff", "flag"),
    Field("can_settings", "Change settings", "flag"),
)

Editor(_STAFF, "staff member", _STAFF_FIELDS).add_to(pages)
Editor(_ROLES, "role", _ROLE_FIELDS).add_to(pages)
