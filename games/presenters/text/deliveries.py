"""What a moderator reads of one person's mail: how it stands, and what to do."""

from django.utils.translation import gettext_lazy as _

from games.selectors.deliveries import Outcome

VERDICTS = {
    Outcome.BANNED: (
        _("No mail goes: this address is banned."),
        _("Unban them, and it goes again."),
    ),
    Outcome.STOPPED: (
        _("No mail goes: they have stopped it, or marked it as spam."),
        _("Only they can turn it on again, by signing in and opening Account."),
    ),
    Outcome.BOUNCED: (
        _("No mail goes: their address bounced."),
        _("If the address is wrong, change it. If it works again, mend their mail."),
    ),
    Outcome.HELD: (
        _("No mail goes, to them or to anyone."),
        _("“tortuga doctor” says what to mend."),
    ),
    Outcome.SEALED: (
        _("Their mail is on, and their address has not bounced."),
        _("You are in a game with this player, so another moderator must look further."),
    ),
    Outcome.FAILED: (
        _("The last delivery failed."),
        _("Once the cause is gone, mend their mail."),
    ),
    Outcome.OVER_BUDGET: (
        _("The last delivery was put off: the site has sent all that it may in a day."),
        _("It goes when there is room. Whoever runs the site can raise TORTUGA_MAIL_PER_DAY."),
    ),
    Outcome.OUR_FAULT: (
        _("The last delivery failed through a fault of ours."),
        _("We keep trying. Look for a game of theirs that is set aside."),
    ),
    Outcome.LOCAL: (
        _("The last delivery went only to this site’s own test mailbox."),
        _("“tortuga setup” connects a real one."),
    ),
    Outcome.ACCEPTED: (
        _("Mail is getting through: the last delivery was accepted."),
        _("Ask them to check the address, and to look in their spam folder."),
    ),
    Outcome.NOTHING: (
        _("We have sent nothing to this address lately."),
        _("Ask them whether they play under another address."),
    ),
}
