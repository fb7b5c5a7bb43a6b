"""The only code that uses the network. Run as `download.py fetch|list CHANNEL SHELF NAME...`.

Progress goes to stderr, and the cause of a failure to stdout.
"""

import asyncio
import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock
from rattler import Client, Gateway, RepoDataRecord
from rattler.package_streaming import download_to_writer, extract
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress

_SILENCE_SECONDS = 120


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


class Shelf:
    """The packages of one platform. The caller holds its lock."""

    def __init__(self, folder: Path, channel: str) -> None:
        self._folder = folder
        self._channel = channel
        self._gateway = Gateway(cache_dir=folder / "index")
        self._partial = folder / "partial"

    async def list_versions(self, name: str) -> list[RepoDataRecord]:
        # A sysroot names its platform, and is published for all.
        subdir: Any = "noarch" if name.startswith("sysroot_") else self._folder.name
        async with asyncio.timeout(5 * _SILENCE_SECONDS):
            found = await self._gateway.query([self._channel], [subdir], [name], recursive=False)
        records = [record for group in found for record in group]
        if not records:
            raise Refused(f"it lists no release for {self._folder.name}")
        versions = [str(version) for version in sorted({record.version for record in records})]
        shutil.rmtree(self._partial, ignore_errors=True)
        self._partial.mkdir()
        (self._partial / "listing").write_text(json.dumps({"format": 1, "versions": versions}))
        (self._partial / "listing").replace(self._folder / f"{name}.json")
        return records

    async def fetch(self, package: str) -> None:
        if (self._folder / package).is_dir():
            return
        record = await self._newest_build(*package.rsplit("-", 1))
        archive = self._partial / record.file_name
        try:
            await _download(record, archive)
            extract(archive, self._partial / "unpacked")
            (self._partial / "unpacked").rename(self._folder / package)
        finally:
            shutil.rmtree(self._partial)

    async def _newest_build(self, name: str, version: str) -> RepoDataRecord:
        records = await self.list_versions(name)
        if builds := [record for record in records if str(record.version) == version]:
            return max(builds, key=lambda record: (record.build_number, record.file_name))
        others = ", ".join(str(each) for each in sorted({record.version for record in records}))
        raise Refused(f"there is no such release for {self._folder.name}; these can be had: {others}")


async def _download(record: RepoDataRecord, path: Path) -> None:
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
            await download_to_writer(Client(), record.url, sink)
    if sink.digest.digest() != record.sha256:
        raise Refused("what arrived does not have the checksum that the channel lists")


async def _main(action: str, channel: str, folder: str, *names: str) -> int:
    Path(folder).mkdir(exist_ok=True)
    with FileLock(Path(folder) / "lock"):
        shelf = Shelf(Path(folder), channel)
        for name in names:
            try:
                await (shelf.fetch(name) if action == "fetch" else shelf.list_versions(name))
            except Exception as error:  # rattler's errors have no base class of their own.
                cause = " ".join(str(error).split()) or type(error).__name__
                print(f"cannot {action} {name} from {channel}: {cause}", flush=True)
                return 1
    return 0


if __name__ == "__main__":
    try:
        os._exit(asyncio.run(_main(*sys.argv[1:])))
    except KeyboardInterrupt:
        os._exit(130)
