import signal
import subprocess
import sys

import httpx
import psutil
import pytest


@pytest.mark.slow
def test_several_workers_serve_the_site_and_all_stop_with_it():
    command = [sys.executable, "-m", "alleys", "serve", "--no-browser", "--port", "0"]
    with psutil.Popen([*command, "--workers", "2"], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[3]
            answer = httpx.post(f"{url}/api/deal", json={"game": "klondike"}, timeout=60)
            assert answer.json()["deal"].isdigit()
            family = server.children(recursive=True)
        finally:
            server.send_signal(signal.SIGINT)
        assert server.wait(60) == 0
    assert len(family) > 3
    _, left = psutil.wait_procs(family, timeout=5)
    assert [process for process in left if process.status() != psutil.STATUS_ZOMBIE] == []
