"""A machine on which Numba does not load."""

import os

_LLVMLITE = """
raise OSError(
    "Could not find/load shared object file 'llvmlite.dll' from resource location: 'llvmlite.binding'. This could mean "
    "that the library literally cannot be found, but may also mean that the permissions are incorrect or that a "
    "dependency of/a symbol in the library could not be resolved."
)
"""
"""What llvmlite raises on Windows without `MSVCP140.dll`."""


def break_numba(folder, monkeypatch):
    """For the processes that the test starts."""
    (folder / "broken").mkdir()
    (folder / "broken" / "llvmlite.py").write_text(_LLVMLITE)
    monkeypatch.setenv("PYTHONPATH", str(folder / "broken"), prepend=os.pathsep)
