"""The state of a training job, kept beside its output until that is written."""

import hashlib
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from torch import Tensor

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.code_digest import code_digest
from invpriors.files.tensors import pack, unpack


@dataclass
class Checkpoint:
    """A file to which `train` saves its state every `seconds`.

    Only a job with the same `fingerprint` resumes from it.
    """

    path: Path
    fingerprint: str
    settings: netcdf.Settings
    seconds: float = 10

    def load(self) -> dict[str, Tensor] | None:
        """The saved state, or None if the file is missing, damaged or from another job."""
        try:
            saved = netcdf.read(self.path)
        except InputError:
            return None
        return unpack(saved) if saved.attrs.get("fingerprint") == self.fingerprint else None

    def is_one(self) -> bool:
        """Whether the file is a checkpoint, of any job."""
        with suppress(InputError), netcdf.open_lazily(self.path) as saved:
            return "fingerprint" in saved.attrs
        return False

    def save(self, tensors: dict[str, Tensor]) -> None:
        """Replace the saved state."""
        dataset = pack(tensors).assign_attrs(fingerprint=self.fingerprint)
        netcdf.write(dataset, self.path, self.settings)


@contextmanager
def job_checkpoint(
    output: Path, inputs: Iterable[Path], settings: netcdf.Settings
) -> Iterator[Checkpoint]:
    """A checkpoint that holds for the running script's code, arguments and `inputs` alone."""
    stamps = [(path.stat().st_size, path.stat().st_mtime_ns) for path in inputs]
    facts = (code_digest(Path(sys.argv[0])), sys.argv[1:], stamps)
    fingerprint = hashlib.sha256(repr(facts).encode()).hexdigest()
    checkpoint = Checkpoint(output.with_suffix(".checkpoint.nc"), fingerprint, settings)
    yield checkpoint
    checkpoint.path.unlink(missing_ok=True)
