"""Extracts the provider schemas that the package ships. It downloads about 500 MB."""

import shutil
import sys

from harness.providers.catalogue import SHIPPED_FOLDER, store
from harness.providers.extraction import extract_published
from harness.sandbox.base import SandboxError

VERSIONS = {
    "hashicorp/aws": "6.46.0",
    "hashicorp/azurerm": "4.74.0",
    "hashicorp/google": "7.33.0",
    "hashicorp/random": "3.9.0",
    "hashicorp/time": "0.14.0",
    "hashicorp/tls": "4.3.0",
}


def main() -> None:
    for source, version in VERSIONS.items():
        try:
            schema = extract_published(source, version, "auto")
        except SandboxError as error:
            sys.exit(f"{source} {version}: {error}")
        shutil.rmtree(SHIPPED_FOLDER / source, ignore_errors=True)
        store(schema, source, version, SHIPPED_FOLDER)


if __name__ == "__main__":
    main()
