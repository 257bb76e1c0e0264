"""Starts the `headcoach` command. It imports next to nothing until Ctrl-C is taken care of."""

import sys

INTERRUPTED = 130


def main() -> None:
    received: list[int] = []

    def stop(signal_number: int, _frame: object) -> None:
        # Unwinding removes a half-written file and stops the workers.
        received.append(signal_number)
        sys.exit(128 + signal_number)

    try:
        import signal

        signal.signal(signal.SIGTERM, stop)
        if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
            signal.signal(signal.SIGINT, stop)

        from headcoach.ui.cli.main import main as run

        run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        # An interrupted import can turn the exit into another error, as numpy's does.
        if received:
            sys.exit(128 + received[0])


if __name__ == "__main__":
    main()
