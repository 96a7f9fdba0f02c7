from games.channels.base import Channel
from games.channels.email import delivery
from games.models import Player
from games.models.mail import EMAIL
from games.services.jobs import Job


class Email(Channel):
    name, job = EMAIL, Job.MAIL

    def reaches(self, player: Player) -> bool:
        """Whether they have stopped their mail is asked later, when it is sent."""
        return bool(player.email)

    def send_due(self, most: int | None = None) -> int:
        return delivery.send_due(most)

    def is_due(self) -> bool:
        return delivery.is_due()
