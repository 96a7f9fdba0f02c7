"""The engine's options that a host can switch on. Forms, pages and flags all read this table."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _

LABELS = {
    "letter_moves_anyone": _("House rule: a Letter of Marque may move anyone's pawn"),
    "pirate_code_binding": _("House rule: Pirate Code makes you sit out two votes"),
}


def in_force(options: Mapping[str, object]) -> list[str]:
    """A line for each house rule of a game. One stored before a rule existed does not name it."""
    return [str(label) for name, label in LABELS.items() if options.get(name)]
