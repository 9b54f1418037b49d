"""The `hamlift` command."""

import signal
import sys

from . import _engine


def main() -> int:
    # The command has its own use for Ctrl-C, and Python's handler would run only after its end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _engine.main(['hamlift', *sys.argv[1:]])


if __name__ == '__main__':
    sys.exit(main())
