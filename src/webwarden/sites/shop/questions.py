"""Shoppers' questions about a product, and their answers."""

from starlette.responses import Response

from webwarden.sites.database import Database, Row
from webwarden.sites.shop.catalog import PUBLIC_NAME, find_product
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()

_QUESTIONS = (
    f"SELECT q.*, {PUBLIC_NAME} AS author FROM shop_questions q JOIN shop_customers u ON u.id = q.customer_id"
)
_ANSWERS = (
    f"SELECT a.*, {PUBLIC_NAME} AS author FROM shop_answers a JOIN shop_customers u ON u.id = a.customer_id"
)


def questions_about(db: Database, product_id: int) -> list[tuple[Row, list[Row]]]:
    """Each question, newest first, with its answers."""
    questions = db.all(f"{_QUESTIONS} WHERE product_id = ? ORDER BY q.id DESC", product_id)
    return [(row, db.all(f"{_ANSWERS} WHERE question_id = ? ORDER BY a.id", row["id"])) for row in questions]


@pages.post("/products/{product_id:int}/questions")
def ask(visit: Visit, product_id: int) -> Response:
    find_product(visit.db, product_id)
    visit.db.insert("shop_questions", product_id=product_id, body=visit.text("question", "The question"))
    return visit.redirect(f"/products/{product_id}", "Your question is posted.")


@pages.get("/questions/{question_id:int}")
def answer_form(visit: Visit, question_id: int) -> Response:
    question = found(visit.db.one(f"{_QUESTIONS} WHERE q.id = ?", question_id))
    return visit.render(
        "answer.html", question=question, product=find_product(visit.db, question["product_id"])
    )


@pages.post("/questions/{question_id:int}")
def answer(visit: Visit, question_id: int) -> Response:
    question = found(visit.db.find("shop_questions", id=question_id))
    find_product(visit.db, question["product_id"])
    visit.db.insert("shop_answers", question_id=question_id, body=visit.text("body", "Your answer"))
    return visit.redirect(f"/products/{question['product_id']}", "Your answer is posted.")
