"""A quick tunnel of `cloudflared`, which the user installs. Only that program contacts anything."""

import os
import re
import shutil
import subprocess
import sys
import time

from cardnight import scheduler
from cardnight.words import Problem, _

SECONDS_TO_OPEN = 45.0

_INSTALLING = {
    "darwin": "brew install cloudflared",
    "win32": "winget install Cloudflare.cloudflared",
}
_PACKAGES = "https://pkg.cloudflare.com"
# These are not on the path of an app that the Finder opens, or one that ran before the installer.
_INSTALLED_IN = {
    "darwin": ["/opt/homebrew/bin", "/usr/local/bin"],
    "win32": [os.path.expandvars(r"%ProgramFiles(x86)%\cloudflared")],
}
# It draws a box round the site before it has connected. Its other lines name other sites.
_SITE = re.compile(r"\|\s+(https://[\w.-]+)\s+\|")
_CONNECTED, _DISCONNECTED = "Registered tunnel connection", "Retrying connection"
_COMPLAINT = re.compile(r"(?!\S+ INF )(?:\S+Z [A-Z]{3} )?(.+)")  # without its time and level
_LONGEST_QUOTE = 200
# The pipe closes however the host ends, and the shell then kills the group that it leads.
_UNTIL_INPUT_ENDS = 'exec 3<&0; (read _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec "$@" </dev/null'


class Tunnel:
    """It starts as it is made, and leads to that port on loopback."""

    def __init__(self, port: int) -> None:
        self.site = ""  # once guests can use it
        self.is_connected = False  # it reconnects by itself, under the same name
        self._last_words = ""
        self._started = time.monotonic()
        self._process = _start_dependent(_command(port))
        self._reader = scheduler.start_thread("tunnel", self._read)

    def check(self) -> None:
        """Raises `Problem` if it has ended, or has taken too long to open."""
        is_running = self._reader.is_alive()
        if self.site and not is_running:
            raise Problem(_("cloudflared has stopped, so friends elsewhere need a new link."))
        if not (self.site or (is_running and time.monotonic() < self._started + SECONDS_TO_OPEN)):
            told = _("cloudflared could not get a link. Is this machine online? It said: {words}")
            raise Problem(told.format(words=self._last_words or "-"))

    def stop(self) -> None:
        """Asked politely, it would wait 30 seconds for the phones' open requests."""
        with self._process:
            self._process.kill()
            if self._process.stdin:
                self._process.stdin.close()
            self._reader.join()

    def _read(self) -> None:
        named = ""
        for line in self._process.stdout or ():
            if not self.site and (said := _COMPLAINT.match(line)):  # later ones may hold a token
                self._last_words = said[1][:_LONGEST_QUOTE]
            if found := _SITE.search(line):
                named = named or found[1]
            elif _CONNECTED in line:
                self.is_connected, self.site = True, named
            elif _DISCONNECTED in line:
                self.is_connected = False


def _command(port: int) -> list[str]:
    path = os.get_exec_path() + _INSTALLED_IN.get(sys.platform, [])
    if (program := shutil.which("cloudflared", path=os.pathsep.join(path))) is None:
        told = _("Sharing needs Cloudflare's free program cloudflared. Install it first: {how}")
        raise Problem(told.format(how=_INSTALLING.get(sys.platform, _PACKAGES)))
    return [
        *(program, "tunnel", "--no-autoupdate"),
        *("--config", os.devnull),  # the rules of the user's own tunnels would take our requests
        *("--protocol", "auto"),  # or some releases try only UDP, which networks may block
        *("--url", f"http://127.0.0.1:{port}"),
    ]


def _start_dependent(command: list[str]) -> subprocess.Popen[str]:
    """A process that ends with this one, even if this one is killed."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    else:
        command = ["/bin/sh", "-c", _UNTIL_INPUT_ENDS, "sh", *command]
    try:
        process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            # Those variables are options, for the user's own tunnels.
            env={name: text for name, text in os.environ.items() if not name.startswith("TUNNEL_")},
            start_new_session=True,
            creationflags=flags,
        )
    except OSError as error:
        raise Problem(
            _("cloudflared cannot start: {cause}.").format(cause=error.strerror)
        ) from error
    if sys.platform == "win32":
        _put_in_a_job(process.pid)
    return process


if sys.platform == "win32":
    import ctypes

    def _put_in_a_job(pid: int) -> None:
        """Windows kills a job's processes when its last handle closes, which ours does at exit."""
        kernel, handle = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = handle
        extended_limits, kill_on_close, quota_and_terminate = 9, 0x2000, 0x0101
        limits = (ctypes.c_uint32 * 36)()  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        limits[4] = kill_on_close  # its LimitFlags
        job = handle(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, extended_limits, limits, ctypes.sizeof(limits))
        process = handle(kernel.OpenProcess(quota_and_terminate, False, pid))
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)
