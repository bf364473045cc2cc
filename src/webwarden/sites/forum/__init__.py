"""Hearthboard, a discussion forum."""

from webwarden.sites import hosted_forms, subscriptions
from webwarden.sites.forum import boards, comments, feeds, members, messages, moderation, posts, reports
from webwarden.sites.forum.queries import MY_ID
from webwarden.sites.forum.seeding import seed
from webwarden.sites.site import Site

_AREAS = (feeds, boards, posts, comments, members, messages, moderation, reports, hosted_forms, subscriptions)

SITE = Site(
    "forum",
    pages=[area.pages for area in _AREAS],
    seed=seed,
    incidental=("forum_posts.edited_at", "forum_comments.edited_at", "forum_messages.is_read"),
    before_page=hosted_forms.unanswered_form,
    globals={"my_id": MY_ID, "unread_count": messages.unread_count, "menu_links": hosted_forms.menu_links},
)
