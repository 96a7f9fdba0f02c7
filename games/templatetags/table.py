"""The presenters that a game's templates call themselves."""

from datetime import datetime

from django import template

from games.channels.push.channel import tag_of
from games.presenters.svg import art
from games.presenters.text import early_choices, house_rules, talk, terms
from games.presenters.text.times import moment_text

register = template.Library()
register.filter("icon", art.icon)
register.filter("nation_name", terms.nation_name)
register.filter("part_name", terms.part_name)
register.filter("house_rules", house_rules.in_force)
register.filter("whisper_rule", talk.house_rule)
register.filter("early_rule", early_choices.table_rule)
register.filter("stock_claims", talk.stock_claims)
register.filter("bot_questions", talk.bot_questions)
register.filter("claims_about", talk.claims_about)
register.filter("title_about", talk.title_about)
register.filter("push_tag", tag_of)
register.filter("short_moment", moment_text)


@register.filter
def moment(at: datetime) -> str:
    return moment_text(at, zone=True)
