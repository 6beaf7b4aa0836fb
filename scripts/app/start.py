"""What the app runs: `cardnight`, in the place of the Python that it takes itself to be."""

import os
import runpy
import sys


def main() -> None:
    give_back_the_library_path()
    if sys.argv[1:]:
        import multiprocessing

        multiprocessing.freeze_support()  # the arena's workers turn off here
    module = "cardnight"
    if sys.argv[1:2] == ["-m"] and sys.argv[2:]:  # the compiler, and the launcher entry
        module = sys.argv[2]
        del sys.argv[1:3]
    runpy.run_module(module, run_name="__main__")


def give_back_the_library_path() -> None:
    """Other programs must not load the app's libraries. A copy of the app finds them afresh."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


main()
