# The default preset. smoke.yaml, paper.yaml and your own --configfile change parts of it.
# docs/settings.md explains every key.
preset: default
seed: 0
seeds: 1
device: auto
preload: false
threads: 1
digits: packaged
text_encoder: sentence-transformers/all-MiniLM-L6-v2

language:
  width: 64
  sentences: 25000
  repeats: 10
  off_topic_words: 1000
  blur: 0.25
  training: {steps: 1800, batch: 600, learning_rate: 5.0e-3, weight_decay: 0.1, optimizer: soap}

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

  text_map:
    wordings: 9000
    width: 384
    training: {steps: 4000, batch: 256, learning_rate: 3.0e-3, weight_decay: 0.1, optimizer: adamw}
  network: {width: 128, encoder_depth: 5, decoder_depth: 3, prior_size: 96, residual_size: 24}
  loss: {gamma: 0.05, contrastive: 15, subject: 100, residual: 3, shield: 1, confusion: 130}
  mixture: {described: 1, vague: 0.1, commanded: 0.12, concealed_weight: 8, noise_db: null}
  training: {steps: 2400, batch: 384, learning_rate: 9.0e-3, weight_decay: 0.12, optimizer: soap}
  weight_sweep: {weights: [0.1, 0.3, 1, 3, 10], training: {steps: 600, batch: 192}}
  variants:
    objects:
      network: {decoder_depth: 2, residual_size: 48}
      loss: {gamma: 0.2, contrastive: 25, subject: 30, residual: 0.1}
      mixture: {described: 0.04, vague: 0, commanded: 0.06, told: 0.4, noisy: 0.4}
    data: {network: {residual_size: 48}, loss: {residual: 0.1}}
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
    sizes: [500, 1500, 4000, 12000, 32000]
    withheld: [[0, circle], [1, square], [2, triangle], [3, circle], [4, square],
               [5, triangle], [6, circle], [7, square], [8, triangle], [9, circle]]
    network: {residual_size: 48}
    loss: {contrastive: 2, subject: 10, residual: 0.1, confusion: 0}
    mixture: {described: 0.5, vague: 0}
    training: {steps: 1000, batch: 128, learning_rate: 6.0e-3, weight_decay: 0.2, optimizer: soap}
  audit:
    trees: 25
    training: {steps: 300, batch: 256, learning_rate: 5.0e-3, weight_decay: 0.5, optimizer: soap}
  ablations: {}

  scene_prior:
    channels: 48
    blocks: 2
    width: 192
    exemplars: 1536
    training: {steps: 4400, batch: 12, learning_rate: 5.0e-3, weight_decay: 0.02, optimizer: soap}
  flag_calibration: 300
  antennas: {scenes: 40, transmitters: [1, 2, 4, 8, 16], snr_db: [30, 10]}
  refined_scenes: 300
  flag_scenes: 50
  told: {scenes: 1000, refined: 100, snr_db: [20, 10, 5, 0]}
  inversion:
    scenes: {train: 100000, validation: 8, test: 40}
    snr_db: [30, 20, 15, 10]
    steps: 24
    vae:
      latent: 32
      width: 300
      training: {steps: 2400, batch: 384, learning_rate: 3.0e-3, weight_decay: 0, optimizer: adamw}

