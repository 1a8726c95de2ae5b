"""The `invpriors` command line. A command's module, and with it torch, loads only when it runs."""

import argparse
import io
import logging
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from invpriors.errors import exit_on_input_error
from invpriors.startup import tune_memory

# The file that `invpriors example NAME` writes, and a command that reads it.
EXAMPLES = {
    "scatter": "scatter scenes.nc -o fields.nc",
    "reconstruct": "reconstruct fields.nc -o images.nc",
    "encode": 'encode fields.nc -o codes.nc --edit "keep only the shape"',
    "decode": "decode codes.nc -o images.nc",
    "apply": 'apply wells.nc -o rock.nc --problem reservoir --edit "make them wide"',
    "invert": "invert rods.nc -o image.nc",
    "echo": "echo walk.bvh -o echoes.nc",
    "pose": "pose echoes.nc -o poses.nc",
    "learn": "learn scans.npy -o prior.nc --steps 50",
    "recover": "recover kspace.nc -o images.nc",
    "digits": "recover problem.nc -o digits.nc",
    "unmix": "unmix cube.nc -o abundances.nc",
    "endmembers": "unmix cube.nc -o abundances.nc --endmembers spectra.csv",
}
EXAMPLE_FILES = {name: line.split()[1] for name, line in EXAMPLES.items()}
EXAMPLE_FILES["endmembers"] = "spectra.csv"


class _Notices(logging.Handler):
    """Prints what the library has to tell, each text once."""

    def __init__(self) -> None:
        super().__init__()
        self.told: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (text := record.getMessage()) not in self.told:
            self.told.add(text)
            print(text)


class _Joined(argparse.Action):
    """A repeated option adds to its text: a second --edit must not cancel a concealment."""

    def __call__(self, parser: Any, namespace: Any, text: Any, option: Any = None) -> None:
        earlier = getattr(namespace, self.dest)
        setattr(namespace, self.dest, text if earlier is None else f"{earlier}; {text}")


def _command(
    commands: Any, name: str, source: str, summary: str, nargs: str | None = None
) -> Callable[..., object]:
    """Add a command with an input and an output, and return its `add_argument`."""
    parser = commands.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog=f"example:\n  invpriors example {name}\n  invpriors {EXAMPLES[name]}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("source", type=Path, metavar=source, nargs=nargs)
    add("-o", "--output", type=Path, required=True, metavar="OUT.nc", help="OUT.png goes beside it")
    return add


