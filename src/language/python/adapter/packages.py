"""Lets a file import the package that it is part of, by relative and by absolute imports."""

from __future__ import annotations

import os
import sys

from . import places

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec

# The name of a package whose folder has a name that cannot be imported, or that is taken.
STAND_IN_NAME = "__solution_package__"


def join_package(path: str, text: bytes) -> str | None:
    """Makes the file's package importable, and returns the file's `__package__`."""
    root = os.path.dirname(path)
    inner_names: list[str] = []
    for _ in range(places.package_depth()):
        root, inner_name = os.path.split(root)
        inner_names.insert(0, inner_name)
    name = os.path.basename(root)
    is_needed = imports_relatively(text)
    if is_needed and not is_free(name):
        name = STAND_IN_NAME
    sys.meta_path.append(PackageFinder(root, name))
    return ".".join([name, *inner_names]) if is_needed else None


def imports_relatively(text: bytes) -> bool:
    return b"from ." in text and any(line.lstrip().startswith(b"from .") for line in text.splitlines())


def is_free(name: str) -> bool:
    """Whether `import name` would find nothing else."""
    finders = [finder for finder in sys.meta_path if hasattr(finder, "find_spec")]
    return name.isidentifier() and not any(finder.find_spec(name, None) for finder in finders)


class PackageFinder:
    """An import hook that finds one package. Putting its parent on the path would expose the folders beside it too."""

    def __init__(self, root: str, name: str) -> None:
        self.root = root
        self.name = name

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != self.name:
            return None
        from importlib.machinery import ModuleSpec, SourceFileLoader

        start = os.path.join(self.root, "__init__.py")
        if os.path.isfile(start):
            spec = ModuleSpec(name, SourceFileLoader(name, start), origin=start)
            spec.has_location = True
        else:
            spec = ModuleSpec(name, None)
        spec.submodule_search_locations = [self.root]
        return spec
