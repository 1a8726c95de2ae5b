# The default preset. smoke.yaml, paper.yaml and your own --configfile change parts of it.
# docs/settings.md explains every key.
preset: default
seed: 0
seeds: 1
device: auto
threads: 1
digits: packaged
text_encoder: sentence-transformers/all-MiniLM-L6-v2

language:
  width: 64
  sentences: 25000
  repeats: 10
  strangers: 1000
  blur: 0.25
  training: {steps: 1200, batch: 600, learning_rate: 5.0e-3, weight_decay: 0.1, optimizer: soap}

scattering:
  grid: {cells: 64, size: 1.28}
  frequency: 300.0e+6
  transmitters: 4
  receivers: 8
  rig_radius: 2.0
  tolerance: 1.0e-4
  layout: {frame: [0.85, 1.05], shift: 0.2, turn_degrees: 10, radius: [0.13, 0.2], threshold: 0.5}
  scenes: {train: 100000, discriminator: 4000, validation: 2000, test: 4000, novel: 1000, audit: 20000}
  shard_scenes: 50000

  network: {width: 128, encoder_depth: 5, decoder_depth: 2, prior_size: 96, residual_size: 48}
  loss: {gamma: 0.2, contrastive: 50, subject: 300, residual: 0.25}
  mixture: {described: 0.2, commanded: 0.25, concealed_weight: 8, noise_db: null}
  training: {steps: 2400, batch: 384, learning_rate: 9.0e-3, weight_decay: 0.12, optimizer: soap}
  variants:
    objects:
      loss: {contrastive: 25, subject: 30, residual: 0.1}
      mixture: {described: 0.04, commanded: 0.06}
    data: {loss: {residual: 0.1}}
  discriminator:
    width: 64
    depth: 1
    max_error: 0.5
    training: {steps: 150, batch: 128, learning_rate: 2.0e-3, weight_decay: 0.2, optimizer: adamw}
  fine_tuning:
    adversarial: 10
    training: {steps: 80, batch: 384, learning_rate: 2.0e-4, weight_decay: 0.2, optimizer: adamw}
  softening: {steps: 100, batch: 128, learning_rate: 2.0e-3, weight_decay: 0, optimizer: adamw}
  judge:
    channels: 16
    scenes: 30000
    training: {steps: 500, batch: 128, learning_rate: 6.0e-3, weight_decay: 0.1, optimizer: soap}

  landscape: {points: 25, gamma: 2.0e-3}
  probe_scenes: 200
  edit_scenes: 600
  prior_pairs: 1000
  noise_scenes: 1000
  noise_snr_db: [40, 30, 20, 10, 5, 0]
  generalization:
    sizes: [1000, 4000, 16000]
    withheld: [[0, circle], [1, square], [2, triangle], [3, circle], [4, square],
               [5, triangle], [6, circle], [7, square], [8, triangle], [9, circle]]
    training: {steps: 300, batch: 128, learning_rate: 6.0e-3, weight_decay: 0.2, optimizer: soap}
  audit:
    trees: 25
    training: {steps: 300, batch: 256, learning_rate: 5.0e-3, weight_decay: 0.5, optimizer: soap}
  ablations: {}
