"""Small operators of every kind, and priors whose answers are known."""

import torch

import invpriors as ip
from invpriors.physics.linear import gaussian_kernel

SHAPE = (12, 12)
CAMERA = ip.Camera(
    (8, 8), 0.054, 1.1, (0, 0.6, 0.6), [(-0.8, 0, 0.9), (0.8, 0, 0.9)], 2.4e9, 2e8, 2, 40, "random"
)


def random(*shape, seed=0, dtype=torch.float32):
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed), dtype=dtype)


def wall(device):
    z, x = torch.meshgrid(*[torch.linspace(-0.7, 0.7, 12, device=device)] * 2, indexing="ij")
    return torch.stack([x, 0.6 + 0 * x, 1.1 + z], dim=-1)


def saturating(images):
    return torch.tanh(0.7 * images + 0.3 * images.roll(1, dims=-1))


class Physics:
    """As deepinv's: it has a channel axis, and its call adds noise."""

    def __init__(self, device):
        self.mask = random(1, 1, *SHAPE).to(device) > -0.5

    def A(self, images):
        return images * self.mask

    A_adjoint = A

    def __call__(self, images):
        return self.A(images) + torch.randn_like(images)


GRID = ip.Grid.square(12, 0.6)
OPERATORS = {
    "matrix": lambda device: ip.Matrix(random(90, 144).to(device), SHAPE),
    "blur": lambda device: ip.Blur(gaussian_kernel(0.8).to(device), SHAPE),
    "mask": lambda device: ip.Mask(random(*SHAPE).to(device) > -0.5),
    "fourier": lambda device: ip.FourierSampling(random(*SHAPE, seed=2).to(device) > -0.3),
    "scattering": lambda device: ip.Scattering(GRID, ip.Rig.circular(4e8, 4, 8, radius=0.6)),
    "darcy": lambda device: ip.Darcy(12, 3),
    "metasurface": lambda device: ip.Metasurface.on_grid(CAMERA, wall(device)),
    "function": lambda device: ip.Function(saturating, SHAPE, device=device),
}
VARIATIONS = {
    "tall": lambda device: ip.Matrix(random(200, 144).to(device), SHAPE),
    "complex matrix": lambda device: ip.Matrix(
        random(40, 144, dtype=torch.complex64).to(device), SHAPE
    ),
    "sparse": lambda device: ip.Matrix(
        (random(100, 144) * (random(100, 144, seed=1) > 1)).to(device).to_sparse(), SHAPE
    ),
    "circular": lambda device: ip.Blur(random(3, 4).to(device), SHAPE, "circular"),
    "colour blur": lambda device: ip.Blur(random(5, 2).to(device), (3, 40, 31)),
    "cropped blur": lambda device: ip.CroppedBlur(random(3, 4).to(device), (2, 41, 31)),
    "radon": lambda device: ip.Radon(torch.linspace(0, 175, 36, device=device), 32, 40),
    "coils": lambda device: ip.CoilSampling(
        random(9, 12).to(device) > 0, random(3, 9, 12, dtype=torch.complex64)
    ),
    "downsample": lambda device: ip.Downsample(2, SHAPE, device),
    "odd fourier": lambda device: ip.FourierSampling(random(9, 12).to(device) > 0),
    "complex fourier": lambda device: ip.FourierSampling(random(9, 12).to(device) > 0, True),
    "lossy": lambda device: ip.Scattering(GRID, ip.Rig.circular(), lossy=True),
    "frequencies": lambda device: ip.MultiFrequencyScattering(
        GRID, [ip.Rig.circular(2e8), ip.Rig.circular(3e8)]
    ),
    "complex metasurface": lambda device: ip.Metasurface.on_grid(CAMERA, wall(device), True),
    "linear function": lambda device: ip.Function(torch.fft.rfft2, SHAPE, device=device),
    "physics": lambda device: ip.Function(Physics(device), (1, *SHAPE), device=device),
}


class LinearGenerator(ip.Generator):
    def __init__(self, basis, offset=0):
        self.basis, self.offset = basis, offset
        self.latent, self.shape = len(basis), tuple(basis.shape[1:])

    def __call__(self, latents):
        return torch.tensordot(latents, self.basis.to(latents), 1) + self.offset


class SubspaceDenoiser(ip.Denoiser):
    """The exact denoiser of a linear generator's images with a little white noise."""

    has_variance = True

    def __init__(self, generator, floor=0.005):
        self.shape, self.mean = generator.shape, torch.full(generator.shape, generator.offset)
        basis = generator.basis.flatten(1)
        self.powers, self.axes = torch.linalg.eigh(basis.T @ basis)
        self.powers = self.powers.clamp(min=0) + floor**2
        self.most_noise = 1.5 * self.powers[-1].sqrt()

    def __call__(self, noisy, deviation):
        squares = torch.as_tensor(deviation).to(noisy).reshape(-1, 1) ** 2
        kept = self.powers / (self.powers + squares)
        mean = ((noisy - self.mean).flatten(1) @ self.axes * kept) @ self.axes.T
        variance = (kept * squares) @ self.axes.square().T
        return self.mean + mean.view_as(noisy), variance.expand_as(mean).view_as(noisy)
