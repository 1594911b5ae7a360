import pytest
from fastapi.testclient import TestClient

from alleys.web.app import create_app


@pytest.fixture(scope="session")
def client():
    with TestClient(create_app()) as client:
        yield client