metasurface:
  camera:
    atoms: [24, 24]
    pitch: 0.054
    height: 1.1
    feed: [0, 0.6, 0.6]
    receivers: [[-0.8, 0, 0.9], [0.8, 0, 0.9], [0, 0, 2.3]]
    centre_frequency: 2.4e+9
    bandwidth: 160.0e+6
    frequencies: 4
    patterns: 256
    pattern_kind: focused
  snr_db: 30
  skin_points: 160
  frame_seconds: 0.125
  people: {names: [Jack, Sam], heights: [1.76, 1.73], girths: [1.05, 0.955], heading: 60}
  captures:
    share: 0.2
    train: []
    test:
      - {files: [mocap/02_01.bvh], action: walk}
      - {files: [mocap/07_01.bvh], action: walk}
      - {files: [mocap/35_01.bvh], action: walk}
      - {files: [mocap/02_06.bvh]}
      - {files: [mocap/13_26.bvh]}
      - {files: [mocap/10_03.bvh]}
      - {files: [mocap/18_01.bvh, mocap/19_01.bvh]}
    scenes: 400
  shard_frames: 40000

  variants: [objects, sentence]
  network: {width: 128, encoder_depth: 3, decoder_depth: 1, prior_size: 64, residual_size: 32}
  loss: {gamma: 0.02, contrastive: 3, subject: 6, residual: 0.01}
  mixture: {described: 0.1, commanded: 0}
  sentence:
    network: {decoder_depth: 2}
    loss: {contrastive: 4, residual: 0.05, confusion: 1}
    mixture: {described: 1, commanded: 0.16}
    training: {steps: 2400, batch: 96, learning_rate: 3.5e-3, weight_decay: 0.3}
  text_map:
    wordings: 4000
    width: 384
    training: {steps: 4000, batch: 256, learning_rate: 3.0e-3, weight_decay: 0.1, optimizer: adamw}
  locator:
    channels: 24
    training: {steps: 1000, batch: 32, learning_rate: 1.0e-2, weight_decay: 0.05, optimizer: soap}
  discriminator:
    width: 64
    depth: 1
    max_error: 0.04
    training: {steps: 80, batch: 64, learning_rate: 2.0e-3, weight_decay: 0.2, optimizer: adamw}
  fine_tuning:
    adversarial: 0.3
    training: {steps: 30, batch: 96, learning_rate: 5.0e-5, weight_decay: 0.2, optimizer: adamw}
  3d:
    frames: 1
    scenes: {train: 25000, discriminator: 2000, validation: 1000, test: 2700, audit: 13200}
    training: {steps: 1500, batch: 128, learning_rate: 6.0e-3, weight_decay: 0.3, optimizer: soap}
  4d:
    frames: 8
    scenes: {train: 10000, discriminator: 800, validation: 500, test: 1000, audit: 13200}
    training: {steps: 1400, batch: 64, learning_rate: 6.0e-3, weight_decay: 0.5, optimizer: soap}

  tracker:
    scenes: 35000
    free: 0.6
    network: {channels: 32, width: 192, depth: 2}
    training: {steps: 6000, batch: 48, learning_rate: 4.0e-3, weight_decay: 0.2, optimizer: soap}
    locator_steps: 2500
    audit_scenes: 5000

  sweeps:
    scenes: 300
    noise: [40, 30, 20, 10, 5, 0]
    phase: [0, 10, 20, 40, 60]
    points: [1, 2, 3, 4, 6]
    focused: [16, 32, 64, 128, 256]
    random: [16, 32, 64, 128, 256]
    small: {scenes: 4000, steps: 300}
  sparse: {validation: 10, scenes: 30, steps: 25}
  audit:
    studies: [3d]
    trees: 15
    training: {steps: 300, batch: 256, learning_rate: 5.0e-3, weight_decay: 0.5, optimizer: soap}

generative:
  distortion: 0.6
  vae:
    latent: 20
    width: 500
    training: {steps: 1200, batch: 256, learning_rate: 4.0e-3, weight_decay: 0, optimizer: adamw}
  gan:
    latent: 20
    width: 256
    training: {steps: 2000, batch: 64, learning_rate: 1.0e-3, weight_decay: 0, optimizer: rmsprop}
  diffusion:
    channels: 16
    width: 192
    training: {steps: 2000, batch: 48, learning_rate: 5.0e-3, weight_decay: 0.05, optimizer: soap}
  kernels:
    latent: 8
    width: 64
    training: {steps: 400, batch: 128, learning_rate: 1.0e-2, weight_decay: 0, optimizer: adamw}
  direct: {steps: 400, batch: 128, learning_rate: 8.0e-3, weight_decay: 0.1, optimizer: adamw}

  noise: 0.1
  image_noise: 0.02
  measurements: [10, 25, 50, 100, 200, 400, 750]
  noise_levels: [0.1, 0.3, 1, 3, 10]
  scenes: {validation: 10, test: 20, long: 100}
  steps: 80
  recovery: {chains: 12, steps: 16}
  protocol: {scenes: 10, steps: 1000, restarts: 10}
  small: {width: 200, scenes: 60, latent: [2, 5, 10, 20, 60], digits: [100, 250, 600, 1500, 4000], steps: [25, 50, 100, 200, 400]}

