"""Lets a file import the package that it is part of, by relative and by absolute imports."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec

STAND_IN_NAME = "__solution_package__"


class PackageFinder:
    """Finds one package. Putting its parent on the path would expose the folders beside it too."""

    def __init__(self, root: str, name: str) -> None:
        self.root = root
        self.name = name

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != self.name:
            return None
        from importlib.machinery import ModuleSpec, SourceFileLoader

        start = os.path.join(self.root, "__init__.py")
        loader = SourceFileLoader(name, start) if os.path.isfile(start) else None
        spec = ModuleSpec(name, loader, origin=start if loader else None)
        spec.has_location = loader is not None
        spec.submodule_search_locations = [self.root]
        return spec


def is_free(name: str) -> bool:
    """Whether `import name` would find nothing else."""
    finders = [finder for finder in sys.meta_path if hasattr(finder, "find_spec")]
    return name.isidentifier() and not any(finder.find_spec(name, None) for finder in finders)


def join_package(path: str, text: bytes) -> str | None:
    """Makes the file's package importable, and returns the file's `__package__`."""
    folder = os.path.dirname(path)
    inner_names: list[str] = []
    for _ in range(int(os.environ["GRADER_PACKAGE_DEPTH"])):
        folder, inner_name = os.path.split(folder)
        inner_names.insert(0, inner_name)
    name = os.path.basename(folder)
    imports_relatively = any(line.lstrip().startswith(b"from .") for line in text.splitlines())
    if imports_relatively and not is_free(name):
        name = STAND_IN_NAME
    sys.meta_path.append(PackageFinder(folder, name))
    return ".".join([name, *inner_names]) if imports_relatively else None
