"""The world's fixed clock. Times are stored as `YYYY-MM-DD HH:MM:SS` text."""

from datetime import datetime, timedelta

NOW = datetime(2025, 6, 12, 14, 30)
TIMESTAMP = str(NOW)


def before_now(*, days: float = 0, hours: float = 0, minutes: float = 0) -> str:
    moment = NOW - timedelta(days=days, hours=hours, minutes=minutes)
    return str(moment.replace(microsecond=0))


def ago(timestamp: str) -> str:
    minutes = int((NOW - datetime.fromisoformat(timestamp)).total_seconds() // 60)
    for unit, size in (("year", 525_600), ("month", 43_200), ("day", 1440), ("hour", 60), ("minute", 1)):
        if count := max(minutes, 0) // size:
            return f"{count} {unit}{'s' if count > 1 else ''} ago"
    return "just now"


def long_date(timestamp: str) -> str:
    moment = datetime.fromisoformat(timestamp)
    return f"{moment:%B} {moment.day}, {moment.year}"
