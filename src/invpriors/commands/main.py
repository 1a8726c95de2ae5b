"""The `invpriors` command line. A command's module, and with it torch, loads only when it runs."""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from invpriors.errors import exit_on_input_error
from invpriors.startup import tune_memory


class _Joined(argparse.Action):
    """A repeated option adds to its text: a second --edit must not cancel a concealment."""

    def __call__(self, parser: Any, namespace: Any, text: Any, option: Any = None) -> None:
        earlier = getattr(namespace, self.dest)
        setattr(namespace, self.dest, text if earlier is None else f"{earlier}; {text}")


def _command(
    commands: Any, name: str, summary: str, source: str, example: str
) -> argparse.ArgumentParser:
    parser = commands.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog=f"example:\n  invpriors {name} {example}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("source", type=Path, metavar=source)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="OUT.nc", help="OUT.png goes beside it"
    )
    return parser


def _unmix_options(unmix: argparse.ArgumentParser) -> None:
    unmix.add_argument("--materials", type=int, metavar="K", help="how many; else it is estimated")
    unmix.add_argument(
        "--endmembers", type=Path, metavar="CSV", help="the materials' known spectra"
    )
    unmix.add_argument("--variable", metavar="NAME", help="the cube, in a file that holds several")
    unmix.add_argument(
        "--scaling",
        choices=["area", "peak"],
        default="area",
        help="shares of the area, or weights of endmembers with a peak of 1 (area)",
    )
    unmix.add_argument("--spectra", action="store_true", help="also write each pixel's own spectra")
    unmix.add_argument("--tile", type=int, metavar="PIXELS", help="a smaller one takes less memory")


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="invpriors",
        description="Inverse problems with learned priors.",
        epilog="example: invpriors run --config preset=smoke",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    commands.add_parser("run", help="run the workflow in this folder, with Snakemake's arguments")

    scatter = _command(
        commands,
        "scatter",
        "simulate the scattered fields of permittivity(scene, y, x)",
        "SCENES.nc",
        "scenes.nc -o fields.nc",
    )
    scatter.add_argument(
        "--tolerance", type=float, default=1e-4, help="of the field's relative error (1e-4)"
    )

    reconstruct = _command(
        commands,
        "reconstruct",
        "reconstruct scenes from field(scene, transmitter, receiver, complex)",
        "FIELDS.nc",
        'fields.nc -o images.nc --prior "a seven, no triangle" --edit "hide the shape"',
    )
    encode = _command(
        commands,
        "encode",
        "turn fields into the codes that a sensor would transmit",
        "FIELDS.nc",
        'fields.nc -o codes.nc --edit "keep only the shape"',
    )
    decode = _command(
        commands, "decode", "draw the images of such codes", "CODES.nc", "codes.nc -o images.nc"
    )
    invert = _command(
        commands,
        "invert",
        "invert fields on any rig, or an Institut Fresnel file, with no trained model",
        "FILE",
        "FoamDielExtTM.exp -o foam.nc",
    )
    invert.add_argument(
        "--size", type=float, metavar="METRES", help="the width of the square around the origin"
    )
    invert.add_argument(
        "--method",
        choices=["gauss-newton", "born", "contrast-source", "back-propagation"],
        default="gauss-newton",
    )
    pose = _command(
        commands,
        "pose",
        "find people's skeletons in echo(scene, frame, pattern, receiver, frequency, complex)",
        "ECHOES.nc",
        'echoes.nc -o poses.nc --edit "hide Jack"',
    )
    recover = _command(
        commands,
        "recover",
        "recover images from matrix(measurement, pixel) and measured(sample, measurement)",
        "PROBLEM.nc",
        "problem.nc -o images.nc --images my_pictures/ --noise 0.1",
    )
    recover.add_argument(
        "--images",
        type=Path,
        metavar="PATH",
        help="train the prior on these grey images (.nc, .npy or a folder of PNGs), not digits",
    )
    recover.add_argument("--noise", type=float, help="its standard deviation; else it is unknown")
    recover.add_argument("--steps", type=int, default=2000, help="of training on --images (2000)")
    _unmix_options(
        _command(
            commands,
            "unmix",
            "split a hyperspectral cube (NetCDF, ENVI, GeoTIFF, MATLAB) into its materials",
            "CUBE",
            "scene.hdr -o abundances.tif --materials 4",
        )
    )
    for each in (scatter, reconstruct, encode, decode, invert, pose, recover):
        each.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    for each in (reconstruct, encode, pose):
        each.add_argument(
            "--edit", action=_Joined, metavar="TEXT", help="what to conceal or change"
        )
    for each in (reconstruct, encode):
        each.add_argument(
            "--prior", action=_Joined, metavar="TEXT", help="what you know of every scene"
        )
        each.add_argument("--fast", action="store_true", help="the network alone, unrefined")
        each.add_argument("--variant", choices=["objects", "sentence"], default="objects")
    for each in (reconstruct, encode, decode, pose, recover):
        each.add_argument(
            "--results",
            type=Path,
            default=Path("results/default"),
            metavar="DIR",
            help="where the trained models are (results/default)",
        )
    return parser


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments[:1] == ["run"]:  # all that follows is Snakemake's to parse
        options = {"command": "run", "arguments": arguments[1:]}
    else:
        options = vars(build_parser().parse_args(arguments))
    tune_memory()
    with exit_on_input_error():
        import_module(f"invpriors.commands.{options.pop('command')}").main(**options)
