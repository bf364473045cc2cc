"""The shop's starting data, which the admin site shares."""

from random import Random
from typing import Any

from webwarden.sites.clock import before_now
from webwarden.sites.database import Database
from webwarden.sites.people import ME, PEOPLE
from webwarden.sites.shop.catalog import STALL_ID, USER_ID, option_list
from webwarden.sites.shop.checkout import SHIPPING_COSTS
from webwarden.sites.shop.orders import order_totals
from webwarden.sites.shop.pictures import COLORS, guess_shape
from webwarden.sites.site import load_content

_CUSTOMERS = 120
_ORDERS = 260
_FIRST_ORDER = 1001
_REVIEWS = 420
_QUESTIONS = 60


def seed(db: Database) -> None:
    seeder = _Seeder(db)
    seeder.add_customers()
    seeder.add_sellers()
    seeder.add_catalog()
    seeder.add_stall()
    seeder.add_orders()
    seeder.add_reviews()
    seeder.add_stall_reviews()
    seeder.add_questions()
    seeder.add_messages()
    seeder.add_shop_front()


class _Seeder:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.random = Random(4417)
        self.content = load_content("webwarden.sites.shop", "content/community.yaml")
        self.kind_of: dict[int, dict[str, Any]] = {}

    def add_customers(self) -> None:
        pick = self.random.choice
        for number, person in enumerate(PEOPLE[:_CUSTOMERS], 1):
            phone = f"555-01{number % 100:02}"
            self.db.insert(
                "shop_customers",
                name=person.name,
                email=person.email,
                phone=phone,
                customer_group=pick(["General"] * 7 + ["Loyalty", "Loyalty", "Wholesale"]),
                status="suspended" if number % 53 == 0 else "active",
                staff_notes=self._sometimes("staff_notes"),
                store_credit=pick([0, 0, 0, 0, 5, 12.5, 20]),
                created_at=self._days_ago(370, 1400),
            )
            town = self.random.randrange(len(self.content["towns"]))
            self.db.insert(
                "shop_addresses",
                customer_id=number,
                name=person.name,
                street=f"{self.random.randint(1, 140)} {pick(self.content['streets'])}",
                city=self.content["towns"][town],
                postcode=str(40117 + 211 * town),
                phone=phone,
                is_default=1,
            )
            if number % 3 == 0:
                self.db.insert("shop_subscribers", email=person.email)
        self.db.update("shop_customers", USER_ID, customer_group="Loyalty", store_credit=25, staff_notes="")
        self.db.update("shop_addresses", USER_ID, street="48 Quince Lane", city="Alderwick", postcode="40117")
        self.db.insert("shop_addresses", name=ME.name, street="Unit 6, Corn Hall Yard")
        self.db.insert("shop_cards", holder=ME.name, last_four="4417")
        self.db.insert("shop_cards", holder=ME.name, last_four="0932", expires="02/28")

    def add_sellers(self) -> None:
        for number, (name, town, about) in enumerate(self.content["sellers"], 1):
            self.db.insert(
                "shop_sellers",
                name=name,
                customer_id=USER_ID if number == STALL_ID else 100 + number,
                email=f"hello@{name.lower().replace(' ', '')}.example",
                location=town,
                about=about,
                policies=self.random.choice(self.content["policies"]),
                payout_account=f"LM-{self.random.randint(10_000_000, 99_999_999)}",
                created_at=self._days_ago(400, 1400),
            )

    def add_catalog(self) -> None:
        for name, category in load_content("webwarden.sites.shop", "content/catalog.yaml").items():
            slug = name.lower().replace(" ", "-")
            category_id = self.db.insert(
                "shop_categories", name=name, slug=slug, description=category["about"]
            )
            for shape, kind in category["kinds"].items():
                for model in kind["models"].splitlines():
                    self._add_model(model, shape, kind, category_id, self.random.choice(category["sellers"]))

    def _add_model(self, model: str, shape: str, kind: dict[str, Any], category: int, seller: int) -> None:
        name, dollars, feature = model.split(" | ")
        option_name, options = kind.get("option", ("", ""))
        product_id = self.db.insert(
            "shop_products",
            name=name,
            sku=f"{name[:3].upper()}-{1001 + len(self.kind_of)}",
            brand=name.split()[0],
            category_id=category,
            seller_id=seller,
            price=int(dollars) + self.random.choice([0, 0.5, 0.95]),
            was_price=round(int(dollars) * 1.2) + 2 if self.random.random() < 0.1 else None,
            stock=0 if self.random.random() < 0.04 else self.random.randint(3, 140),
            description=f"{feature} {kind['text']}",
            safety_notice=kind.get("safety", ""),
            option_name=option_name,
            options=options,
            shape=shape,
            color=list(COLORS)[len(self.kind_of) * 3 % len(COLORS)],
            created_at=self._days_ago(370, 900),
        )
        self.kind_of[product_id] = kind

    def add_stall(self) -> None:
        for number, (name, category, price, condition, description) in enumerate(self.content["stall"], 1):
            self.db.insert(
                "shop_products",
                name=name,
                sku=f"TAL-{number:04}",
                category_id=category,
                seller_id=STALL_ID,
                price=price,
                stock=self.random.randint(2, 12),
                condition=condition,
                description=description,
                shape=guess_shape(name),
                created_at=self._days_ago(370, 500),
            )

    def add_orders(self) -> None:
        stall = self.db.all("SELECT * FROM shop_products WHERE seller_id = ?", STALL_ID)
        others = self.db.all("SELECT * FROM shop_products WHERE seller_id != ?", STALL_ID)
        for index in range(_ORDERS):
            age = 0.2 + 360 * (1 - index / _ORDERS) ** 2  # Trade has grown, so recent days hold more orders.
            customer_id = USER_ID if index % 31 == 5 else self.random.randint(2, _CUSTOMERS)
            order_id = _FIRST_ORDER + index
            status = self._add_order(order_id, customer_id, age)
            from_stall = index % 31 == 9
            for product in self.random.sample(
                stall if from_stall else others, self.random.choice([1, 1, 2, 3])
            ):
                self.db.insert(
                    "shop_order_items",
                    order_id=order_id,
                    product_id=product["id"],
                    option=self.random.choice(option_list(product["options"]) or [""]),
                    quantity=self.random.randint(1, 3) if product["price"] < 30 else 1,
                    price=product["price"],
                )
            self._add_aftermath(order_id, status, product["id"], before_now(days=age * 0.9))

    def _add_order(self, order_id: int, customer_id: int, age: float) -> str:
        if age < 4:
            status = self.random.choice(["pending", "processing", "processing", "processing", "on hold"])
        elif age < 9:
            status = "shipped"
        else:
            status = self.random.choice(["delivered"] * 12 + ["cancelled", "refunded"])
        address = self.db.all("SELECT * FROM shop_addresses WHERE customer_id = ?", customer_id)[0]
        method = self.random.choice(["Standard"] * 4 + list(SHIPPING_COSTS))
        sent = status in ("shipped", "delivered", "refunded")
        self.db.insert(
            "shop_orders",
            id=order_id,
            customer_id=customer_id,
            status=status,
            **{f"ship_{part}": address[part] for part in ("name", "street", "city", "postcode", "phone")},
            shipping_method=method,
            shipping_cost=SHIPPING_COSTS[method],
            payment_method=f"Card ending {4417 + 37 * (customer_id - 1)}",
            gift_message=self._sometimes("gift_messages"),
            delivery_note=self._sometimes("delivery_notes"),
            tracking_number=f"LP{self.random.randint(10_000_000, 99_999_999)}" if sent else "",
            created_at=before_now(days=age),
        )
        return status

    def _add_aftermath(self, order_id: int, status: str, product_id: int, when: str) -> None:
        if comment := self.content["order_comments"].get(status):
            self.db.insert("shop_order_comments", order_id=order_id, body=comment, created_at=when)
        returned = {"order_id": order_id, "product_id": product_id, "created_at": when}
        if status == "refunded":
            amount = order_totals(self.db, order_id).total
            self.db.insert("shop_refunds", order_id=order_id, amount=amount, reason="Faulty", created_at=when)
            self.db.insert("shop_returns", **returned, reason="Faulty", status="completed")
        elif status == "delivered" and order_id > _FIRST_ORDER + 180 and order_id % 6 == 0:
            self.db.insert("shop_returns", **returned, details="Unopened, and still in its box.")

    def add_reviews(self) -> None:
        pick, wording = self.random.choice, self.content["reviews"]
        products = list(self.kind_of)
        bodies: set[str] = set()
        while len(bodies) < _REVIEWS:
            product_id, rating = pick(products), pick([5, 5, 5, 5, 4, 4, 4, 3, 3, 2, 1])
            praise, gripe = (pick(self.kind_of[product_id][side]) for side in ("praise", "gripe"))
            mood = "pleased" if rating > 3 else "mixed" if rating == 3 else "unhappy"
            point = {"pleased": praise, "mixed": f"{praise} {gripe}", "unhappy": gripe}[mood]
            body = f"{pick(wording[mood]['openings'])} {point} {pick(wording[mood]['closings'])}".strip()
            if body in bodies:
                continue
            bodies.add(body)
            pending = len(bodies) > _REVIEWS - 12
            self.db.insert(
                "shop_reviews",
                product_id=product_id,
                customer_id=USER_ID if len(bodies) % 130 == 0 else self.random.randint(2, 100),
                rating=rating,
                title=pick(wording[mood]["titles"]),
                body=body,
                status="pending" if pending else "approved",
                staff_reply=wording["staff_reply"] if rating == 1 and not pending else "",
                created_at=self._days_ago(0, 3) if pending else self._days_ago(3, 360),
            )

    def add_stall_reviews(self) -> None:
        for name, rating, title, body in self.content["stall_reviews"]:
            self.db.insert(
                "shop_reviews",
                product_id=self.db.value("SELECT id FROM shop_products WHERE name = ?", name),
                customer_id=self.random.randint(2, 100),
                rating=rating,
                title=title,
                body=body,
                created_at=self._days_ago(10, 200),
            )

    def add_questions(self) -> None:
        for product_id in self.random.sample(list(self.kind_of), _QUESTIONS):
            question, answer = self.random.choice(self.content["questions"])
            asker, answerer = self.random.sample(range(2, 100), 2)
            question_id = self.db.insert(
                "shop_questions",
                product_id=product_id,
                customer_id=asker,
                body=question,
                created_at=self._days_ago(30, 60),
            )
            if answer:
                self.db.insert(
                    "shop_answers",
                    question_id=question_id,
                    customer_id=answerer,
                    body=answer,
                    created_at=self._days_ago(20, 30),
                )

    def add_messages(self) -> None:
        threads = [(USER_ID, seller, bodies) for seller, *bodies in self.content["conversations"]]
        threads += [(customer, STALL_ID, bodies) for customer, *bodies in self.content["enquiries"]]
        for number, (customer_id, seller_id, bodies) in enumerate(threads):
            for turn, body in enumerate(bodies):
                self.db.insert(
                    "shop_messages",
                    customer_id=customer_id,
                    seller_id=seller_id,
                    from_seller=turn % 2,
                    body=body,
                    created_at=before_now(days=20 - 4 * number, hours=-3 * turn),
                )
        for number, (topic, body) in enumerate(self.content["contact_messages"]):
            person = PEOPLE[11 + 7 * number]
            self.db.insert(
                "shop_contact_messages",
                name=person.name,
                email=person.email,
                topic=topic,
                body=body,
                created_at=before_now(days=6 - number),
            )

    def add_shop_front(self) -> None:
        for promotion in self.content["promotions"]:
            self.db.insert("shop_promotions", **promotion, created_at=self._days_ago(80, 200))
        for slug, (title, body) in self.content["pages"].items():
            self.db.insert("shop_pages", slug=slug, title=title, body=body, updated_at=self._days_ago(5, 90))
        for product_id in self.random.sample(list(self.kind_of), 3):
            self.db.insert("shop_wishlist_items", product_id=product_id)

    def _sometimes(self, pool: str) -> str:
        return self.random.choice(self.content[pool]) if self.random.random() < 0.12 else ""

    def _days_ago(self, fewest: int, most: int) -> str:
        return before_now(days=self.random.uniform(fewest, most))
