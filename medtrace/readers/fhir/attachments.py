"""The text of an attachment, if it has any."""

from base64 import b64decode
from collections.abc import Mapping
from email.message import Message

from medtrace.readers.fhir.datatypes import Attachment
from medtrace.readers.fhir.omissions import Omission
from medtrace.readers.fhir.resources import Binary, Medication

_PLAIN = ("text/plain", "text/markdown")


def attached_text(attachment: Attachment, linked: Mapping[str, Medication | Binary]) -> str | Omission:
    header = Message()
    data, content_type = attachment.data, attachment.content_type
    if not data and attachment.url:
        if not isinstance(binary := linked.get(attachment.url), Binary):
            return Omission.LINKED
        data, content_type = binary.data, binary.content_type or content_type
    try:
        header["Content-Type"] = content_type or "text/plain"
        if header.get_content_type() not in _PLAIN:
            return Omission.NOT_TEXT
        content = b64decode("".join((data or "").split()), validate=True)
        text = content.decode(header.get_content_charset("utf-8")).removeprefix("\ufeff")
        text.encode()  # some codecs let through half of a surrogate pair
    except (ValueError, LookupError):
        return Omission.DAMAGED
    if "\0" in text or text.startswith(("%PDF-", "{\\rtf")):
        return Omission.NOT_TEXT
    return text if text.strip() else Omission.DAMAGED
