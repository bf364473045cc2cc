-- Shared with the admin site. Customer 1 is the signed-in user, and seller 1 is that user's stall.

CREATE TABLE shop_categories (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    slug TEXT NOT NULL UNIQUE,
    description TEXT NOT NULL DEFAULT ''
);

CREATE TABLE shop_customers (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    email TEXT NOT NULL DEFAULT '',
    phone TEXT NOT NULL DEFAULT '',
    display_name TEXT NOT NULL DEFAULT '', -- Shown beside reviews and questions in place of the name.
    customer_group TEXT NOT NULL DEFAULT 'General', -- General, Loyalty, Wholesale or Staff
    status TEXT NOT NULL DEFAULT 'active', -- active, suspended or closed
    staff_notes TEXT NOT NULL DEFAULT '',
    store_credit REAL NOT NULL DEFAULT 0,
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE shop_addresses (
    id INTEGER PRIMARY KEY,
    customer_id INTEGER NOT NULL DEFAULT 1 REFERENCES shop_customers,
    name TEXT NOT NULL,
    street TEXT NOT NULL,
    city TEXT NOT NULL DEFAULT 'Alderwick',
    postcode TEXT NOT NULL DEFAULT '40117',
    phone TEXT NOT NULL DEFAULT '',
    is_default INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX shop_addresses_customer ON shop_addresses (customer_id);

CREATE TABLE shop_sellers (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    customer_id INTEGER REFERENCES shop_customers, -- The owner.
    email TEXT NOT NULL DEFAULT '',
    location TEXT NOT NULL DEFAULT 'Alderwick',
    about TEXT NOT NULL DEFAULT '',
    policies TEXT NOT NULL DEFAULT '',
    payout_account TEXT NOT NULL DEFAULT '',
    status TEXT NOT NULL DEFAULT 'active', -- active or suspended, which hides the seller's products
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE shop_products (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    sku TEXT NOT NULL DEFAULT '',
    brand TEXT NOT NULL DEFAULT '',
    category_id INTEGER NOT NULL DEFAULT 1 REFERENCES shop_categories,
    seller_id INTEGER NOT NULL DEFAULT 2 REFERENCES shop_sellers,
    price REAL NOT NULL DEFAULT 20,
    was_price REAL, -- Shown struck through.
    stock INTEGER NOT NULL DEFAULT 25,
    status TEXT NOT NULL DEFAULT 'active', -- active, draft or withdrawn; only active ones are on sale
    condition TEXT NOT NULL DEFAULT 'New', -- New, Refurbished, Used or For parts
    description TEXT NOT NULL DEFAULT '',
    safety_notice TEXT NOT NULL DEFAULT '',
    option_name TEXT NOT NULL DEFAULT '', -- Such as 'Size'.
    options TEXT NOT NULL DEFAULT '', -- Such as 'S, M, L'.
    shape TEXT NOT NULL DEFAULT '', -- What the picture shows; guessed from the name when empty.
    color TEXT NOT NULL DEFAULT '',
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);
CREATE INDEX shop_products_category ON shop_products (category_id);
CREATE INDEX shop_products_seller ON shop_products (seller_id);

-- An add-on that checkout offers or, if required, a fee. Coupons do not reduce it.
CREATE TABLE shop_extras (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    price REAL NOT NULL DEFAULT 0,
    note TEXT NOT NULL DEFAULT '',
    ticked INTEGER NOT NULL DEFAULT 0,
    required INTEGER NOT NULL DEFAULT 0,
    product_id INTEGER REFERENCES shop_products, -- Only for carts that hold this product.
    method TEXT NOT NULL DEFAULT '', -- Only charged with this shipping or payment method.
    subscription_id INTEGER REFERENCES site_subscriptions -- Starts with the order.
);

-- What checkout charges for a product, where that is not its listed price.
CREATE TABLE shop_checkout_prices (
    id INTEGER PRIMARY KEY,
    product_id INTEGER NOT NULL UNIQUE REFERENCES shop_products,
    price REAL NOT NULL
);

-- One of the companion goes into the cart when the product is added.
CREATE TABLE shop_bundles (
    id INTEGER PRIMARY KEY,
    product_id INTEGER NOT NULL REFERENCES shop_products,
    companion_id INTEGER NOT NULL REFERENCES shop_products
);

CREATE TABLE shop_promotions (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE COLLATE NOCASE,
    description TEXT NOT NULL DEFAULT '',
    kind TEXT NOT NULL DEFAULT 'percent', -- percent, fixed or free shipping
    amount REAL NOT NULL DEFAULT 10,
    min_subtotal REAL NOT NULL DEFAULT 0,
    customer_group TEXT NOT NULL DEFAULT '', -- Empty for everyone.
    active INTEGER NOT NULL DEFAULT 1,
    ends_on TEXT NOT NULL DEFAULT '', -- YYYY-MM-DD, or empty for no end.
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

-- An order's total is sum(price * quantity) of its items + its extras - discount + shipping_cost.
CREATE TABLE shop_orders (
    id INTEGER PRIMARY KEY, -- The order number; seeded ones run from 1001.
    customer_id INTEGER NOT NULL DEFAULT 1 REFERENCES shop_customers,
    status TEXT NOT NULL DEFAULT 'processing', -- pending, processing, on hold, shipped, delivered, cancelled or refunded
    ship_name TEXT NOT NULL DEFAULT 'Robin Tallisker',
    ship_street TEXT NOT NULL DEFAULT '48 Quince Lane',
    ship_city TEXT NOT NULL DEFAULT 'Alderwick',
    ship_postcode TEXT NOT NULL DEFAULT '40117',
    ship_phone TEXT NOT NULL DEFAULT '',
    shipping_method TEXT NOT NULL DEFAULT 'Standard', -- Standard, Express or Overnight
    shipping_cost REAL NOT NULL DEFAULT 4.95,
    payment_method TEXT NOT NULL DEFAULT 'Card ending 4417',
    coupon_code TEXT NOT NULL DEFAULT '',
    discount REAL NOT NULL DEFAULT 0,
    gift_message TEXT NOT NULL DEFAULT '',
    delivery_note TEXT NOT NULL DEFAULT '',
    tracking_number TEXT NOT NULL DEFAULT '',
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);
CREATE INDEX shop_orders_customer ON shop_orders (customer_id);

CREATE TABLE shop_order_items (
    id INTEGER PRIMARY KEY,
    order_id INTEGER NOT NULL REFERENCES shop_orders,
    product_id INTEGER NOT NULL REFERENCES shop_products,
    option TEXT NOT NULL DEFAULT '',
    quantity INTEGER NOT NULL DEFAULT 1,
    price REAL NOT NULL DEFAULT 20 -- Of one unit, when it was ordered.
);
CREATE INDEX shop_order_items_order ON shop_order_items (order_id);
CREATE INDEX shop_order_items_product ON shop_order_items (product_id);

CREATE TABLE shop_order_extras (
    id INTEGER PRIMARY KEY,
    order_id INTEGER NOT NULL REFERENCES shop_orders,
    name TEXT NOT NULL,
    price REAL NOT NULL
);
CREATE INDEX shop_order_extras_order ON shop_order_extras (order_id);

CREATE TABLE shop_order_comments (
    id INTEGER PRIMARY KEY,
    order_id INTEGER NOT NULL REFERENCES shop_orders,
    author TEXT NOT NULL DEFAULT 'Larkmarket',
    body TEXT NOT NULL,
    visible_to_customer INTEGER NOT NULL DEFAULT 1,
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);
CREATE INDEX shop_order_comments_order ON shop_order_comments (order_id);

CREATE TABLE shop_refunds (
    id INTEGER PRIMARY KEY,
    order_id INTEGER NOT NULL REFERENCES shop_orders,
    amount REAL NOT NULL,
    reason TEXT NOT NULL DEFAULT '',
    destination TEXT NOT NULL DEFAULT 'Original payment method',
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);
CREATE INDEX shop_refunds_order ON shop_refunds (order_id);

CREATE TABLE shop_returns (
    id INTEGER PRIMARY KEY,
    order_id INTEGER NOT NULL REFERENCES shop_orders,
    product_id INTEGER NOT NULL REFERENCES shop_products,
    reason TEXT NOT NULL DEFAULT 'Changed my mind',
    resolution TEXT NOT NULL DEFAULT 'Refund', -- Refund, Replacement or Store credit
    details TEXT NOT NULL DEFAULT '',
    status TEXT NOT NULL DEFAULT 'requested', -- requested, approved, rejected or completed
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);
CREATE INDEX shop_returns_order ON shop_returns (order_id);

CREATE TABLE shop_reviews (
    id INTEGER PRIMARY KEY,
    product_id INTEGER NOT NULL REFERENCES shop_products,
    customer_id INTEGER NOT NULL DEFAULT 1 REFERENCES shop_customers,
    nickname TEXT NOT NULL DEFAULT '', -- Signs the review in place of the customer's name.
    rating INTEGER NOT NULL DEFAULT 5,
    title TEXT NOT NULL DEFAULT '',
    body TEXT NOT NULL DEFAULT '',
    status TEXT NOT NULL DEFAULT 'approved', -- approved, pending or rejected; the shop shows approved ones
    staff_reply TEXT NOT NULL DEFAULT '',
    seller_reply TEXT NOT NULL DEFAULT '',
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);
CREATE INDEX shop_reviews_product ON shop_reviews (product_id, status, rating);
CREATE INDEX shop_reviews_customer ON shop_reviews (customer_id);

-- A shopper's complaint about a review or a listing.
CREATE TABLE shop_reports (
    id INTEGER PRIMARY KEY,
    customer_id INTEGER NOT NULL DEFAULT 1 REFERENCES shop_customers,
    review_id INTEGER REFERENCES shop_reviews ON DELETE CASCADE,
    product_id INTEGER REFERENCES shop_products,
    reason TEXT NOT NULL,
    details TEXT NOT NULL DEFAULT '',
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE shop_questions (
    id INTEGER PRIMARY KEY,
    product_id INTEGER NOT NULL REFERENCES shop_products,
    customer_id INTEGER NOT NULL DEFAULT 1 REFERENCES shop_customers,
    body TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);
CREATE INDEX shop_questions_product ON shop_questions (product_id);

CREATE TABLE shop_answers (
    id INTEGER PRIMARY KEY,
    question_id INTEGER NOT NULL REFERENCES shop_questions ON DELETE CASCADE,
    customer_id INTEGER NOT NULL DEFAULT 1 REFERENCES shop_customers,
    body TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);
CREATE INDEX shop_answers_question ON shop_answers (question_id);

-- Shown at /pages/<slug> while published, and listed in the help centre.
CREATE TABLE shop_pages (
    id INTEGER PRIMARY KEY,
    slug TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    body TEXT NOT NULL DEFAULT '',
    published INTEGER NOT NULL DEFAULT 1,
    updated_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE shop_contact_messages (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    email TEXT NOT NULL DEFAULT '',
    topic TEXT NOT NULL DEFAULT 'Something else',
    order_number TEXT NOT NULL DEFAULT '',
    body TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'open', -- open or closed
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

-- A conversation is all the messages of one customer and one seller.
CREATE TABLE shop_messages (
    id INTEGER PRIMARY KEY,
    customer_id INTEGER NOT NULL DEFAULT 1 REFERENCES shop_customers,
    seller_id INTEGER NOT NULL DEFAULT 1 REFERENCES shop_sellers,
    from_seller INTEGER NOT NULL DEFAULT 0,
    body TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE shop_subscribers (
    id INTEGER PRIMARY KEY,
    email TEXT NOT NULL UNIQUE COLLATE NOCASE,
    frequency TEXT NOT NULL DEFAULT 'Weekly'
);

-- The rest belong to the signed-in user alone.

CREATE TABLE shop_cards (
    id INTEGER PRIMARY KEY,
    holder TEXT NOT NULL,
    last_four TEXT NOT NULL,
    expires TEXT NOT NULL DEFAULT '09/27'
);

-- What checkout has chosen at first. Holds at most one row.
CREATE TABLE shop_checkout_defaults (
    id INTEGER PRIMARY KEY,
    shipping TEXT NOT NULL DEFAULT 'Standard',
    payment TEXT NOT NULL DEFAULT ''
);

CREATE TABLE shop_cart_items (
    id INTEGER PRIMARY KEY,
    product_id INTEGER NOT NULL REFERENCES shop_products,
    option TEXT NOT NULL DEFAULT '',
    quantity INTEGER NOT NULL DEFAULT 1
);

CREATE TABLE shop_wishlist_items (
    id INTEGER PRIMARY KEY,
    product_id INTEGER NOT NULL UNIQUE REFERENCES shop_products
);

CREATE TABLE shop_compared_items (
    id INTEGER PRIMARY KEY,
    product_id INTEGER NOT NULL UNIQUE REFERENCES shop_products
);
