"""What `python run.py` does."""

import os
import signal
import subprocess
import sys

from scripts import client, environment
from scripts.environment import PYTHON, ROOT

CHECKS = [
    ["ruff", "check", "--output-format=concise"],
    ["ruff", "format", "--check"],
    ["lint-imports", "--no-logo"],
    ["python", "scripts/generate_types.py", "--check"],
    ["mypy"],
    ["npm", "run", "lint"],
    ["npm", "run", "check"],
]


def main(arguments: list[str]) -> None:
    """Do the task that the arguments name, and turn a failure into one line."""
    task = arguments[0] if arguments else None
    try:
        if task == "check":
            check()
        elif task == "test":
            test(arguments[1:])
        else:
            play(arguments)
    except subprocess.CalledProcessError as error:
        sys.exit(f"run.py: this failed, for the reason above: {' '.join(map(str, error.cmd))}")
    except OSError as error:
        sys.exit(f"run.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def check() -> None:
    """Runs every check, so that one failure hides no other."""
    environment.prepare("dev")
    client.install()
    failed = []
    for program, *arguments in CHECKS:
        try:
            if program == "npm":
                client.npm(*arguments)
            else:
                subprocess.run([PYTHON.parent / program, *arguments], cwd=ROOT, check=True)
        except subprocess.CalledProcessError:
            failed.append(" ".join([program, *arguments]))
    if failed:
        sys.exit(f"run.py: these failed, for the reasons above: {'; '.join(failed)}")


def test(arguments: list[str]) -> None:
    """Install what the tests need, and run them."""
    # PyTorch can be gigabytes, so the tests of training run only when they are named.
    environment.prepare("dev", *(["training"] if "training" in " ".join(arguments) else []))
    # Or every worker compiles the search for itself. With no Numba this fails, to no harm.
    warm_up = "" if arguments else "from bafuda import search; search.warm_up()"
    with subprocess.Popen([PYTHON, "-c", warm_up], stderr=subprocess.DEVNULL):
        client.install()
        client.build()
        subprocess.run([PYTHON, "-m", "tests.programs"], cwd=ROOT, check=True)
        if not arguments:
            client.npm("test")
    # The tests start Python hundreds of times, and it should not compile Bafuda each time.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # More than one to a core, as a test often waits for its browser or its server.
    side_by_side = min(3 * (os.cpu_count() or 1) // 2, 12)
    every_core = [f"--numprocesses={side_by_side}", "--dist=worksteal"]
    pytest = subprocess.run([PYTHON, "-m", "pytest", *(arguments or every_core)], cwd=ROOT)
    sys.exit(pytest.returncode)


def play(arguments: list[str]) -> None:
    """Install and build what is stale, and hand over to `bafuda`."""
    environment.prepare()
    client.build()
    command = [str(PYTHON), "-m", "bafuda", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows has no exec. Ctrl+C reaches both processes, and is Bafuda's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.run(command).returncode)
