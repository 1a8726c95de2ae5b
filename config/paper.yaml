# The publications' sizes, full MNIST, every ablation and three training seeds.
seeds: 3
threads: 4
digits: full

language: {training: {steps: 2500}}

scattering:
  scenes: {train: 60000, discriminator: 120000, validation: 5000, test: 10000, novel: 5000, audit: 60000}
  shard_scenes: 20000
  training: {steps: 2400, weight_decay: 0.3}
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
  generalization: {sizes: [1000, 4000, 16000, 48000], training: {steps: 1500, batch: 256}}
  ablations:
    gamma-0: {scattering: {loss: {gamma: 0}}}
    gamma-0.1: {scattering: {loss: {gamma: 0.1}}}
    gamma-10: {scattering: {loss: {gamma: 10}}}
    adamw: {scattering: {training: {optimizer: adamw, learning_rate: 4.0e-3}}}
    rmsprop: {scattering: {training: {optimizer: rmsprop, learning_rate: 1.0e-3, weight_decay: 0}}}
    rate-0.002: {scattering: {training: {learning_rate: 2.0e-3}}}
    rate-0.03: {scattering: {training: {learning_rate: 3.0e-2}}}
    width-64: {scattering: {network: {width: 64}}}
    width-256: {scattering: {network: {width: 256}}}
    mpnet: {text_encoder: sentence-transformers/all-mpnet-base-v2}
    gpt2: {text_encoder: openai-community/gpt2}
