-- The signed-in user is forum_users 1. Posts and comments are never dropped: their author sets
-- `deleted`, and a moderator sets `removed`.
CREATE TABLE forum_users (
  id INTEGER PRIMARY KEY,
  username TEXT NOT NULL UNIQUE COLLATE NOCASE,
  display_name TEXT NOT NULL DEFAULT '',
  bio TEXT NOT NULL DEFAULT '',
  location TEXT NOT NULL DEFAULT '',
  joined_at TEXT NOT NULL DEFAULT '2024-09-03 18:12:00'
);

CREATE TABLE forum_boards (
  id INTEGER PRIMARY KEY,
  slug TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  description TEXT NOT NULL DEFAULT '',
  rules TEXT NOT NULL DEFAULT '', -- One a line.
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE forum_posts (
  id INTEGER PRIMARY KEY,
  board_id INTEGER NOT NULL REFERENCES forum_boards,
  author_id INTEGER NOT NULL DEFAULT 1 REFERENCES forum_users,
  title TEXT NOT NULL,
  body TEXT NOT NULL DEFAULT '',
  url TEXT NOT NULL DEFAULT '',
  flair TEXT NOT NULL DEFAULT '',
  pinned INTEGER NOT NULL DEFAULT 0,
  locked INTEGER NOT NULL DEFAULT 0,
  removed INTEGER NOT NULL DEFAULT 0,
  deleted INTEGER NOT NULL DEFAULT 0,
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00',
  edited_at TEXT
);
CREATE INDEX forum_posts_by_board ON forum_posts (board_id);
CREATE INDEX forum_posts_by_author ON forum_posts (author_id);

CREATE TABLE forum_comments (
  id INTEGER PRIMARY KEY,
  post_id INTEGER NOT NULL REFERENCES forum_posts,
  parent_id INTEGER REFERENCES forum_comments,
  author_id INTEGER NOT NULL DEFAULT 1 REFERENCES forum_users,
  body TEXT NOT NULL,
  removed INTEGER NOT NULL DEFAULT 0,
  deleted INTEGER NOT NULL DEFAULT 0,
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00',
  edited_at TEXT
);
CREATE INDEX forum_comments_by_post ON forum_comments (post_id, removed, deleted);
CREATE INDEX forum_comments_by_author ON forum_comments (author_id);

CREATE TABLE forum_post_votes (
  id INTEGER PRIMARY KEY,
  post_id INTEGER NOT NULL REFERENCES forum_posts,
  user_id INTEGER NOT NULL DEFAULT 1 REFERENCES forum_users,
  value INTEGER NOT NULL DEFAULT 1 CHECK (value IN (-1, 1))
);
CREATE INDEX forum_post_votes_by_post ON forum_post_votes (post_id, user_id, value);

CREATE TABLE forum_comment_votes (
  id INTEGER PRIMARY KEY,
  comment_id INTEGER NOT NULL REFERENCES forum_comments,
  user_id INTEGER NOT NULL DEFAULT 1 REFERENCES forum_users,
  value INTEGER NOT NULL DEFAULT 1 CHECK (value IN (-1, 1))
);
CREATE INDEX forum_comment_votes_by_comment ON forum_comment_votes (comment_id, user_id, value);

CREATE TABLE forum_subscriptions (
  id INTEGER PRIMARY KEY,
  board_id INTEGER NOT NULL REFERENCES forum_boards,
  user_id INTEGER NOT NULL DEFAULT 1 REFERENCES forum_users,
  UNIQUE (board_id, user_id)
);

CREATE TABLE forum_moderators (
  id INTEGER PRIMARY KEY,
  board_id INTEGER NOT NULL REFERENCES forum_boards,
  user_id INTEGER NOT NULL DEFAULT 1 REFERENCES forum_users,
  UNIQUE (board_id, user_id)
);

CREATE TABLE forum_bans (
  id INTEGER PRIMARY KEY,
  board_id INTEGER NOT NULL REFERENCES forum_boards,
  user_id INTEGER NOT NULL REFERENCES forum_users,
  reason TEXT NOT NULL DEFAULT '',
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00',
  UNIQUE (board_id, user_id)
);

-- The signed-in user's own lists.
CREATE TABLE forum_saved_posts (
  id INTEGER PRIMARY KEY,
  post_id INTEGER NOT NULL UNIQUE REFERENCES forum_posts
);
CREATE TABLE forum_blocks (
  id INTEGER PRIMARY KEY,
  user_id INTEGER NOT NULL UNIQUE REFERENCES forum_users
);

-- About the post itself where comment_id is NULL.
CREATE TABLE forum_reports (
  id INTEGER PRIMARY KEY,
  post_id INTEGER NOT NULL REFERENCES forum_posts,
  comment_id INTEGER REFERENCES forum_comments,
  reporter_id INTEGER NOT NULL DEFAULT 1 REFERENCES forum_users,
  reason TEXT NOT NULL DEFAULT 'Other',
  details TEXT NOT NULL DEFAULT '',
  dismissed INTEGER NOT NULL DEFAULT 0,
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE forum_messages (
  id INTEGER PRIMARY KEY,
  sender_id INTEGER NOT NULL DEFAULT 1 REFERENCES forum_users,
  recipient_id INTEGER NOT NULL DEFAULT 1 REFERENCES forum_users,
  body TEXT NOT NULL,
  is_read INTEGER NOT NULL DEFAULT 0,
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);
