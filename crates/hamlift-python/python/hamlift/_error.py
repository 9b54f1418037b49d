"""The one exception."""


class Error(ValueError):
    """Bad input, or work past a limit. A mathematical "no" is a result, and never an error."""

    __module__ = 'hamlift'

    def __init__(
        self,
        message: str,
        kind: str = 'invalid',
        text: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(message)
        self.kind = kind
        """`syntax`, `invalid`, `limit`, `memory`, `stopped` or, for a bug in hamlift, `internal`."""
        self.text = text
        """The text that is at fault, such as `word` or `group`."""
        self.line = line
        """The line of a syntax error, from 1."""
        self.column = column
        """Its column, from 1."""
