"""The two ways in which work ends early on purpose."""


class UserError(Exception):
    """Something the user can put right. The text is a plain sentence that names the cause."""


class CancelledError(Exception):
    """Raised by a progress callback to stop the work that called it."""
