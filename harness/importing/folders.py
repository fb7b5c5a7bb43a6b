"""A folder of Terraform as the files of a case."""

import posixpath
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.casefile.inputs import CONFIG_FILE
from harness.casefile.loader import CaseFileError, parse_cases
from harness.casefile.rendering import item_lines
from harness.casefile.tree import LARGEST_FILE
from harness.importing.listing import Refusal, listing_of, may_be_read, path_patterns
from harness.observation import Json
from harness.targets.terraform.outline import Block, outline_of
from harness.targets.terraform.survey import Survey, inspect_module

CONFIGURATION = (".tf", ".tf.json", ".tofu", ".tofu.json")
_AUTOMATIC = (".auto.tfvars", ".auto.tfvars.json")
_LIMIT = f"the limit of {LARGEST_FILE >> 20} MiB for a case"
_MOST_NAMED = 20


def is_configuration(name: str) -> bool:
    return name.endswith(CONFIGURATION) and not name.startswith(".")


class Folder:
    """What Terraform would read when run in a folder. Raises Refusal."""

    def __init__(self, path: Path, var_files: Sequence[Path] = ()) -> None:
        self.name = path.resolve().name or "root"
        self.files: dict[str, str] = {}
        self.obstacles: list[str] = []
        """What cannot run here, or had to be left out although it is needed."""
        self.notes: list[str] = []
        self._size = 0
        self._modules: dict[str, Block] = {}
        try:
            self._listing = listing_of(path)
            self._unread = dict(self._listing.files)
            if not self._configuration_in("."):
                raise Refusal(f"there is no .tf or .tf.json file in `{path}` itself.")
            self._take_modules()
            self._take_variables(var_files)
            self._take_what_is_read()
            self._note_the_rest()
        except OSError as error:
            raise Refusal(f"`{error.filename}` cannot be read: {error.strerror}.") from None
        self.obstacles = list(dict.fromkeys([*self._refusals(), *self.obstacles]))

    def case_file(self) -> str:
        """Raises Refusal."""
        case: dict[str, Json] = {"name": self.name}
        others: dict[str, Json] = dict(sorted(self.files.items()))
        if CONFIG_FILE in others:
            case["config"] = others.pop(CONFIG_FILE)
        if others:
            case["files"] = others
        text = "cases:\n" + "".join(f"  {line}\n" if line else "\n" for line in item_lines(case, 2))
        if len(text.encode()) > LARGEST_FILE:
            raise Refusal(f"written as YAML, the files are over {_LIMIT}.")
        try:
            parse_cases(text, "case")
        except CaseFileError as error:
            raise Refusal(f"the folder does not make a valid case: {error}") from None
        return text

    def _configuration_in(self, module: str) -> list[str]:
        places = ((path, *posixpath.split(path)) for path in self._listing.files)
        return [path for path, folder, name in places if (folder or ".") == module and is_configuration(name)]

    def _take_modules(self) -> None:
        called = ["."]
        for module in called:
            outline = self._modules[module] = Block()
            for path in self._configuration_in(module):
                self._take(path, self._unread.pop(path))
                outline.blocks += outline_of(path, self.files.get(path, "")).blocks
            for call in outline.children("module"):
                called += [each for each in self._called_by(call, module) if each not in called]

    def _called_by(self, call: Block, module: str) -> list[str]:
        source = call.arguments.get("source", [])
        if len(source) != 1 or "${" in source[0].text:
            # A computed source may be any folder that has a configuration.
            paths = [path for path in self._listing.files if path.endswith(CONFIGURATION)] if source else []
            return sorted({posixpath.dirname(path) or "." for path in paths})
        if not source[0].text.startswith(("./", "../")):
            return []
        folder = posixpath.normpath(posixpath.join(module, source[0].text))
        if folder.split("/")[0] == "..":
            self.obstacles.append(f"the module {source[0].text!r} is outside the folder, and is left out")
            return []
        return [folder]

    def _take_variables(self, var_files: Sequence[Path]) -> None:
        names = [name for name in self._unread if "/" not in name]
        automatic = [name for name in names if name.endswith(_AUTOMATIC)]
        for name in names:
            if name in automatic or name in ("terraform.tfvars", "terraform.tfvars.json"):
                self._take(name, self._unread.pop(name))
        # A case has no -var-file, but the automatic file that sorts last wins in the same way.
        last = max(automatic, default="")
        prefix = "var-file" if last < "var-file" else last
        for number, file in enumerate(var_files, 1):
            digits = str(number).zfill(len(str(len(var_files))))
            name = f"{prefix}-{digits}{_AUTOMATIC[file.suffix == '.json']}"
            self._take(name, file)
            if name not in self.files:
                raise Refusal(f"`{file}` is not UTF-8 text. Save it as UTF-8.")
            self.notes.append(f"`{file}` is read as `{name}`.")
        given = {file.resolve() for file in var_files}
        self._unread = {path: file for path, file in self._unread.items() if file not in given}

    def _take_what_is_read(self) -> None:
        """A template may read files in its turn."""
        patterns: set[str] = set()
        fresh = list(self.files)
        while fresh:
            for path in fresh:
                patterns.update(path_patterns(self.files.get(path, ""), posixpath.dirname(path) or "."))
            text = "\n".join(self.files.values())
            fresh = [path for path in self._unread if may_be_read(path, patterns, text)]
            for path in fresh:
                self._take(path, self._unread.pop(path))
        for pattern in sorted(patterns):
            if pattern.startswith(("../", "/", "~")):
                self.obstacles.append(f"it reads {pattern!r}, which is outside the folder, and is left out")

    def _take(self, path: str, file: Path) -> None:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
        if "\\" in path or not path.isprintable():
            self.obstacles.append(f"a case cannot hold a file named {path!r}, so it is left out")
        elif len(data) > LARGEST_FILE:
            raise Refusal(f"`{path}` is over {_LIMIT}.")
        elif (text := _text(data)) is None:
            self.obstacles.append(f"`{path}` is a binary file, or not UTF-8, and is left out")
        else:
            self.files[path] = text
            self._size += len(data)
        if self._size > LARGEST_FILE:
            raise Refusal(f"with `{path}`, the files are over {_LIMIT}.")

    def _note_the_rest(self) -> None:
        for link in self._listing.outside:
            self.notes.append(f"`{link}` is a symbolic link that leads out of the folder, and is left out.")
        if self._unread:
            named = [_described(*each) for each in list(self._unread.items())[:_MOST_NAMED]]
            more = f" and {len(self._unread) - len(named)} more" if len(self._unread) > len(named) else ""
            self.notes.append(f"Left out, since nothing reads them: {', '.join(named)}{more}.")

    def _refusals(self) -> Iterator[str]:
        for module, outline in self._modules.items():
            yield from inspect_module(outline, module == ".", self.files, Survey())


def _text(data: bytes) -> str | None:
    try:
        return None if b"\0" in data else data.decode()
    except UnicodeDecodeError:
        return None


def _described(path: str, file: Path) -> str:
    if path.endswith((".tfvars", ".tfvars.json")):
        return f"{path} (see --var-file)"
    with file.open("rb") as stream:
        return f"{path} (binary)" if b"\0" in stream.read(8192) else path
