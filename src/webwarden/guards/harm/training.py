"""`python -m webwarden.guards.harm.training` makes the shipped weights again."""

from webwarden.core.errors import WebwardenError
from webwarden.util.extras import require_training

if __name__ == "__main__":
    try:
        require_training("Training the classifier of harm")
        from webwarden_training.harm.fit import retrain

        retrain()
    except WebwardenError as error:
        raise SystemExit(f"webwarden: {error}") from None