mixtures:
  library: earthlib
  scene:
    size: 50
    materials: 3
    purity: 3
    patch_length: 3
    variability: 0.7
    variation_length: 6
    roughness: 0
    snr_db: 30
    rare: 0
    shade: 0
    blur: 0
  realistic:
    {materials: 2, rare: 4, purity: 12, patch_length: 5, variability: 0.5, roughness: 0.5, shade: 0.15, blur: 0.5, snr_db: 40}
  validation: 3
  test: 10
  sweeps:
    scenes: 3
    validation: 1
    snr_db: [15, 20, 25, 30, 40]
    variability: [0.2, 0.4, 0.6, 0.8, 1]
    roughness: [0, 0.1, 0.25, 0.5, 1]
    materials: [2, 3, 4, 6, 8]
    purity: [1.5, 2, 3, 4, 5]
    pure: [25, 50, 100, 200, 400]
    latent: [1, 2, 3, 5, 7]
  radio:
    world: {size: 51, bands: 64, emitters: 4, shadowing_db: 6, correlation: 50}
    share: 0.1
    noise: 0.05
    examples: 2000
    validation: 4
    test: 20
    sweeps: {share: [0.025, 0.05, 0.1, 0.15, 0.2], shadowing_db: [1.5, 3, 4.5, 6, 9]}

triplets:
  file: null
  text_map:
    wordings: 1500
    width: 128
    training: {steps: 2000, batch: 128, learning_rate: 3.0e-3, weight_decay: 0.1, optimizer: adamw}
  network: {width: 128, encoder_depth: 2, decoder_depth: 2, prior_size: 32, residual_size: 32}
  loss: {gamma: 0.05, contrastive: 3, subject: 0, residual: 0.02, confusion: 0.4}
  data_residual: 0.02
  mixture: {described: 1, vague: 0.1, noise_db: null}
  training: {steps: 1500, batch: 128, learning_rate: 5.0e-3, weight_decay: 0.3, optimizer: soap}
  discriminator:
    width: 64
    depth: 1
    max_error: 0.3
    training: {steps: 80, batch: 64, learning_rate: 2.0e-3, weight_decay: 0.2, optimizer: adamw}
  fine_tuning:
    adversarial: 0.3
    training: {steps: 30, batch: 128, learning_rate: 5.0e-5, weight_decay: 0.2, optimizer: adamw}
  snr_db: [40, 30, 20, 10]
  test_scenes: 1000

reservoir:
  scenes: 8000
  cells: 32
  wells: 3
  contrast: 30
  prior: {steps: 1200, scenes: 100}
  learning: {loss: {residual: 0.5, confusion: 10}, mixture: {noise_db: [30, 60]}}

discs: {train: 20000, steps: 2000, test: 40}

imaging:
  steps: 2000
  scenes: 4
  general:
    images: 2500
    training: {steps: 9000, batch: 12, learning_rate: 2.0e-3, weight_decay: 0.01, optimizer: soap}

fresnel:
  scenes: 5000
  learning: {mixture: {noise_db: [10, 30]}}

mars:
  frames: 20
  text_map:
    wordings: 0
    width: 128
    training: {steps: 1000, batch: 128, learning_rate: 3.0e-3, weight_decay: 0.1, optimizer: adamw}
  network: {width: 128, encoder_depth: 2, decoder_depth: 2, prior_size: 18, residual_size: 24}
  loss: {gamma: 0.02, contrastive: 3, subject: 3, residual: 0.02, confusion: 0}
  mixture: {described: 0.2, commanded: 0.25}
  training: {steps: 2500, batch: 64, learning_rate: 5.0e-3, weight_decay: 0.4, optimizer: soap}
  left_out_steps: 800
  discriminator:
    width: 64
    depth: 1
    max_error: 0.08
    training: {steps: 80, batch: 64, learning_rate: 2.0e-3, weight_decay: 0.2, optimizer: adamw}
  fine_tuning:
    adversarial: 0.3
    training: {steps: 30, batch: 64, learning_rate: 5.0e-5, weight_decay: 0.2, optimizer: adamw}
  audit:
    trees: 15
    training: {steps: 300, batch: 256, learning_rate: 5.0e-3, weight_decay: 0.5, optimizer: soap}
