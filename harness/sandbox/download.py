"""The only code that uses the network. Run as `download.py fetch|replace|list SHELF NAME...`.

Progress goes to stderr, and the cause of a failure to stdout. The channel may hold a password, so it comes in
the environment, which other users cannot read.
"""

import asyncio
import hashlib
import json
import os
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock
from rattler import Client, Gateway, RepoDataRecord
from rattler.networking import RetryMiddleware
from rattler.package_streaming import download_to_writer, extract
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress

_SILENCE_SECONDS = 120
# A user and password, and the token of an anaconda.org channel.
_SECRETS = re.compile(r"(?<=://)[^\s/]+(?=@)|(?<=/t/)[^\s/]+")


class Refused(Exception):
    """The channel answered, but not with what was asked for."""


class _Sink:
    def __init__(self, file: BinaryIO, advance: Callable[[int], None]) -> None:
        self._file = file
        self._advance = advance
        self.digest = hashlib.sha256()

    def write(self, chunk: bytes) -> None:
        self._file.write(chunk)
        self.digest.update(chunk)
        self._advance(len(chunk))


class Downloader:
    """The packages of one platform. The caller holds its lock."""

    def __init__(self, folder: Path, channel: str) -> None:
        self._folder = folder
        self._channel = channel
        self._client = Client([RetryMiddleware()])
        self._gateway = Gateway(cache_dir=folder / "index", client=self._client)
        self._partial = folder / "partial"

    async def list_versions(self, name: str) -> list[RepoDataRecord]:
        # A sysroot names its platform, and is published for all.
        subdir: Any = "noarch" if name.startswith("sysroot_") else self._folder.name
        async with asyncio.timeout(5 * _SILENCE_SECONDS):
            found = await self._gateway.query([self._channel], [subdir], [name], recursive=False)
        records = [record for group in found for record in group]
        versions = [str(version) for version in sorted({record.version for record in records})]
        shutil.rmtree(self._partial, ignore_errors=True)
        self._partial.mkdir()
        listing = self._folder / f"{name}.json"
        # A channel that has gone looks empty too.
        if records or not listing.exists():
            (self._partial / "listing").write_text(json.dumps({"format": 1, "versions": versions}))
            (self._partial / "listing").replace(listing)
        if not records:
            raise Refused(f"it lists no release for {self._folder.name}")
        return records

    async def fetch(self, package: str, *, replacing: bool) -> None:
        if (self._folder / package).is_dir() and not replacing:
            return
        record = await self._newest_build(*package.rsplit("-", 1))
        archive = self._partial / record.file_name
        try:
            await _download(self._client, record, archive)
            extract(archive, self._partial / "unpacked")
            _list_checksums(self._partial / "unpacked")
            if replacing:
                (self._folder / package).rename(self._partial / "damaged")
            (self._partial / "unpacked").rename(self._folder / package)
        finally:
            shutil.rmtree(self._partial)

    async def _newest_build(self, name: str, version: str) -> RepoDataRecord:
        records = await self.list_versions(name)
        if builds := [record for record in records if str(record.version) == version]:
            return max(builds, key=lambda record: (record.build_number, record.file_name))
        others = ", ".join(str(each) for each in sorted({record.version for record in records}))
        raise Refused(f"there is no such release for {self._folder.name}; these can be had: {others}")


def _list_checksums(folder: Path) -> None:
    """In place of the package's own list, which in some packages is wrong or missing."""
    entries = []
    for file in folder.rglob("*"):
        path = file.relative_to(folder)
        if file.is_file() and not file.is_symlink() and path.parts[0] != "info":
            with file.open("rb") as content:
                digest = hashlib.file_digest(content, "sha256").hexdigest()
            entries.append({"_path": str(path), "path_type": "hardlink", "sha256": digest})
    (folder / "info").mkdir(exist_ok=True)
    (folder / "info/paths.json").write_text(json.dumps({"paths": entries}))


async def _download(client: Client, record: RepoDataRecord, path: Path) -> None:
    progress = Progress(
        f"Fetching {record.name.normalized} {record.version}",
        BarColumn(),
        DownloadColumn(),
        console=Console(stderr=True),
    )
    loop = asyncio.get_running_loop()
    with progress, path.open("wb") as file:
        task = progress.add_task("", total=record.size)
        async with asyncio.timeout(_SILENCE_SECONDS) as silence:

            def advance(count: int) -> None:
                progress.advance(task, count)
                loop.call_soon_threadsafe(silence.reschedule, loop.time() + _SILENCE_SECONDS)

            sink = _Sink(file, advance)
            await download_to_writer(client, record.url, sink)
    if sink.digest.digest() != record.sha256:
        raise Refused("what arrived does not have the checksum that the channel lists")


def _without_secrets(text: str, channel: str) -> str:
    """rattler's errors repeat the address, as it was typed or as it was sent."""
    if typed := re.search("://(.+)@", channel, re.DOTALL):
        text = text.replace(f"{typed[1]}@", "***@")
    return _SECRETS.sub("***", text)


async def _main(action: str, folder: str, *names: str) -> int:
    name, channel = names[0], os.environ.get("TFCONFORM_CHANNEL") or "conda-forge"
    try:
        Path(folder).mkdir(exist_ok=True)
        with FileLock(Path(folder) / "lock"):
            downloader = Downloader(Path(folder), channel)
            for name in names:
                if action == "list":
                    await downloader.list_versions(name)
                else:
                    await downloader.fetch(name, replacing=action == "replace")
    except Exception as error:  # rattler's errors have no base class of their own.
        cause = " ".join(_without_secrets(str(error), channel).split()) or type(error).__name__
        shown = _without_secrets(channel, channel)
        print(f"cannot {action} {name} from {shown} into the cache {folder}: {cause}", flush=True)
        return 1
    return 0


if __name__ == "__main__":
    try:
        os._exit(asyncio.run(_main(*sys.argv[1:])))
    except KeyboardInterrupt:
        os._exit(130)