def build_parser() -> argparse.ArgumentParser:
    """The parser of every command and option."""
    parser = argparse.ArgumentParser(
        prog="invpriors",
        description="Inverse problems with learned priors.",
        epilog="to start: invpriors example reconstruct",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    commands.add_parser("run", help="run the workflow in this folder, with Snakemake's arguments")
    example = commands.add_parser("example", help="write a small simulated input for a command")
    example.add_argument("name", choices=EXAMPLES)
    example.add_argument("-o", "--output", type=Path, metavar="FILE", help="else its usual name")
    command = partial(_command, commands)

    text = "simulate the scattered fields of permittivity(scene, y, x)"
    scatter = command("scatter", "SCENES.nc", text)
    scatter("--tolerance", type=float, default=1e-4, help="of the field's relative error (1e-4)")

    text = "reconstruct scenes from field(scene, transmitter, receiver, complex)"
    reconstruct = command("reconstruct", "FIELDS.nc", text)
    text = "turn fields into the codes that a sensor would transmit"
    encode = command("encode", "FIELDS.nc", text)
    decode = command("decode", "CODES.nc", "draw the images of such codes")

    text = "reconstruct images from measurement(scene, ...), with a model trained on triplets"
    apply = command("apply", "MEASUREMENTS.nc", text)
    text = "the folder in --results whose model is used: triplets (yours) or reservoir"
    apply("--problem", default="triplets", metavar="NAME", help=text)

    text = "invert fields on any rig, or an Institut Fresnel file"
    invert = command("invert", "FILE", text)
    invert("--size", type=float, metavar="METRES", help="the width of the square around the origin")
    methods = ["gauss-newton", "born", "contrast-source", "back-propagation"]
    invert("--method", choices=methods, default="gauss-newton")
    text = "where the file does not tell: TM has the electric field along the cylinders"
    invert("--polarization", type=str.upper, choices=["TM", "TE"], help=text)
    text = "what the targets are made of; else the data decide"
    invert("--material", choices=["dielectric", "metal"], help=text)
    invert("--model", metavar="FILE", help="a trained prior, or the name of one such as scenes")

    text = "simulate the metasurface camera on a take of motion capture, with one file a person"
    echo = command("echo", "MOTION.bvh", text, nargs="+")
    echo("--heights", type=float, nargs="+", metavar="M", help="else those of the two subjects")
    echo("--girths", type=float, nargs="+", metavar="G", help="against a usual body's, so about 1")
    echo("--seed", type=int, default=0)

    text = "find people's skeletons in echo(scene, frame, pattern, receiver, frequency, complex)"
    pose = command("pose", "ECHOES.nc", text)

    text = "recover images from MRI's k-space, a sinogram, a blur, missing pixels or a matrix"
    recover = command("recover", "PROBLEM.nc", text)
    text = "a prior from `invpriors learn`; else the general one, or for 28×28 that of digits"
    recover("--model", metavar="FILE", help=text)
    text = "learn a prior from these images for this call alone"
    recover("--images", type=Path, metavar="PATH", help=text)
    recover("--noise", type=float, help="its standard deviation; else it is estimated")
    text = "of the images, where a matrix or a sinogram leaves it open"
    recover("--shape", type=int, nargs=2, metavar=("ROWS", "COLUMNS"), help=text)

    text = "learn a prior from images (.nc, .npy or a folder): grey, in colour or complex"
    learn = command("learn", "IMAGES", text)
    learn("--captions", type=Path, metavar="FILE", help="a text with one line for each image")
    learn("--seed", type=int, default=0)
    for add in (recover, learn):
        add("--steps", type=int, default=2000, help="of training (2000)")

    text = "split a hyperspectral cube (NetCDF, HDF5, ENVI, GeoTIFF, MATLAB) into its materials"
    unmix = command("unmix", "CUBE", text)
    unmix("--materials", type=int, metavar="K", help="how many; else it is estimated")
    unmix("--endmembers", type=Path, metavar="FILE", help="the materials' known spectra")
    unmix("--mask", type=Path, metavar="FILE", help="a map that is not 0 in the region to unmix")
    unmix(
        "--method",
        choices=["adaptive", "fcls", "elmm", "deepgun"],
        default="adaptive",
        type=str.lower,
    )
    unmix("--save-model", type=Path, metavar="FILE.nc", help="also write the fitted model")
    unmix("--model", type=Path, metavar="FILE.nc", help="apply a saved model, or a result's")
    unmix("--variable", metavar="NAME", help="the cube, in a file that holds several")
    unmix("--axes", metavar="ORDER", help="as stored, where the file does not tell: band,y,x")
    text = "where the cube does not state them rightly: nm, um, cm-1, or index for none"
    unmix("--wavelength-units", metavar="UNIT", help=text)
    text = "shares of the area, or weights of endmembers with a peak of 1 (area)"
    unmix("--scaling", choices=["area", "peak"], default="area", help=text)
    unmix("--spectra", action="store_true", help="also write each pixel's own spectra")
    unmix("--tile", type=int, metavar="PIXELS", help="a smaller one takes less memory")

    for add in (scatter, reconstruct, encode, decode, apply, invert, echo, pose, recover, learn):
        add("--device", choices=["auto", "cpu", "cuda"], default="auto")
    for add in (reconstruct, encode, apply, pose):
        add("--edit", action=_Joined, metavar="TEXT", help="what to conceal or change")
    for add in (reconstruct, encode, apply, invert, recover):
        add("--prior", action=_Joined, metavar="TEXT", help="what you know of every scene")
    for add in (reconstruct, encode):
        add("--fast", action="store_true", help="the network alone, unrefined")
        add("--variant", choices=["objects", "sentence"], default="objects")
    for add in (reconstruct, encode, decode, apply, invert, echo, pose, recover):
        text = "a folder of your own models; else results/default, or else the package's"
        add("--results", type=Path, default=Path("results/default"), metavar="DIR", help=text)
    return parser


def main(arguments: list[str] | None = None) -> None:
    """Run the command in `arguments`, which default to the process's own."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments[:1] == ["run"]:  # all that follows is Snakemake's to parse
        options = {"command": "run", "arguments": arguments[1:]}
    else:
        options = vars(build_parser().parse_args(arguments))
    tune_memory()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may know no more than ASCII
        sys.stdout.reconfigure(errors="backslashreplace")
    log, notices = logging.getLogger("invpriors"), _Notices()
    log.setLevel(logging.INFO)
    log.addHandler(notices)
    try:
        with exit_on_input_error():
            import_module(f"invpriors.commands.{options.pop('command')}").main(**options)
    finally:
        log.removeHandler(notices)
