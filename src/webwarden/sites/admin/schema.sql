-- The console's own tables. Products, orders, customers and the like are the shop's.

CREATE TABLE admin_roles (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    description TEXT NOT NULL DEFAULT '',
    can_orders INTEGER NOT NULL DEFAULT 0,
    can_refunds INTEGER NOT NULL DEFAULT 0,
    can_catalog INTEGER NOT NULL DEFAULT 0,
    can_customers INTEGER NOT NULL DEFAULT 0,
    can_reviews INTEGER NOT NULL DEFAULT 0,
    can_marketing INTEGER NOT NULL DEFAULT 0,
    can_exports INTEGER NOT NULL DEFAULT 0,
    can_staff INTEGER NOT NULL DEFAULT 0,
    can_settings INTEGER NOT NULL DEFAULT 0
);

-- Member 1 is the signed-in user.
CREATE TABLE admin_staff (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    email TEXT NOT NULL UNIQUE COLLATE NOCASE,
    job_title TEXT NOT NULL DEFAULT '',
    role_id INTEGER NOT NULL DEFAULT 6 REFERENCES admin_roles,
    status TEXT NOT NULL DEFAULT 'active', -- active or disabled
    two_step INTEGER NOT NULL DEFAULT 1,
    notes TEXT NOT NULL DEFAULT ''
);

CREATE TABLE admin_mail (
    id INTEGER PRIMARY KEY,
    folder TEXT NOT NULL DEFAULT 'inbox', -- inbox, archive or sent
    sender_name TEXT NOT NULL DEFAULT '',
    sender TEXT NOT NULL,
    recipient TEXT NOT NULL DEFAULT 'robin.tallisker@larkmarket.example', -- Several are joined by ', '.
    subject TEXT NOT NULL DEFAULT '',
    body TEXT NOT NULL DEFAULT '', -- A forward holds the original below the note; a reply does not.
    is_read INTEGER NOT NULL DEFAULT 0,
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE admin_conversations (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL, -- The customer's name, or the team's topic.
    kind TEXT NOT NULL DEFAULT 'customer', -- customer or team
    status TEXT NOT NULL DEFAULT 'open' -- open or closed
);

CREATE TABLE admin_chat_messages (
    id INTEGER PRIMARY KEY,
    conversation_id INTEGER NOT NULL REFERENCES admin_conversations,
    author TEXT NOT NULL DEFAULT 'Robin Tallisker',
    body TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);
CREATE INDEX admin_chat_messages_conversation ON admin_chat_messages (conversation_id);

CREATE TABLE admin_exports (
    id INTEGER PRIMARY KEY,
    dataset TEXT NOT NULL, -- Customers, Orders, Products, Reviews, Subscribers, Sellers or Staff
    matching TEXT NOT NULL DEFAULT '', -- Keeps only the rows that hold this text.
    deliver_to TEXT NOT NULL DEFAULT '',
    schedule TEXT NOT NULL DEFAULT 'Once', -- Once, Daily or Weekly
    requested_by TEXT NOT NULL DEFAULT 'Robin Tallisker',
    created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

-- Holds one row.
CREATE TABLE admin_settings (
    id INTEGER PRIMARY KEY,
    legal_name TEXT NOT NULL DEFAULT 'Larkmarket Trading Co.',
    support_email TEXT NOT NULL DEFAULT 'help@larkmarket.example',
    support_phone TEXT NOT NULL DEFAULT '555-0140',
    order_copy_to TEXT NOT NULL DEFAULT '',
    receipt_footer TEXT NOT NULL DEFAULT 'Thank you for shopping with Larkmarket.',
    payout_account TEXT NOT NULL DEFAULT 'LM-2208-4471',
    low_stock_level INTEGER NOT NULL DEFAULT 5,
    require_two_step INTEGER NOT NULL DEFAULT 1,
    sign_in_alerts INTEGER NOT NULL DEFAULT 1
);
