from tests.control.conftest import store

__all__ = ["store"]
