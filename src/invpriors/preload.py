"""Runs the workflow's scripts as forks of one process that has imported the large libraries.

Importing takes two seconds a job, which is most of a small preset's time.
"""

import gc
import importlib
import json
import os
import runpy
import select
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import traceback
from itertools import count
from pathlib import Path

ADDRESS = "INVPRIORS_PRELOADED"  # the environment variable that names the socket
# What is imported after so many jobs, since a run of a few jobs would not gain from all.
LIBRARIES = {
    0: "torch xarray h5netcdf h5py yaml tqdm threadpoolctl",
    20: "matplotlib.figure matplotlib.backends.backend_agg matplotlib.backends.backend_pdf "
    "scipy.ndimage scipy.optimize scipy.special scipy.stats sklearn.ensemble torch._dynamo "
    "transformers.models.bert.modeling_bert transformers.models.auto.tokenization_auto",
}
_servers: list[subprocess.Popen[bytes]] = []


def start() -> None:
    """Start a server for the jobs of this process. It ends when this process does."""
    address = Path(tempfile.mkdtemp(prefix="invpriors")) / "socket"
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(address))
        listener.listen()
        command = [sys.executable, "-m", "invpriors.startup", str(listener.fileno())]
        os.environ.pop(ADDRESS, None)
        single = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        _servers.append(
            subprocess.Popen(
                command, stdin=subprocess.PIPE, pass_fds=[listener.fileno()], env=single
            )
        )
    os.environ[ADDRESS] = str(address)


def submit(arguments: list[str]) -> int:
    """Run a script with this process's output, folder and environment. Returns its exit status."""
    with socket.socket(socket.AF_UNIX) as server:
        server.connect(os.environ[ADDRESS])
        socket.send_fds(server, [b" "], [1, 2])
        server.sendall(json.dumps([arguments, str(Path.cwd()), {**os.environ}]).encode() + b"\n")
        return (server.recv(1) or b"\1")[0]


def _run(client: socket.socket) -> int:
    import torch
    from threadpoolctl import threadpool_limits

    for number, given in enumerate(socket.recv_fds(client, 1, 2)[1], 1):
        os.dup2(given, number)
    sys.argv, folder, environment = json.loads(client.makefile().readline())
    os.chdir(folder)
    os.environ.update(environment)
    if (threads := int(environment.get("OMP_NUM_THREADS", 1))) > 1:
        torch.set_num_threads(threads)
        threadpool_limits(threads)

    def end_with_client() -> None:
        client.recv(1)
        os._exit(1)

    threading.Thread(target=end_with_client, daemon=True).start()
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        return bool(stop.code)
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def serve() -> None:
    """Fork a job for each client of the socket that is given as an open file."""
    listener = socket.socket(fileno=int(sys.argv[0]))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a job ends with its client
    for served in count():
        for name in LIBRARIES.get(served, "").split():
            importlib.import_module(name)
        gc.freeze()
        if sys.stdin in select.select([listener, sys.stdin], [], [])[0]:
            break
        with listener.accept()[0] as client:
            if not os.fork():
                status = _run(client)
                sys.stdout.flush()
                sys.stderr.flush()
                client.send(bytes([status]))
                os._exit(0)
    address = Path(listener.getsockname())
    address.unlink()
    address.parent.rmdir()
