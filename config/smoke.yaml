# Every rule and code path of the default preset, on too little data to mean anything.
preload: true

language: {sentences: 8000, off_topic_words: 200, training: {steps: 400}}

scattering:
  scenes: {train: 1000, discriminator: 200, validation: 100, test: 120, novel: 40, audit: 300}
  shard_scenes: 500
  network: {width: 48, encoder_depth: 2, decoder_depth: 1}
  training: {steps: 120, batch: 64}
  text_map: {wordings: 100, width: 128, training: {steps: 300}}
  weight_sweep: {weights: [0.3, 10], training: {steps: 5, batch: 64}}
  variants: {objects: {network: {decoder_depth: 1}}}
  told: {scenes: 16, refined: 8, snr_db: [5]}
  discriminator: {training: {steps: 10}}
  fine_tuning: {training: {steps: 5, batch: 64}}
  judge: {channels: 4, scenes: 500, training: {steps: 10}}
  softening: {steps: 5}
  audit: {trees: 2, training: {steps: 5}}
  edit_scenes: 20
  landscape: {points: 7}
  probe_scenes: 12
  prior_pairs: 40
  noise_snr_db: [20, 5, 0]
  generalization: {sizes: [200], training: {steps: 10}}
  scene_prior: {channels: 16, blocks: 1, width: 32, exemplars: 128, training: {steps: 50, batch: 8}}
  flag_calibration: 8
  antennas: {scenes: 2, transmitters: [1, 4, 16]}
  refined_scenes: 8
  flag_scenes: 2
  inversion:
    scenes: {train: 100, validation: 2, test: 3}
    snr_db: [30]
    steps: 4
    vae: {width: 16, training: {steps: 5}}

metasurface:
  camera: {patterns: 128, frequencies: 2, bandwidth: 60.0e+6}
  skin_points: 48
  captures: {scenes: 14}
  network: {width: 48, encoder_depth: 1}
  text_map: {wordings: 100, width: 128, training: {steps: 200}}
  sentence: {network: {decoder_depth: 1}, training: {steps: 100, batch: 48, learning_rate: 6.0e-3}}
  locator: {channels: 12, training: {steps: 150}}
  discriminator: {training: {steps: 5}}
  fine_tuning: {training: {steps: 2}}
  3d:
    scenes: {train: 1500, discriminator: 200, validation: 100, test: 100, audit: 200}
    training: {steps: 100, batch: 64}
  4d:
    scenes: {train: 300, discriminator: 100, validation: 100, test: 100, audit: 200}
    training: {steps: 80, batch: 32}
  tracker:
    {scenes: 400, network: {channels: 8, width: 32, depth: 1}, training: {steps: 120, batch: 24}, locator_steps: 120, audit_scenes: 200}
  sweeps:
    {scenes: 20, noise: [30, 10], phase: [0, 20], points: [1, 4], focused: [32], random: [32], small: {scenes: 100, steps: 5}}
  sparse: {validation: 8, scenes: 16, steps: 2}
  audit: {trees: 2, training: {steps: 5}}

generative:
  vae: {width: 64, training: {steps: 60, batch: 64}}
  gan: {width: 32, training: {steps: 10}}
  diffusion: {channels: 4, width: 32, training: {steps: 120, batch: 16}}
  kernels: {training: {steps: 10}}
  direct: {steps: 5}
  measurements: [10, 25, 50, 100, 400]
  noise_levels: [0.1, 3]
  scenes: {validation: 8, test: 10, long: 10}
  steps: 6
  recovery: {chains: 2, steps: 3}
  protocol: {steps: 5, restarts: 2}
  small: {width: 16, scenes: 10, latent: [5, 20], digits: [100, 4000], steps: [2, 5]}

mixtures:
  scene: {size: 20, patch_length: 2}
  realistic: {rare: 1}
  validation: 1
  test: 2
  sweeps:
    {scenes: 1, validation: 0, snr_db: [15], variability: [0.2, 1], roughness: [], materials: [2, 8], purity: [1.5, 5], pure: [25], latent: []}
  radio:
    world: {size: 21, bands: 24, emitters: 2}
    examples: 200
    validation: 1
    test: 2
    sweeps: {share: [0.1, 0.2], shadowing_db: [3, 6]}

triplets:
  network: {width: 32, encoder_depth: 1, decoder_depth: 1}
  text_map: {wordings: 50, training: {steps: 200}}
  training: {steps: 60, batch: 64}
  discriminator: {training: {steps: 5}}
  fine_tuning: {training: {steps: 2}}
  snr_db: [30]

reservoir: {scenes: 400, cells: 16, prior: {steps: 10, scenes: 2}}

discs: {train: 100, steps: 5, test: 2}

imaging: {steps: 5, scenes: 1, general: {images: 10, training: {steps: 5}}}

fresnel: {scenes: 200}
