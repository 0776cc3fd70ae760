import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.processes import environment

# Runs a cluster until its input ends.
HEAD = """
import sys, ray
cluster = ray.init("local", num_cpus=2, num_gpus=0, include_dashboard=False,
                   object_store_memory=80 << 20, _temp_dir=sys.argv[1], logging_level="error")
print(cluster.address_info["gcs_address"], flush=True)
sys.stdin.read()
ray.shutdown()
"""


@pytest.fixture(scope="session")
def ray_cluster():
    """The address of a cluster that keeps to loopback, and the environment to join it with."""
    # Not pytest's folder: the paths of Ray's sockets must be short.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        # Without this file, Ray asks the cloud providers' metadata services where it is running,
        # even with usage statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        local = {
            "HOME": home,
            "USERPROFILE": home,
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # On any system: use only 127.0.0.1.
            "RAY_worker_niceness": "0",  # Or its workers starve beside the other tests.
        }
        with subprocess.Popen(
            [sys.executable, "-c", HEAD, home],
            env=environment(**local),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as head:
            address = head.stdout.readline().strip()
            assert address.startswith("127.0.0.1:"), "Ray did not start on loopback"
            yield address, local
            head.communicate()
