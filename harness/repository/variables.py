"""The values that a user gives to the root module's variables."""

import os
import posixpath
from collections.abc import Mapping, Sequence
from pathlib import Path

from harness.repository import disk
from harness.repository.blocks import literal, parse
from harness.repository.modules import Module, ModuleTree
from harness.repository.refusals import Refusal
from reference_impl.syntax import nodes

_FIRST = ("terraform.tfvars", "terraform.tfvars.json")
_AUTOMATIC = (".auto.tfvars", ".auto.tfvars.json")
_COPIES = ".var-files"
# Linux starts no process with an argument or a variable of 128 KiB.
_LONGEST_BYTES = 100_000


class Variables:
    """Raises Refusal."""

    def __init__(self, tree: ModuleTree, given: Sequence[str | Path], environment: Mapping[str, str]) -> None:
        self._tree = tree
        self._declared = [block.labels[0] for block in tree.root.blocks("variable") if block.labels]
        self.files: dict[str, str] = {}
        self.copied_from: dict[str, Path] = {}
        """For each file that is copied to another name, where the user has it."""
        self.args: list[str] = []
        self._is_all_read = True
        # Any other `TF_VAR_` is for another configuration, and may be a secret.
        names = [f"TF_VAR_{name}" for name in self._declared]
        self.env = {name: _passable(name, environment[name]) for name in names if name in environment}
        self._values: dict[str, str | None] = {
            name.removeprefix("TF_VAR_"): text for name, text in self.env.items()
        }
        listing = disk.names_in(tree.real_folder, tree.shown("."))
        for name in [
            *filter(listing.__contains__, _FIRST),
            *(each for each in listing if each.endswith(_AUTOMATIC)),
        ]:
            self._read(name, tree.on_disk(name), tree.shown(name))
        # Only `plan` takes arguments, so `init` must find these values by itself.
        self._feeds_init = any(map(_evaluates_early, tree.modules.values()))
        typed: dict[str, str] = {}
        for each in given:
            if isinstance(each, Path):
                path = self._take_file(each)
                self.args.append(f"-var-file={path}")
                for name in parse(path, self.files[path], "variables").arguments if typed else ():
                    typed.pop(name, None)
            else:
                name, _, text = each.partition("=")
                self._values[name] = typed[name] = _passable(f"--var {name}", text)
                self.args.append(f"-var={each}")
        if self._feeds_init:
            self.env |= {f"TF_VAR_{name}": text for name, text in typed.items() if name in self._declared}

    def missing(self) -> list[str]:
        """None is named beside a malformed file, which may well hold its value."""
        root = self._tree.root
        if not (self._is_all_read and all(file.is_sound for file in root.files.values())):
            return []
        lacking = (name for name in self._declared if not root.argument(("variable", name), "default"))
        return list(dict.fromkeys(name for name in lacking if name not in self._values))

    def texts(self) -> list[str]:
        """All that is given, with each string in quotes."""
        return [*self.files.values(), *(f'"{each}"\n{each}' for each in self._values.values() if each)]

    def constant(self, expression: nodes.Expression | None, depth: int = 0) -> str | None:
        """The text of a string in the root module that is written out, there or in a variable or local."""
        match expression:
            case nodes.Traversal(source=nodes.Variable(name=kind), steps=[nodes.Attribute(name=name)]) if (
                depth < 10
            ):
                if kind == "var" and name in self._values:
                    return self._values[name]
                header, key = (("variable", name), "default") if kind == "var" else (("locals",), name)
                found = self._tree.root.argument(header, key)
                return self.constant(found.expression, depth + 1) if found else None
            case _:
                return literal(expression)

    def _take_file(self, given: Path) -> str:
        """It is sought from the current folder, and then from the root module's."""
        file = (
            given
            if os.path.exists(given) or not os.path.exists(self._tree.folder / given)
            else self._tree.folder / given
        )
        place = Path(os.path.realpath(file.parent)) / file.name
        if self._feeds_init:
            path = f"zz-{len(self.copied_from) + 1:03}{_AUTOMATIC[file.suffix == '.json']}"
            self.copied_from[path] = file
        elif place.is_relative_to(self._tree.real_folder):
            path = place.relative_to(self._tree.real_folder).as_posix()
        else:
            path = posixpath.join(_COPIES, f"{len(self.copied_from) + 1}-{file.name}")
            self.copied_from[path] = file
        self._read(path, file, str(file))
        return path

    def _read(self, path: str, file: Path, shown: str) -> None:
        self.files[path] = disk.read_code(file, shown)
        parsed = parse(path, self.files[path], "variables")
        self._is_all_read &= parsed.is_sound
        self._values |= {name: literal(each.expression) for name, each in parsed.arguments.items()}


def _evaluates_early(module: Module) -> bool:
    """Whether loading it may need the values of variables."""
    sources = (call.expression(name) for call in module.blocks("module") for name in ("source", "version"))
    return any(each and literal(each) is None for each in sources) or any(
        "for_each" in block.arguments for block in module.blocks("provider")
    )


def _passable(what: str, text: str) -> str:
    data = text.encode(errors="replace")
    if data.decode() != text:
        raise Refusal(f"the value of `{what}` is not UTF-8 text.")
    if len(data) > _LONGEST_BYTES:
        raise Refusal(f"the value of `{what}` is over the limit of {_LONGEST_BYTES:,} bytes. Use --var-file.")
    return text
