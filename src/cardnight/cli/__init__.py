"""The way in. Imports wait until they are needed, so that help and the window come fast."""

import errno
import gc
import os
import sys
from pathlib import Path

from cardnight.refusal import Refused
from cardnight.terminal.streams import complain, keep_to_a_language_that_shows
from cardnight.words import Problem
from cardnight.words.language import set_language

_FAILED = 1
_INTERRUPTED = 130


def keep_numpy_to_one_thread() -> None:
    """Its matrices are small, and on a busy machine its threads only wait for each other."""
    os.environ.setdefault("OMP_NUM_THREADS", "1")


def main() -> None:
    gc.disable()  # loading makes no garbage, and whatever runs next turns it on again
    from cardnight.store.settings import load_settings

    keep_numpy_to_one_thread()
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    try:
        set_language(load_settings(complain).language)
        keep_to_a_language_that_shows()
        try:
            _run()
        finally:
            sys.stdout.flush()
    except (Problem, Refused) as problem:
        complain(str(problem))
        sys.exit(_FAILED)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if not (
            isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)
        ):
            complain(str(error))
        # Python flushes once more on its way out, and would report the failure again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(_FAILED)


def _run() -> None:
    # Typer takes as long to load as Qt does, and a bare `cardnight` gives it nothing to parse.
    if sys.argv[1:]:
        from cardnight.cli.arguments import run_command

        gc.enable()
        run_command()
    else:
        from cardnight.cli.faces import open_face

        open_face()
