# The publications' sizes, full MNIST, every ablation and three training seeds.
seeds: 3
threads: 4
digits: full

language: {training: {steps: 2500}}

scattering:
  scenes: {train: 120000, discriminator: 120000, validation: 5000, test: 10000, novel: 5000, audit: 60000}
  training: {steps: 2400, weight_decay: 0.3}
  text_map: {wordings: 40000, width: 512, training: {steps: 8000}}
  weight_sweep: {training: {steps: 2400, batch: 384}}
  told: {scenes: 5000, refined: 1000, snr_db: [30, 20, 15, 10, 5, 0]}
  discriminator: {width: 128, depth: 2, training: {steps: 2000, batch: 512}}
  fine_tuning: {training: {steps: 300}}
  judge: {channels: 32, scenes: 60000, training: {steps: 3000}}
  audit: {trees: 100, training: {steps: 1500}}
  edit_scenes: 5000
  landscape: {points: 61}
  probe_scenes: 1000
  prior_pairs: 10000
  noise_scenes: 10000
  noise_snr_db: [60, 50, 40, 30, 25, 20, 15, 10, 5, 0]
  generalization: {sizes: [500, 1500, 4000, 16000, 48000], training: {steps: 2400, batch: 384}}
  scene_prior: {channels: 64, blocks: 3, width: 256, training: {steps: 8000, batch: 64}}
  flag_calibration: 2000
  antennas: {scenes: 300, transmitters: [1, 2, 3, 4, 6, 8, 16], snr_db: [40, 30, 20, 10]}
  refined_scenes: 2000
  flag_scenes: 400
  inversion:
    scenes: {train: 120000, validation: 50, test: 300}
    snr_db: [40, 30, 20, 15, 10]
    steps: 60
    vae: {width: 500, training: {steps: 6000}}
  ablations:
    eq2-alone:
      scattering:
        loss: {contrastive: 0, subject: 0, confusion: 0}
        mixture: {described: 0, vague: 0, commanded: 0}
    own-guess: {scattering: {mixture: {described: 0}}}
    no-vague: {scattering: {mixture: {vague: 0}}}
    no-shield: {scattering: {loss: {shield: 0}}}
    no-commands: {scattering: {mixture: {commanded: 0}}}
    no-confusion: {scattering: {loss: {confusion: 0}}}
    no-contrastive: {scattering: {loss: {contrastive: 0, subject: 0}}}
    concealed-1: {scattering: {mixture: {concealed_weight: 1}}}
    gamma-0: {scattering: {loss: {gamma: 0}}}
    gamma-1: {scattering: {loss: {gamma: 1}}}
    gamma-10: {scattering: {loss: {gamma: 10}}}
    adamw: {scattering: {training: {optimizer: adamw, learning_rate: 4.0e-3}}}
    rmsprop: {scattering: {training: {optimizer: rmsprop, learning_rate: 1.0e-3, weight_decay: 0}}}
    rate-0.002: {scattering: {training: {learning_rate: 2.0e-3}}}
    rate-0.03: {scattering: {training: {learning_rate: 3.0e-2}}}
    width-64: {scattering: {network: {width: 64}}}
    width-256: {scattering: {network: {width: 256}}}
    mpnet: {text_encoder: sentence-transformers/all-mpnet-base-v2}
    gpt2: {text_encoder: openai-community/gpt2}

metasurface:
  captures: {scenes: 2000}
  variants: [objects, sentence, data]
  network: {width: 192}
  text_map: {wordings: 20000, width: 512, training: {steps: 8000}}
  sentence: {training: {steps: 8000, batch: 128}}
  locator: {channels: 32, training: {steps: 4000, batch: 64}}
  discriminator: {width: 128, depth: 2, training: {steps: 1000, batch: 256}}
  fine_tuning: {training: {steps: 200}}
  3d:
    scenes: {train: 25000, discriminator: 50000, validation: 5000, test: 10000, audit: 50000}
    training: {steps: 3000, weight_decay: 0.6}
  4d:
    scenes: {train: 60000, discriminator: 10000, validation: 2000, test: 10000, audit: 13200}
    training: {steps: 8000, batch: 128, weight_decay: 0.2}
  tracker:
    {scenes: 150000, network: {channels: 48, width: 320, depth: 3}, training: {steps: 30000, batch: 128}, locator_steps: 8000, audit_scenes: 20000}
  sweeps:
    scenes: 3000
    points: [1, 2, 3, 4, 8]
    focused: [16, 32, 64, 128, 256]
    random: [16, 32, 64, 128, 256]
    small: {scenes: 25000, steps: 1500}
  sparse: {validation: 100, scenes: 1000, steps: 100}
  audit: {studies: [3d, 4d], trees: 100, training: {steps: 1500}}

generative:
  distortion: 0
  vae: {training: {steps: 6000, learning_rate: 3.0e-3}}
  gan: {width: 512, training: {steps: 30000, learning_rate: 5.0e-4}}
  diffusion: {channels: 32, width: 256, training: {steps: 10000, batch: 128}}
  kernels: {training: {steps: 3000}}
  direct: {steps: 5000, learning_rate: 3.0e-3}
  noise_levels: [0.1, 0.3, 1, 3, 10, 30]
  scenes: {validation: 100, test: 300, long: 1000}
  steps: 300
  recovery: {chains: 32, steps: 32}
  protocol: {scenes: 300}
  small:
    width: 500
    scenes: 300
    latent: [2, 5, 10, 20, 40, 80]
    digits: [100, 600, 4000, 15000, 55000]
    steps: [50, 150, 400, 1500, 6000]

mixtures:
  validation: 10
  test: 50
  sweeps:
    scenes: 10
    validation: 4
    snr_db: [10, 15, 20, 25, 30, 40]
    variability: [0, 0.2, 0.4, 0.6, 0.8, 1]
    roughness: [0, 0.03, 0.1, 0.3, 0.5, 1]
    materials: [2, 3, 4, 5, 6, 8]
    purity: [1, 1.5, 2, 3, 5]
    pure: [25, 50, 100, 200, 400]
    latent: [1, 2, 3, 5, 8]
  radio:
    examples: 10000
    validation: 20
    test: 200
    sweeps: {share: [0.02, 0.05, 0.1, 0.2, 0.4], shadowing_db: [0.5, 3, 6, 9, 12]}

triplets: {network: {width: 256}, training: {steps: 4000}, test_scenes: 10000}

reservoir: {scenes: 60000, prior: {steps: 8000, scenes: 1000}}

discs: {steps: 10000, test: 200}

imaging: {steps: 10000, scenes: 6}

fresnel: {scenes: 30000}
