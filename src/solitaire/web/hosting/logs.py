"""Filters that turn what is no fault of ours from a traceback into one line."""

import logging

from solitaire.web.hosting import outage


class ShortenOutage(logging.Filter):
    """A traceback for each request would fill the disk too."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and (failure := outage.find(record.exc_info[1])):
            cause = " ".join(str(failure).split())
            _replace(record, f"{record.getMessage()}: the store said: {cause}")
        return True


class ShortenUnknownHost(logging.Filter):
    """Scanners send these all day, and Django's advice names its own setting, not ours."""

    def filter(self, record: logging.LogRecord) -> bool:
        _replace(record, record.getMessage().replace(" ALLOWED_HOSTS", " SOLITAIRE_ALLOWED_HOSTS"))
        return True


def _replace(record: logging.LogRecord, line: str) -> None:
    record.msg = line
    record.args = record.exc_info = record.exc_text = None
