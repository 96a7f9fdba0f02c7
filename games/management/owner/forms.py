from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.common.errors import Refusal
from games.management.setup import mailboxes
from games.management.setup.mailboxes import Provider
from games.models.player import mailbox_of
from games.views.forms import AddressesField, AddressField, Form
from tortuga_site import values

_VERBATIM = {"autocapitalize": "none", "spellcheck": "false"}


class MailboxForm(Form):
    """The address comes first, since its provider decides what else we ask."""

    mailbox = AddressField(label=_("The mailbox’s address"))

    def clean_mailbox(self) -> str:
        try:
            address = mailboxes.own_address(self.cleaned_data["mailbox"])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if mailboxes.is_outlook(address.rpartition("@")[2]):
            raise forms.ValidationError(mailboxes.NO_OUTLOOK)
        return address


class LoginForm(Form):
    password = forms.CharField(
        label=_("App password"), strip=False, widget=forms.PasswordInput({"autocomplete": "off"})
    )
    smtp = forms.CharField(
        label=_("SMTP server, for sending"),
        widget=forms.TextInput({"placeholder": "smtp.example.org", **_VERBATIM}),
    )
    imap = forms.CharField(
        label=_("IMAP server, for reading"),
        widget=forms.TextInput({"placeholder": "imap.example.org", **_VERBATIM}),
    )
    user = forms.CharField(
        label=_("User name, if it is not the address"),
        required=False,
        widget=forms.TextInput(_VERBATIM),
    )

    def __init__(self, address: str, data: Any = None, initial: Any = None) -> None:
        super().__init__(data, initial=initial)
        self.address = address
        self.provider: Provider | None = mailboxes.provider_of(address.rpartition("@")[2])
        if self.provider:
            self.fields = {"password": self.fields["password"]}

    def clean_smtp(self) -> str:
        return self._server("smtp")

    def clean_imap(self) -> str:
        return self._server("imap")

    def _server(self, protocol: str) -> str:
        try:
            url = mailboxes.server_url(self.cleaned_data[protocol], protocol)
        except ValueError:
            words = _("Give the server’s name alone, or with a colon and its port.")
            raise forms.ValidationError(words) from None
        if mailboxes.is_outlook(mailboxes.host_of(url)):
            raise forms.ValidationError(mailboxes.NO_OUTLOOK)
        return url

    def clean(self) -> None:
        if self.errors:
            return
        data, provider = self.cleaned_data, self.provider
        smtp, imap = (provider.smtp, provider.imap) if provider else (data["smtp"], data["imap"])
        provider = provider or mailboxes.provider_of(mailboxes.host_of(smtp))
        try:
            password = mailboxes.clean_password(data["password"], provider)
        except ValueError:
            self.add_error(
                "password", _("An app password has only Latin letters, digits and signs.")
            )
            return
        user = data.get("user", "")
        self.wanted = mailboxes.settings_for(self.address, password, provider, smtp, imap, user)


class TunnelForm(Form):
    tunnel = forms.CharField(
        label=_("The tunnel’s address"),
        widget=forms.TextInput({"placeholder": "https://", "inputmode": "url", **_VERBATIM}),
    )

    def clean_tunnel(self) -> str:
        text = self.cleaned_data["tunnel"]
        try:
            address = values.base_url(text if "://" in text else f"https://{text}")
        except ValueError:
            address = ""
        if not address.startswith("https:"):
            raise forms.ValidationError(_("Give an https address, with nothing after its name."))
        return address


class OwnerForm(Form):
    address = AddressField(label=_("Your own email address"))

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"]
        if mailbox_of(address) == mailbox_of(settings.TORTUGA_REPLY_ADDRESS):
            raise forms.ValidationError(
                _("That is the game’s mailbox. Give the one that you read.")
            )
        return address


class HostsForm(Form):
    hosts = AddressesField(
        label=_("Besides you, these friends may host and invite"),
        required=False,
        widget=forms.Textarea({"rows": 2, **_VERBATIM}),
        help_text=_("Paste addresses, with or without names, apart by commas or lines."),
    )
    is_open = forms.BooleanField(
        label=_("Strangers may host too, and so send mail from this mailbox"),
        required=False,
    )

    def changes(self) -> dict[str, str]:
        return {
            "TORTUGA_MAY_HOST": ",".join(each.address for each in self.cleaned_data["hosts"]),
            "TORTUGA_PRIVATE": "" if self.cleaned_data["is_open"] else "true",
        }
