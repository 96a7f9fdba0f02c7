import io
import json

import pytest
from django.core.management import call_command
from django.utils.html import escape

from engine.options import HOUSE_RULES
from games.models import Game
from games.presenters.text.house_rules import LABELS
from games.views.lobby.forms import GameForm
from tests.support.pages import markup, seated
from tests.support.tables import Table


def test_each_of_the_engines_house_rules_has_a_label():
    assert tuple(LABELS) == HOUSE_RULES


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_house_rule_can_be_chosen_and_is_shown(db, client, name):
    chosen = {each: each == name for each in HOUSE_RULES}
    fields = {"name": "Crew", "turn_time": 3600, "clock": "wall", "away_allowance": 0}
    form = GameForm(fields | {name: "on"})
    assert form.is_valid() and form.game().options == chosen

    lobby = Game.objects.create(name="Crew", turn_time=form.game().turn_time, options=chosen)
    ann = seated(Table(options={name: True}), 1)
    for page in (client.get(lobby.get_absolute_url()), ann.get(ann.here + "more/")):
        assert {each: escape(str(LABELS[each])) in markup(page) for each in LABELS} == chosen

    flags, out = f"--players 2 --games 2 --json -v 0 --{name.replace('_', '-')}", io.StringIO()
    call_command("simulate", *flags.split(), stdout=out)
    assert json.loads(out.getvalue())["options"] == chosen
