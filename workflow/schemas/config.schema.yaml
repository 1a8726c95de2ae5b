# JSON Schema of the settings. Unknown keys are errors everywhere, and `rising` orders a list.
$defs:
  - &count {type: integer, minimum: 1}
  - &cases {type: integer, minimum: 8, maximum: 1000000}
  - &positive {type: number, exclusiveMinimum: 0}
  - &weight {type: number, minimum: 0}
  - &share {type: number, minimum: 0, maximum: 0.5}
  - &fraction {type: number, minimum: 0, maximum: 1}
  - &range {type: array, items: *positive, minItems: 2, maxItems: 2, rising: true}
  - &schedule
    type: object
    properties:
      steps: *count
      batch: {type: integer, minimum: 8}
      learning_rate: *positive
      weight_decay: *weight
      optimizer: {enum: [soap, adamw, rmsprop]}

# Keys of earlier versions, each with its new last name, which the error gives.
renamed:
  language.strangers: off_topic_words

type: object
properties:
  preset: {enum: [smoke, default, paper]}
  seed: {type: integer, minimum: 0, maximum: 4294967295}
  seeds: *count
  device: {enum: [auto, cpu, cuda]}
  preload: {type: boolean}
  threads: *count
  digits: {enum: [packaged, full]}
  text_encoder: {type: string, minLength: 1}
  language:
    type: object
    properties:
      width: *count
      sentences: *cases
      repeats: {type: integer, minimum: 0}
      off_topic_words: {type: integer, minimum: 200}
      blur: {type: number, minimum: 0, maximum: 1}
      training: *schedule
  scattering:
    type: object
    properties:
      grid:
        type: object
        properties:
          cells: {type: integer, minimum: 32, maximum: 256, multipleOf: 2}
          size: *positive
      frequency: *positive
      transmitters: {type: integer, minimum: 1, maximum: 128}
      receivers: {type: integer, minimum: 1, maximum: 512}
      rig_radius: *positive
      tolerance: {type: number, minimum: 1.0e-6, maximum: 0.1}
      layout:
        type: object
        properties:
          frame: *range
          shift: *weight
          turn_degrees: {type: number, minimum: 0, maximum: 180}
          radius: *range
          threshold: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}
      scenes:
        type: object
        properties:
          train: *cases
          discriminator: *cases
          validation: *cases
          test: {<<: *cases, minimum: 100}
          novel: *cases
          audit: {<<: *cases, minimum: 100}
      shard_scenes: {type: integer, minimum: 500, multipleOf: 500}
      network: &network
        type: object
        properties:
          width: *count
          encoder_depth: *count
          decoder_depth: *count
          prior_size: *count
          residual_size: {type: integer, minimum: 2}
      loss: &loss
        type: object
        properties: {gamma: *weight, contrastive: *weight, subject: *weight, residual: *weight, shield: *fraction, confusion: *weight}
      mixture: &mixture
        type: object
        properties:
          described: *fraction
          vague: *share
          commanded: *share
          told: *fraction
          noisy: *fraction
          concealed_weight: *positive
          noise_db: {<<: *range, type: [array, "null"], items: {type: number}}
      training: *schedule
      text_map: &text_map
        type: object
        properties: {wordings: {type: integer, minimum: 0, maximum: 1000000}, width: *count, training: *schedule}
      weight_sweep:
        type: object
        properties:
          weights: {type: array, items: *positive, minItems: 2, uniqueItems: true, rising: true}
          training: *schedule
      told:
        type: object
        properties:
          scenes: *cases
          refined: *cases
          snr_db: {type: array, items: {type: number}, uniqueItems: true, contains: {const: 5}}
      variants:
        type: object
        properties:
          objects: &variant {type: object, properties: {network: *network, loss: *loss, mixture: *mixture}}
          data: *variant
      softening: *schedule
      audit: &audit
        type: object
        properties: {trees: *count, training: *schedule}
      discriminator: &discriminator
        type: object
        properties: {width: *count, depth: *count, max_error: *positive, training: *schedule}
      fine_tuning: &fine_tuning
        type: object
        properties: {adversarial: *weight, training: *schedule}
      judge:
        type: object
        properties: {channels: *count, scenes: *cases, training: *schedule}
      landscape:
        type: object
        properties: {points: {type: integer, minimum: 5, maximum: 201}, gamma: *positive}
      scene_prior:
        type: object
        properties:
          channels: *count
          blocks: *count
          width: *count
          exemplars: {type: integer, minimum: 16}
          training: *schedule
      flag_calibration: *cases
      antennas:
        type: object
        properties:
          scenes: *count
          transmitters: {type: array, items: *count, minItems: 1, uniqueItems: true}
          snr_db: {type: array, items: {type: number}, minItems: 1, uniqueItems: true}
      refined_scenes: *cases
      flag_scenes: *count
      inversion:
        type: object
        properties:
          scenes: {type: object, properties: {train: *cases, validation: *count, test: *count}}
          snr_db: &levels {type: array, items: {type: number}, uniqueItems: true}
          steps: {type: integer, minimum: 4}
          vae: {type: object, properties: {latent: *count, width: *count, training: *schedule}}
      probe_scenes: *cases
      edit_scenes: *cases
      prior_pairs: *cases
      noise_scenes: *cases
      noise_snr_db:
        type: array
        items: {type: number}
        uniqueItems: true
        allOf: [contains: {const: 20}, contains: {const: 5}]  # the levels of the paper's claims
      generalization:
        type: object
        properties:
          sizes: {type: array, items: *cases, minItems: 1, uniqueItems: true, rising: true}
          network: *network
          loss: *loss
          mixture: *mixture
          withheld:
            type: array
            minItems: 1
            maxItems: 20
            items:
              type: array
              prefixItems: [{type: integer, minimum: 0, maximum: 9}, enum: [circle, square, triangle]]
              minItems: 2
              maxItems: 2
          training: *schedule
      ablations:
        type: object
        propertyNames: {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9._-]*$"}
        additionalProperties:  # what step 1 reads, apart from its data
          type: object
          propertyNames: {enum: [text_encoder, scattering]}
          patternProperties:
            scattering: {type: object, propertyNames: {enum: [network, loss, mixture, training]}}
  metasurface:
    type: object
    properties:
      camera:
        type: object
        properties:
          atoms: {type: array, items: {type: integer, minimum: 4, maximum: 64}, minItems: 2, maxItems: 2}
          pitch: *positive
          height: *positive
          feed: &point {type: array, items: {type: number}, minItems: 3, maxItems: 3}
          receivers: {type: array, items: *point, minItems: 1, maxItems: 16}
          centre_frequency: {type: number, minimum: 1.0e+9, maximum: 6.0e+9}
          bandwidth: {type: number, minimum: 0, maximum: 160.0e+6}
          frequencies: {type: integer, minimum: 1, maximum: 32}
          patterns: &patterns {type: integer, minimum: 1, maximum: 256}
          pattern_kind: {enum: [focused, random]}
      snr_db: {type: number}
      skin_points: {type: integer, minimum: 24, maximum: 4000, multipleOf: 2}
      frame_seconds: *positive
      people:
        type: object
        properties:
          names: {type: array, items: {type: string, pattern: '^[^\W\d_]+$'}, minItems: 2, maxItems: 2, uniqueItems: true}
          heights: {type: array, items: {type: number, minimum: 1, maximum: 1.95}, minItems: 2, maxItems: 2}
          girths: {type: array, items: {type: number, minimum: 0.6, maximum: 1.3}, minItems: 2, maxItems: 2}
          heading: {type: number, minimum: 0, maximum: 180}
      captures:
        type: object
        properties:
          share: {type: number, minimum: 0, maximum: 0.9}
          train:
            type: array
            items:
              type: object
              required: [files, action]
              properties: &take
                files: {type: array, items: {type: string}, minItems: 1, maxItems: 2}
                action:
                  enum: [stand, walk, sit, wave-left, wave-right, raise-left, raise-right, bend, stretch,
                         kick, drawer, carry, handshake, hug]
          test: {type: array, minItems: 1, maxItems: 100, items: {type: object, required: [files], properties: *take}}
          scenes: *cases
      shard_frames: {type: integer, minimum: 100}
      variants:
        type: array
        items: {enum: [objects, sentence, data]}
        prefixItems: [const: objects]
        minItems: 1
        uniqueItems: true
      network: *network
      loss: *loss
      mixture: &people_mixture {type: object, properties: {described: *fraction, commanded: *share}}
      sentence:
        type: object
        properties: {network: *network, loss: *loss, mixture: *people_mixture, training: *schedule}
      text_map: *text_map
      tracker:
        type: object
        properties:
          scenes: *count
          free: {type: number, minimum: 0, maximum: 1}
          network: {type: object, properties: {channels: *count, width: *count, depth: *count}}
          training: *schedule
          locator_steps: *count
          audit_scenes: {type: integer, minimum: 200}
      locator: {type: object, properties: {channels: *count, training: *schedule}}
      discriminator: *discriminator
      fine_tuning: *fine_tuning
      3d:
        type: object
        properties:
          frames: {type: integer, const: 1}
          scenes: &people_scenes
            type: object
            properties:
              train: &hundreds {<<: *cases, minimum: 100}
              discriminator: *hundreds
              validation: *hundreds
              test: *hundreds
              audit: *hundreds
          training: *schedule
      4d:
        type: object
        properties:
          frames: {type: integer, minimum: 8, maximum: 64}
          scenes: *people_scenes
          training: *schedule
      sweeps:
        type: object
        properties:  # each list holds the points that claims are about
          scenes: *cases
          noise: {type: array, items: {type: number}, uniqueItems: true, allOf: [contains: {const: 30}, contains: {const: 10}]}
          phase: {type: array, items: *weight, uniqueItems: true, rising: true, allOf: [contains: {const: 0}, contains: {const: 20}]}
          points: {type: array, items: *count, uniqueItems: true, rising: true, allOf: [contains: {const: 1}, contains: {const: 4}]}
          focused: &pattern_counts {type: array, items: *patterns, uniqueItems: true, rising: true, minItems: 1}
          random: *pattern_counts
          small: {type: object, properties: {scenes: *hundreds, steps: *count}}
      sparse:
        type: object
        properties: {validation: *cases, scenes: {<<: *cases, minimum: 16}, steps: *count}
      audit:
        type: object
        properties:
          studies: {type: array, items: {enum: [3d, 4d]}, contains: {const: 3d}, uniqueItems: true}
          trees: *count
          training: *schedule
  generative:
    type: object
    properties:
      distortion: {type: number, minimum: 0, maximum: 3}
      vae: &generator {type: object, properties: {latent: *count, width: *count, training: *schedule}}
      gan: *generator
      kernels: *generator
      diffusion: {type: object, properties: {channels: *count, width: *count, training: *schedule}}
      direct: *schedule
      noise: *weight
      image_noise: *positive
      measurements:  # here and below, a list holds the points that claims are about
        type: array
        items: {type: integer, minimum: 2, maximum: 784}
        uniqueItems: true
        rising: true
        allOf: [contains: {const: 10}, contains: {const: 25}, contains: {const: 50}, contains: {const: 100}, contains: {const: 400}]
      noise_levels: {type: array, items: *positive, uniqueItems: true, rising: true, allOf: [contains: {const: 0.1}, contains: {const: 3}]}
      scenes:
        type: object
        properties: {validation: {<<: *cases, maximum: 360}, test: &digit_count {<<: *cases, minimum: 10}, long: *digit_count}
      steps: {type: integer, minimum: 6}
      recovery:
        type: object
        properties: {chains: {type: integer, minimum: 2, multipleOf: 2}, steps: {type: integer, minimum: 2}}
      protocol: {type: object, properties: {scenes: *cases, steps: *count, restarts: *count}}
      small:
        type: object
        properties:
          width: *count
          scenes: *digit_count
          latent: {type: array, items: *count, uniqueItems: true, rising: true, minItems: 1}
          digits: {type: array, items: {type: integer, minimum: 50}, uniqueItems: true, rising: true, allOf: [contains: {const: 100}, contains: {const: 4000}]}
          steps: {type: array, items: *count, uniqueItems: true, rising: true, minItems: 2}
  mixtures:
    type: object
    properties:
      library: {type: string, minLength: 1}
      scene: &spectral_scene
        type: object
        properties:
          size: {type: integer, minimum: 16, maximum: 300}
          materials: &materials {type: integer, minimum: 2, maximum: 8}
          purity: *positive
          patch_length: &length {<<: *positive, maximum: 100}
          variability: &unit {type: number, minimum: 0, maximum: 1}
          variation_length: *length
          roughness: *unit
          snr_db: {type: number}
          rare: {type: integer, minimum: 0, maximum: 6}
          shade: *unit
          blur: {type: number, minimum: 0, maximum: 5}
      realistic: *spectral_scene
      validation: *count
      test: *count
      sweeps:
        type: object
        properties:  # each list holds the points that claims are about
          scenes: *count
          validation: {type: integer, minimum: 0}
          roughness: &sweep {type: array, items: *unit, uniqueItems: true, rising: true}
          snr_db: {<<: *sweep, items: {type: number}, allOf: [contains: {const: 15}]}
          variability: {<<: *sweep, items: *unit, allOf: [contains: {const: 0.2}, contains: {const: 1}]}
          materials: {<<: *sweep, items: *materials, allOf: [contains: {const: 2}, contains: {const: 8}]}
          purity: {<<: *sweep, items: *positive, allOf: [contains: {const: 1.5}, contains: {const: 5}]}
          pure: {<<: *sweep, items: {type: integer, minimum: 10}}
          latent: {<<: *sweep, items: {type: integer, minimum: 1, maximum: 9}}
      radio:
        type: object
        properties:
          world:
            type: object
            properties:
              size: {type: integer, minimum: 15, maximum: 101}
              bands: {type: integer, minimum: 16}
              emitters: *materials
              shadowing_db: *positive
              correlation: *positive
          share: &sampled {<<: *positive, maximum: 1}
          noise: *share
          examples: {type: integer, minimum: 100}
          validation: *count
          test: *count
          sweeps:
            type: object
            properties:
              share: {<<: *sweep, items: *sampled, minItems: 1}
              shadowing_db: {<<: *sweep, items: *positive, minItems: 1}
  reservoir:
    type: object
    properties:
      scenes: {<<: *cases, minimum: 200}
      cells: {type: integer, minimum: 16, maximum: 128}
      wells: {type: integer, minimum: 1, maximum: 8}
      contrast: {type: number, exclusiveMinimum: 1, maximum: 10000}
      prior: {type: object, properties: {steps: *count, scenes: *count}}
      learning: &learning
        type: object
        properties: &learned
          network: *network
          loss: *loss
          mixture:
            type: object
            properties:
              described: *fraction
              vague: *share
              noise_db: {<<: *range, type: [array, "null"], items: {type: number}}
          data_residual: *weight
          text_map: *text_map
          training: *schedule
          discriminator: *discriminator
          fine_tuning: *fine_tuning
          snr_db: *levels
          test_scenes: *cases
  mars:
    type: object
    properties:
      frames: {type: integer, minimum: 2, maximum: 100}
      text_map: *text_map
      network: *network
      loss: *loss
      mixture: *mixture
      training: *schedule
      left_out_steps: *count
      discriminator: *discriminator
      fine_tuning: *fine_tuning
      audit: *audit
  discs:
    type: object
    properties: {train: {type: integer, minimum: 100}, steps: *count, test: *count}
  imaging:
    type: object
    properties:
      steps: *count
      scenes: {<<: *count, maximum: 6}
      general: {type: object, properties: {images: *count, training: *schedule}}
  fresnel:
    type: object
    properties: {scenes: {<<: *cases, minimum: 200}, learning: *learning}
  triplets:
    type: object
    properties: {<<: *learned, file: {type: [string, "null"], minLength: 1}}
