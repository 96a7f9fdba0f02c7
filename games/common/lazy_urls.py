"""Routes whose module is imported on first use.

`include` imports at once, and any `reverse` visits every included module. So a command that prints
one link would load the admin, the API and the webhooks of every mail provider.
"""

from django.urls import URLResolver
from django.urls.resolvers import RoutePattern


class _LazyResolver(URLResolver):
    def _populate(self) -> None:
        """Nothing: to reverse a name in a namespace, Django makes a resolver of its own."""


def include_lazily(prefix: str, module: str, namespace: str) -> URLResolver:
    return _LazyResolver(RoutePattern(prefix), module, app_name=namespace, namespace=namespace)
