import time

import pytest


def wait_until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("Gave up waiting")


def wait_until_under_way(out):
    wait_until(lambda: out.exists() and out.read_bytes().count(b"\n") > 10)
