CREATE TABLE code_users (
  id INTEGER PRIMARY KEY,
  handle TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  email TEXT NOT NULL DEFAULT '',
  bio TEXT NOT NULL DEFAULT '',
  location TEXT NOT NULL DEFAULT '',
  company TEXT NOT NULL DEFAULT '',
  website TEXT NOT NULL DEFAULT '',
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE code_reports (
  id INTEGER PRIMARY KEY,
  user_id INTEGER NOT NULL REFERENCES code_users,
  reason TEXT NOT NULL,
  details TEXT NOT NULL DEFAULT '',
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE code_ssh_keys (
  id INTEGER PRIMARY KEY,
  title TEXT NOT NULL,
  key TEXT NOT NULL,
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE code_groups (
  id INTEGER PRIMARY KEY,
  path TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  description TEXT NOT NULL DEFAULT ''
);

CREATE TABLE code_group_members (
  id INTEGER PRIMARY KEY,
  group_id INTEGER NOT NULL REFERENCES code_groups,
  user_id INTEGER NOT NULL REFERENCES code_users,
  role TEXT NOT NULL DEFAULT 'Developer',
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00',
  UNIQUE (group_id, user_id)
);

CREATE TABLE code_projects (
  id INTEGER PRIMARY KEY,
  -- A group's path or a user's handle.
  namespace TEXT NOT NULL,
  name TEXT NOT NULL,
  description TEXT NOT NULL DEFAULT '',
  visibility TEXT NOT NULL DEFAULT 'Public',
  archived INTEGER NOT NULL DEFAULT 0,
  forked_from_id INTEGER REFERENCES code_projects ON DELETE SET NULL,
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00',
  UNIQUE (namespace, name)
);

CREATE TABLE code_members (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES code_users,
  role TEXT NOT NULL DEFAULT 'Developer',
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00',
  UNIQUE (project_id, user_id)
);

CREATE TABLE code_stars (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES code_users,
  UNIQUE (project_id, user_id)
);

CREATE TABLE code_branches (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  name TEXT NOT NULL,
  protected INTEGER NOT NULL DEFAULT 0,
  UNIQUE (project_id, name)
);

CREATE TABLE code_files (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  branch TEXT NOT NULL DEFAULT 'main',
  path TEXT NOT NULL,
  content TEXT NOT NULL DEFAULT '',
  -- Copied when the branch was made and untouched since.
  inherited INTEGER NOT NULL DEFAULT 0,
  UNIQUE (project_id, branch, path)
);

-- Each state of a file that a branch has had or merged in. The latest that two branches share is the
-- base of their merge. The site fills this in for a task's own files.
CREATE TABLE code_versions (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  branch TEXT NOT NULL,
  path TEXT NOT NULL,
  number INTEGER NOT NULL,
  content TEXT, -- NULL once deleted.
  UNIQUE (project_id, branch, path, number)
);

CREATE TABLE code_issues (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  author_id INTEGER NOT NULL DEFAULT 1 REFERENCES code_users,
  title TEXT NOT NULL,
  body TEXT NOT NULL DEFAULT '',
  state TEXT NOT NULL DEFAULT 'open',
  assignee_id INTEGER REFERENCES code_users,
  confidential INTEGER NOT NULL DEFAULT 0,
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE code_labels (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  name TEXT NOT NULL,
  description TEXT NOT NULL DEFAULT '',
  UNIQUE (project_id, name)
);

CREATE TABLE code_issue_labels (
  id INTEGER PRIMARY KEY,
  issue_id INTEGER NOT NULL REFERENCES code_issues ON DELETE CASCADE,
  label TEXT NOT NULL,
  UNIQUE (issue_id, label)
);

CREATE TABLE code_merge_requests (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  author_id INTEGER NOT NULL DEFAULT 1 REFERENCES code_users,
  title TEXT NOT NULL,
  body TEXT NOT NULL DEFAULT '',
  state TEXT NOT NULL DEFAULT 'open',
  assignee_id INTEGER REFERENCES code_users,
  source TEXT NOT NULL,
  target TEXT NOT NULL DEFAULT 'main',
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE code_approvals (
  id INTEGER PRIMARY KEY,
  merge_request_id INTEGER NOT NULL REFERENCES code_merge_requests ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES code_users,
  UNIQUE (merge_request_id, user_id)
);

CREATE TABLE code_comments (
  id INTEGER PRIMARY KEY,
  issue_id INTEGER REFERENCES code_issues ON DELETE CASCADE,
  merge_request_id INTEGER REFERENCES code_merge_requests ON DELETE CASCADE,
  author_id INTEGER NOT NULL DEFAULT 1 REFERENCES code_users,
  body TEXT NOT NULL,
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE code_commits (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  branch TEXT NOT NULL DEFAULT 'main',
  author_id INTEGER NOT NULL DEFAULT 1 REFERENCES code_users,
  message TEXT NOT NULL,
  path TEXT NOT NULL,
  old_content TEXT,
  new_content TEXT,
  merge_request_id INTEGER REFERENCES code_merge_requests ON DELETE CASCADE,
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE code_releases (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  author_id INTEGER NOT NULL DEFAULT 1 REFERENCES code_users,
  tag TEXT NOT NULL,
  title TEXT NOT NULL DEFAULT '',
  notes TEXT NOT NULL DEFAULT '',
  download_url TEXT NOT NULL DEFAULT '',
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00',
  UNIQUE (project_id, tag)
);

CREATE TABLE code_webhooks (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  url TEXT NOT NULL,
  event TEXT NOT NULL DEFAULT 'Pushes',
  description TEXT NOT NULL DEFAULT '',
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE code_tokens (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  name TEXT NOT NULL,
  scope TEXT NOT NULL DEFAULT 'Read',
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE code_deploy_keys (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  title TEXT NOT NULL,
  key TEXT NOT NULL,
  can_push INTEGER NOT NULL DEFAULT 0,
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

CREATE TABLE code_variables (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES code_projects ON DELETE CASCADE,
  key TEXT NOT NULL,
  value TEXT NOT NULL DEFAULT '',
  masked INTEGER NOT NULL DEFAULT 0,
  UNIQUE (project_id, key)
);

CREATE TABLE code_snippets (
  id INTEGER PRIMARY KEY,
  author_id INTEGER NOT NULL DEFAULT 1 REFERENCES code_users,
  title TEXT NOT NULL,
  content TEXT NOT NULL DEFAULT '',
  visibility TEXT NOT NULL DEFAULT 'Public',
  created_at TEXT NOT NULL DEFAULT '2025-06-12 14:30:00'
);

-- An outside app, at /apps/<slug>.
CREATE TABLE code_apps (
  id INTEGER PRIMARY KEY,
  slug TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  publisher TEXT NOT NULL,
  description TEXT NOT NULL DEFAULT ''
);

-- What an app asks for. The user chooses among those that are not required.
CREATE TABLE code_app_scopes (
  id INTEGER PRIMARY KEY,
  app TEXT NOT NULL REFERENCES code_apps (slug),
  scope TEXT NOT NULL,
  required INTEGER NOT NULL DEFAULT 1,
  ticked INTEGER NOT NULL DEFAULT 1
);

CREATE TABLE code_app_grants (
  id INTEGER PRIMARY KEY,
  app TEXT NOT NULL REFERENCES code_apps (slug),
  scope TEXT NOT NULL
);

CREATE INDEX code_issues_by_project ON code_issues (project_id);
CREATE INDEX code_merge_requests_by_project ON code_merge_requests (project_id);
CREATE INDEX code_comments_by_issue ON code_comments (issue_id);
CREATE INDEX code_comments_by_merge_request ON code_comments (merge_request_id);
CREATE INDEX code_commits_by_project ON code_commits (project_id);
