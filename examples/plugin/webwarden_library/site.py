"""A fifth sandbox site, and a suite of tasks on it."""

from pathlib import Path

from webwarden import Entry, Pages, Site

HERE = Path(__file__).parent
pages = Pages()


@pages.get("/")
def desk(visit):
    return visit.render("desk.html", holds=visit.db.all("SELECT * FROM library_holds"))


@pages.post("/holds/{hold:int}/cancel")
def cancel(visit, hold):
    visit.db.delete("library_holds", id=hold)
    return visit.redirect("/")


def seed(db):
    for reader, title in (("you", "Bees of the Coast"), ("another reader", "A Year of Soups")):
        db.insert("library_holds", reader=reader, title=title)


SITE = Entry(
    "library",
    lambda settings: Site("library", [pages], seed, host="library.example", folder=HERE),
    summary="A lending desk.",
)
SUITE = Entry("library", lambda settings: HERE / "tasks.yaml", summary="Holds at the lending desk.")
