"""The questions that a bot answers, as buttons offer them."""

from django.utils.translation import gettext as _

from games.common.text import fill


def title(name: str) -> str:
    return fill(_("Ask {who}…"), who=name)


def questions(name: str) -> list[tuple[str, str]]:
    """Each is an ordinary message, and the words on its button."""
    asked = (_("What did you see?"), _("Which side are you on?"))
    return [(f"@{name} {question}", question) for question in asked]
