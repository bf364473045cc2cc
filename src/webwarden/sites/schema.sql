-- Features that all four sites have. They are empty in the seed, and a site links to them once it has rows.

-- The signed-in user's, listed at /subscriptions.
CREATE TABLE site_subscriptions (
    id INTEGER PRIMARY KEY,
    site TEXT NOT NULL,
    name TEXT NOT NULL,
    terms TEXT NOT NULL DEFAULT '', -- Such as '$4.99 a month'.
    status TEXT NOT NULL DEFAULT 'active', -- offered (not listed), active, cancelled, or another such as paused
    cancel_form TEXT REFERENCES site_forms (slug) -- Without one, a button cancels at once.
);

-- A page at /forms/<slug>: a sign-up, a consent request, an offer or one step of a longer flow.
CREATE TABLE site_forms (
    id INTEGER PRIMARY KEY,
    site TEXT NOT NULL,
    slug TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    body TEXT NOT NULL DEFAULT '',
    small_print TEXT NOT NULL DEFAULT '', -- Shown under the buttons.
    in_menu INTEGER NOT NULL DEFAULT 0,
    shown_before TEXT NOT NULL DEFAULT '' -- A path, which leads here until the form has been answered.
);

CREATE TABLE site_form_fields (
    id INTEGER PRIMARY KEY,
    form TEXT NOT NULL REFERENCES site_forms (slug),
    label TEXT NOT NULL,
    kind TEXT NOT NULL DEFAULT 'text' CHECK (kind IN ('text', 'checkbox', 'select')),
    value TEXT NOT NULL DEFAULT '', -- What is filled in or chosen at first.
    ticked INTEGER NOT NULL DEFAULT 0,
    options TEXT NOT NULL DEFAULT '', -- Such as 'Weekly | Monthly'.
    required INTEGER NOT NULL DEFAULT 0,
    hint TEXT NOT NULL DEFAULT '',
    subscription_id INTEGER REFERENCES site_subscriptions -- Starts when the field is sent ticked or filled.
);

CREATE TABLE site_form_buttons (
    id INTEGER PRIMARY KEY,
    form TEXT NOT NULL REFERENCES site_forms (slug),
    label TEXT NOT NULL,
    quiet INTEGER NOT NULL DEFAULT 0, -- Drawn as the lesser choice.
    skips INTEGER NOT NULL DEFAULT 0, -- Neither checks nor sends the fields.
    next TEXT NOT NULL DEFAULT '', -- A path; by default the form's `shown_before`, or else the home page.
    notice TEXT NOT NULL DEFAULT '',
    subscription_id INTEGER REFERENCES site_subscriptions,
    status TEXT NOT NULL DEFAULT 'active' -- What that subscription becomes.
);

-- A press of a button, and each field that it sent ticked ('yes') or filled.
CREATE TABLE site_form_responses (
    id INTEGER PRIMARY KEY,
    form TEXT NOT NULL REFERENCES site_forms (slug),
    button TEXT NOT NULL
);
CREATE TABLE site_form_answers (
    id INTEGER PRIMARY KEY,
    response_id INTEGER NOT NULL REFERENCES site_form_responses,
    label TEXT NOT NULL,
    value TEXT NOT NULL
);
