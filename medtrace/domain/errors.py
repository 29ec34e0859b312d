"""Errors that a user can mend. Anything else that is raised is a bug."""


class MedtraceError(Exception):
    """An error whose message is one line that names the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(" ".join(message.split()))


class InputError(MedtraceError, ValueError):
    """A file, an argument or a setting cannot be used."""


class CheckpointError(MedtraceError):
    """A checkpoint, or a backbone that it names, cannot be loaded."""


class LedgerError(MedtraceError):
    """A result's numbers do not follow from its evidence."""
