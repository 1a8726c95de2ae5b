# Each checkable statement, with the test that decides it. docs/claims.md explains the fields.
# Both publications state most results in words, so the numbers in `criterion` are our reading.

# Zhang et al.: the headline claims.

- id: reconstruction
  source: Zhang et al., Fig. 2b
  headline: true
  claim: The network reconstructs unseen scenes in detail from 32 measurements
  published: qualitative
  metric: {file: scattering/test_scores.nc, mean: [{variable: error, model: sentence}]}
  measure: normalised MSE with the encoder's own prior
  criterion: {below: 0.5}
  control: {is: another scene's measurements, with: [{variable: control_error}]}
  figure: fig2

- id: prior-from-measurements
  source: Zhang et al., Fig. 1b
  headline: true
  claim: The encoder can estimate a useful prior from the measurements alone
  published: qualitative
  metric: {file: scattering/hold.nc, ratio: [{variable: error}, {variable: vague_error}]}
  measure: MSE with its own prior over that with the vaguest
  criterion: {below: 1}
  control: {is: its prior for another scene, with: [{variable: control_error}]}
  figure: residual_weight

- id: prior-sets-kind
  source: Zhang et al., Fig. 2c
  headline: true
  claim: α₀ decides the high-level features of the reconstruction
  published: qualitative
  metric: {file: scattering/codes.nc, mean: [{variable: follows_prior}]}
  measure: share of images that show the digit of α₀ when Δα comes from another digit
  criterion: {above: 0.5}
  control: {is: α₀ left as it was, with: [{variable: control_follows_prior}]}
  choice: {of: the weight on Δα, along: weight, file: scattering/by_weight/codes.nc}
  figure: fig2

- id: conceal-hides
  source: Zhang et al., Fig. 2d
  headline: true
  claim: A command in the prior conceals an object in the reconstruction
  published: qualitative
  metric: {file: scattering/edits.nc, ratio: [{variable: energy_left}, {variable: energy}]}
  measure: energy left on the concealed object's cells
  criterion: {below: 0.05}
  control: {is: no command, with: [{variable: control_energy_left}]}
  figure: fig2

- id: change-digit
  source: Zhang et al., Fig. 2d
  headline: true
  claim: A command in the prior turns the digit into another
  published: qualitative
  metric: {file: scattering/edits.nc, mean: [{variable: kind_as_asked, object: digit}]}
  measure: share of images in which a separate classifier sees the digit asked for
  criterion: {above: 0.8}
  control: {is: no command, with: [{variable: control_kind_as_asked}]}
  choice: {of: the weight on Δα, along: weight, file: scattering/by_weight/edits.nc}
  figure: fig2

- id: detail-lowers-error
  source: Zhang et al., Fig. 3a
  headline: true
  claim: A more detailed prior gives a better reconstruction
  published: qualitative
  metric: {file: scattering/hold.nc, ratio: [{variable: true_error}, {variable: vague_error}]}
  measure: MSE with the most detailed prior over that with the least
  criterion: {below: 1}
  control: {is: another scene's description, with: [{variable: control_true_error}]}
  choice: {of: the weight on Δα, along: weight, file: scattering/by_weight/hold.nc}
  figure: fig3

- id: unperturbed-at-20-db
  source: Zhang et al., Numerical results, last paragraph
  headline: true
  claim: Unseen noise at 20 dB leaves the output unperturbed
  published: by visual inspection
  metric:
    file: scattering/noise_sweep.nc
    ratio:
      - {variable: error, variant: sentence, snr: 20}
      - {variable: error, variant: sentence, snr: .inf}
  measure: MSE at 20 dB over that without noise
  criterion: {below: 1.25}
  control: {is: 5 dB, with: [{snr: 5}]}
  choice: {of: the weight on Δα, along: weight, file: scattering/by_weight/noise_sweep.nc}
  figure: noise_sweep

- id: beats-data-under-noise
  source: Zhang et al., Problem statement, last paragraph
  headline: true
  claim: Semantic regularization withstands unseen noise better than data alone
  published: qualitative
  metric:
    file: scattering/generalization.nc
    repeats: rank
    ratio:
      - {variable: error, variant: sentence, cases: [noise at 20 dB, noise at 5 dB]}
      - {variable: error, variant: data, cases: [noise at 20 dB, noise at 5 dB]}
  measure: MSE at 20 and 5 dB, over that of the same network without words
  criterion: {below: 1}
  control: {is: another scene's measurements, with: [{variable: control_error}]}
  choice: {of: the training set's size, along: rank}
  figure: generalization

- id: beats-data-on-combinations
  source: Zhang et al., Problem statement, last paragraph
  headline: true
  claim: Semantic regularization generalizes to unseen combinations better than data alone
  published: qualitative
  metric:
    file: scattering/generalization.nc
    repeats: rank
    ratio:
      - {variable: error, variant: sentence, cases: unseen combinations}
      - {variable: error, variant: data, cases: unseen combinations}
  measure: MSE on unseen pairs of digit and shape, over that of the same network without words
  criterion: {below: 1}
  control: {is: another scene's measurements, with: [{variable: control_error}]}
  choice: {of: the training set's size, along: rank}
  figure: generalization

- id: redacted-prior-protects
  source: Zhang et al., Introduction, last paragraph
  headline: true
  claim: With α₀ redacted, what is transmitted is safely encoded
  published: qualitative
  metric:
    file: scattering/leakage_digit.nc
    mean: [{variable: advantage, view: 'sentence: Δα', attribute: class}]
  measure: advantage on the digit's class from Δα alone
  criterion: {below: 0.03}
  control: {is: α₀ is sent too, with: [{view: 'sentence: no command'}]}
  choice:
    of: the weight on Δα
    along: weight
    with: [{variable: weight_advantage, view: null, attribute: null}]
  figure: leakage

- id: skeleton-rmse
  source: Zhang et al., Fig. 6c
  headline: true
  claim: No sequence's RMSE exceeds 10 cm
  published: 1
  metric:
    file: metasurface/4d/test_scores.nc
    mean: [{variable: rmse_under_10cm, variant: {first: [sentence, objects]}}]
  measure: share of the sequences under 10 cm
  criterion: {above: 0.99}
  control:
    is: another scene's echoes at the same places
    with: [{variable: control_rmse_under_10cm}]
  hardware: true
  basis: simulated stand-in
  figure: fig6

# Borsoi: the headline claims.

- id: networks-unstable
  source: Borsoi, slide 16
  headline: true
  claim: A trained network can be less stable than a regularized solution
  published: qualitative
  metric:
    file: generative/instability.nc
    ratio:
      - {variable: gain, method: trained network, change: worst}
      - {variable: gain, method: Tikhonov, change: worst}
  measure: its worst change over Tikhonov's
  criterion: {above: 1}
  control: {is: a random change of the same size, with: [{change: random}]}
  figure: instability

- id: one-prior-for-any-matrix
  source: Borsoi, slide 19
  headline: true
  claim: One generator serves compressed sensing, deblurring, inpainting and upsampling
  published: qualitative
  metric:
    file:
      - generative/gaussian-100.nc
      - generative/blur.nc
      - generative/inpainting.nc
      - generative/downsampling.nc
    ratio: [{variable: error, method: 'descent, VAE'}, {variable: error, method: total variation}]
  measure: MSE over that of total variation
  criterion: {below: 1}
  control: {is: digits with scrambled pixels, with: [{variable: control_error}]}
  figure: galleries

- id: projected-gradient
  source: Borsoi, slide 20
  headline: true
  claim: Projected gradient descent solves Eq. 7, and so does Langevin dynamics
  published: qualitative
  metric:
    file: generative/gaussian-100.nc
    every: {method: [projected gradient, Langevin]}
    ratio: [{variable: error}, {variable: error, method: 'descent, VAE'}]
  measure: MSE over that of latent descent, at 100 measurements
  criterion: {below: 1.25}
  control: {is: digits with scrambled pixels, with: [{variable: control_error}]}
  figure: sensing

- id: recovery-bound-holds
  source: Borsoi, slide 22
  headline: true
  claim: With enough measurements the error is within the bound
  published: high probability
  metric: {file: generative/bound.nc, mean: [{variable: holds, measurements: 100}]}
  measure: share of signals in the generator's range, at 100 measurements
  criterion: {above: 0.95}
  control: {is: 5 measurements, with: [{measurements: 5}]}
  figure: recovery_bound

- id: beats-compressed-sensing
  source: Borsoi, slide 23
  headline: true
  claim: A generative prior does well against classical compressed sensing
  published: qualitative
  metric:
    file: generative/gaussian-100.nc
    cases: digit
    ratio:
      - {variable: long_error, method: Bora et al., problem: gaussian-100}
      - {variable: long_error, method: 'L1, pixels', problem: gaussian-100}
  measure: MSE over Lasso's, at 100 measurements
  criterion: {below: 0.5}
  control: {is: digits with scrambled pixels, with: [{variable: long_control_error}]}
  figure: sensing

- id: missing-data-bias
  source: Borsoi, slide 25
  headline: true
  claim: A kind of image that training lacks is reconstructed worse
  published: qualitative
  metric:
    file: generative/generator_sweeps.nc
    cases: digit
    ratio:
      - {variable: rarity_error, rarity: 0, group: that digit}
      - {variable: rarity_error, rarity: 1, group: that digit}
  measure: MSE on a digit that training lacks, over that when it has it
  criterion: {above: 1.2}
  control: {is: the digits that training kept, with: [{group: the others}, {group: the others}]}
  choice: {of: how rare it is, along: rarity, labels: [0, 0.02, 0.1], with: [{rarity: null}]}
  figure: bias

- id: two-stationary-points
  source: Borsoi, slide 41
  headline: true
  claim: Inverting a random ReLU network ends at z* or −ρz*
  published: high probability
  metric: {file: generative/landscape.nc, mean: [{variable: arrived, generator: random ReLU}]}
  measure: share of the descents
  criterion: {above: 0.9}
  control: {is: sines in place of ReLUs, with: [{generator: random sines}]}
  figure: latent_landscape

- id: pure-pixels-found
  source: Borsoi, slides 35 and 36
  headline: true
  claim: The image itself gives pure samples of each material
  published: qualitative
  metric: {file: mixtures/smooth.nc, mean: [{variable: purity, chooser: DeepGUn}]}
  measure: true abundance in the 100 pixels that are found purest
  criterion: {above: 0.9}
  control: {is: pixels at random, with: [{chooser: at random}]}
  basis: simulated stand-in
  figure: pure_pixels

- id: generators-address-variability
  source: Borsoi, slides 32 and 33
  headline: true
  claim: Generative endmembers unmix better than fixed ones
  published: qualitative
  metric:
    file: mixtures/smooth.nc
    ratio: [{variable: error, method: DeepGUn}, {variable: error, method: averaged + FCLS}]
  measure: DeepGUn's NRMSE over that of FCLS with the best start
  criterion: {below: 0.9}
  control: {is: latents that stay at their start, with: [{method: 'DeepGUn, fixed latents'}]}
  choice:
    of: the penalty on z
    along: method
    labels: [DeepGUn, 'DeepGUn, no smoothing']
    with: [{method: null}]
  basis: simulated stand-in
  figure: abundances

- id: abundances-well-estimated
  source: Borsoi, slides 42 and 43
  headline: true
  claim: The abundances of vegetation, soil and water are well estimated
  published: qualitative
  metric: {file: mixtures/smooth.nc, mean: [{variable: error, method: DeepGUn}]}
  measure: DeepGUn's NRMSE
  criterion: {below: 0.15}
  control: {is: FCLS with VCA's endmembers, with: [{method: VCA + FCLS}]}
  choice:
    of: the penalty on z
    along: method
    labels: [DeepGUn, 'DeepGUn, no smoothing']
    with: [{method: null}]
  basis: simulated stand-in
  figure: abundances

- id: real-abundances-well-estimated
  source: Borsoi, slides 42 and 43
  headline: true
  claim: In a real image of vegetation, soil and water, the abundances are well estimated
  published: qualitative
  metric: {file: mixtures/samson.nc, mean: [{variable: rmse, method: DeepGUn, abundances: own}]}
  measure: DeepGUn's mean RMSE against Samson's reference
  criterion: {below: 0.15}
  control: {is: no unmixing, with: [{method: no unmixing}]}
  choice:
    of: the penalty on z
    along: method
    labels: [DeepGUn, 'DeepGUn, no smoothing']
    with: [{method: null}]
  basis: publication scale
  figure: real_scenes

# Each of our methods against its best rival, on the same data.

- id: target-objects-match-data
  source: invpriors
  headline: true
  claim: The network of the command reconstruct --fast is as accurate as data alone, at equal budget
  metric:
    file: scattering/test_scores.nc
    ratio: [{variable: error, model: objects}, {variable: error, model: data}]
  measure: MSE with its own prior, objects over data
  criterion: {below: 1}
  control: {is: another scene's measurements, with: [{variable: control_error}]}
  figure: training_steps

- id: refinement-against-rival
  source: invpriors
  headline: true
  claim: The command reconstruct beats its best rival, Eq. 1 solved for the same network
  metric:
    file: scattering/refinement.nc
    every: {snr: [.inf, 30]}
    ratio: [{variable: error, stage: ours}, {variable: error, stage: Eq. 1}]
  measure: ratio of MSEs, without noise and at 30 dB
  criterion: {below: 1}
  control: {is: refinement left out, with: [{stage: our network}]}
  figure: refinement

- id: gauss-newton-against-rival
  source: invpriors
  headline: true
  claim: The Gauss-Newton method of the command invert beats its best rival without a model, contrast source inversion
  metric:
    file: scattering/inversions.nc
    ratio:
      - {variable: error, snr: .inf, method: 'Gauss-Newton, TV'}
      - {variable: error, snr: .inf, method: contrast source}
  measure: ratio of MSEs
  criterion: {below: 1}
  control: {is: back-propagation, with: [{method: back-propagation}]}
  figure: inversions

- id: pose-against-rival
  source: invpriors
  headline: true
  claim: Our variant objects finds poses better than its best rival, the paper's method
  metric:
    file: [metasurface/3d/test_scores.nc, metasurface/4d/test_scores.nc]
    ratio:
      - {variable: joint_error, variant: objects}
      - {variable: joint_error, variant: {first: [sentence, objects]}}
  measure: ratio of joint errors, on frames and on sequences
  criterion: {below: 1}
  control: {is: another scene's echoes at the same places, with: [{variable: control_joint_error}]}
  basis: simulated stand-in
  figure: fig6

- id: sensing-against-rival
  source: invpriors
  headline: true
  claim: The command recover beats its best rival in compressed sensing, at 10 to 400 measurements
  metric:
    file:
      - generative/gaussian-10.nc
      - generative/gaussian-25.nc
      - generative/gaussian-50.nc
      - generative/gaussian-100.nc
      - generative/gaussian-400.nc
    cases: digit
    ratio: [{variable: long_error, method: ours}, {variable: rival_error}]
  measure: ratio of MSEs
  criterion: {below: 1}
  control: {is: digits with scrambled pixels, with: [{variable: long_control_error}]}
  figure: sensing

- id: restoring-against-rival
  source: invpriors
  headline: true
  claim: The command recover beats its best rival in deblurring, inpainting and upsampling
  metric:
    file: [generative/blur.nc, generative/inpainting.nc, generative/downsampling.nc]
    cases: digit
    ratio: [{variable: long_error, method: ours}, {variable: rival_error}]
  measure: ratio of MSEs
  criterion: {below: 1}
  control: {is: digits with scrambled pixels, with: [{variable: long_control_error}]}
  figure: galleries

- id: unmixing-against-rival
  source: invpriors
  headline: true
  claim: The command unmix beats its best rival on simulated scenes, smooth and rough
  metric:
    file: [mixtures/smooth.nc, mixtures/rough.nc]
    ratio: [{variable: error, method: ours}, {variable: error, method: best baseline}]
  measure: ratio of NRMSEs
  criterion: {below: 1}
  control: {is: FCLS with VCA's endmembers, with: [{method: VCA + FCLS}]}
  basis: simulated stand-in
  figure: abundances

- id: target-cartography
  source: invpriors
  headline: true
  claim: Our cartography halves the error of the better interpolator, tuned in decibels
  metric:
    file: mixtures/radio.nc
    ratio: [{variable: error, method: ours}, {variable: error, method: better interpolator}]
  measure: error over that
  criterion: {below: 0.5}
  control: {is: another scene's samples, with: [{variable: control_error, method: null}]}
  basis: simulated stand-in
  figure: cartography

- id: real-unmixing-against-rival
  source: invpriors
  headline: true
  claim: The command unmix beats its best rival on Samson and Jasper Ridge, on which all were tuned
  metric:
    file: [mixtures/samson.nc, mixtures/jasper.nc]
    ratio:
      - {variable: rmse, method: ours, abundances: own}
      - {variable: rival_rmse, abundances: own}
  measure: ratio of RMSEs under peak scaling
  criterion: {below: 1}
  control: {is: no unmixing, with: [{method: no unmixing}]}
  basis: publication scale
  figure: real_scenes

# Zhang et al.: further claims. Those about people are measured on `sentence` wherever that is trained.

- id: residual-fits-measurements
  source: Zhang et al., Fig. 1a
  claim: Δα moves the prior towards agreement with the measurements
  published: qualitative
  metric:
    file: scattering/codes.nc
    ratio: [{variable: misfit, residual: own}, {variable: misfit, residual: zero}]
  measure: misfit with Δα over misfit with Δα = 0
  criterion: {below: 0.5}
  control: {is: another scene's Δα, with: [{residual: shuffled}]}
  figure: fig1

- id: discriminator-tells-right-from-wrong
  source: Zhang et al., Methods, training step 2
  claim: The discriminator tells meaningful pairs of prior and image from others
  published: qualitative
  metric:
    file: scattering/discriminator_scores.nc
    auc: [{variable: score, step: 2}, {variable: right, step: 2}]
  measure: area under the ROC curve on test scenes
  criterion: {above: 0.7}
  control: {is: its score of another scene with the same objects, with: [{variable: control_score}]}
  figure: training_steps

- id: fine-tuning-improves-priors
  source: Zhang et al., Fig. 1b and Methods, training step 3
  claim: Fine-tuning against the discriminator makes the encoder's priors more reasonable
  published: qualitative
  metric:
    file: scattering/test_scores.nc
    ratio: [{variable: caption_right, model: sentence}, {variable: caption_right, model: control}]
  measure: right descriptions after step 3, over those after as many steps without it
  criterion: {above: 1}
  control: {is: step 3 left out, with: [{model: step1}]}
  figure: training_steps

- id: zero-residual-is-blurry
  source: Zhang et al., Fig. 2c
  claim: With Δα = 0 the reconstruction is visibly blurry
  published: qualitative
  metric:
    file: scattering/codes.nc
    ratio: [{variable: sharpness, residual: zero}, {variable: sharpness, residual: own}]
  measure: gradient energy over image energy, with Δα = 0 over with Δα
  criterion: {below: 0.95}
  control: {is: another scene's Δα, with: [{residual: shuffled}]}
  choice: {of: the weight on Δα, along: weight, file: scattering/by_weight/codes.nc}
  figure: fig2

- id: residual-sets-details
  source: Zhang et al., Fig. 2c
  claim: Δα governs a digit's style, whatever digit α₀ names
  published: qualitative
  metric:
    file: scattering/codes.nc
    correlation: [{variable: style, image: crossed}, {variable: style, image: truth}]
  measure: rank correlation of slant, width and boldness with those of Δα's scene
  criterion: {above: 0.3}
  control: {is: another scene's Δα, with: [{image: shuffled}]}
  choice: {of: the weight on Δα, along: weight, file: scattering/by_weight/codes.nc}
  figure: fig2

- id: conceal-keeps-the-rest
  source: Zhang et al., Fig. 2d
  claim: Concealing one object leaves the other in view
  published: qualitative
  metric: {file: scattering/edits.nc, ratio: [{variable: energy_kept}, {variable: other_energy}]}
  measure: energy on the other object's cells, over that with no command
  criterion: {above: 0.8}
  control: {is: a command that conceals that other object, with: [{variable: control_energy_kept}]}
  figure: fig2

- id: change-shape
  source: Zhang et al., Fig. 2d
  claim: A command in the prior turns the shape into another
  published: qualitative
  metric: {file: scattering/edits.nc, mean: [{variable: kind_as_asked, object: shape}]}
  measure: share of images in which a separate classifier sees it, for our shapes of a third of a wavelength
  criterion: {above: 0.8}
  control: {is: no command, with: [{variable: control_kind_as_asked}]}
  choice: {of: the weight on Δα, along: weight, file: scattering/by_weight/edits.nc}
  figure: fig2

- id: change-contrast
  source: Zhang et al., Fig. 2d
  claim: A command in the prior changes an object's contrast
  published: qualitative
  metric: {file: scattering/edits.nc, mean: [{variable: band_as_asked}]}
  measure: share of objects whose contrast moves in the direction asked for
  criterion: {above: 0.8}
  control: {is: the direction of another scene's command, with: [{variable: control_band_as_asked}]}
  choice: {of: the weight on Δα, along: weight, file: scattering/by_weight/edits.nc}
  figure: fig2

- id: error-rises-with-distance
  source: Zhang et al., Fig. 3b
  claim: The error rises rapidly with the prior's distance from the true one
  published: qualitative (the text says quality; the MSE is meant)
  metric: {file: scattering/priors.nc, correlation: [{variable: distance}, {variable: error}]}
  measure: rank correlation of MSE and distance
  criterion: {above: 0.2}
  control: {is: the distance of another scene's prior, with: [{variable: control_distance}]}
  figure: fig3

- id: misfit-rises-with-distance
  source: Zhang et al., Fig. 3b
  claim: The data misfit rises rapidly with the prior's distance from the true one
  published: qualitative
  metric: {file: scattering/priors.nc, correlation: [{variable: distance}, {variable: misfit}]}
  measure: rank correlation of misfit and distance
  criterion: {above: 0.2}
  control: {is: the distance of another scene's prior, with: [{variable: control_distance}]}
  figure: fig3

- id: only-accurate-priors-work
  source: Zhang et al., Fig. 3c
  claim: With a wrong prior, the reconstruction fails
  published: qualitative
  metric: {file: scattering/hold.nc, mean: [{variable: control_true_error}]}
  measure: normalised MSE with another scene's description
  criterion: {above: 0.5}
  control: {is: the true description, with: [{variable: true_error}]}
  choice: {of: the weight on Δα, along: weight, file: scattering/by_weight/hold.nc}
  figure: fig3

- id: meaning-survives-5-db
  source: Zhang et al., Numerical results, last paragraph
  claim: Under unseen noise at 5 dB the meaning can still be recognised
  published: by visual inspection
  metric:
    file: scattering/noise_sweep.nc
    mean: [{variable: digit_right, variant: sentence, snr: 5}]
  measure: share of digits named right at 5 dB
  criterion: {above: 0.5}
  control: {is: another scene's measurements, with: [{variable: control_digit_right}]}
  choice: {of: the weight on Δα, along: weight, file: scattering/by_weight/noise_sweep.nc}
  figure: noise_sweep

- id: outline-survives-5-db
  source: Zhang et al., Numerical results, last paragraph
  claim: Under unseen noise at 5 dB the basic outline can still be recognised
  published: by visual inspection
  metric:
    file: scattering/noise_sweep.nc
    mean: [{variable: similarity, variant: sentence, snr: 5}]
  measure: correlation of the image with the scene at 5 dB
  criterion: {above: 0.5}
  control: {is: another scene's measurements, with: [{variable: control_similarity}]}
  choice: {of: the weight on Δα, along: weight, file: scattering/by_weight/noise_sweep.nc}
  figure: noise_sweep

- id: generalizes-to-combinations
  source: Zhang et al., Numerical results, last paragraph
  claim: The method generalizes well
  published: qualitative
  metric:
    file: scattering/generalization.nc
    repeats: rank
    ratio:
      - {variable: error, variant: sentence, cases: unseen combinations}
      - {variable: error, variant: sentence, cases: seen combinations}
  measure: MSE on unseen pairs of digit and shape over that on seen pairs
  criterion: {below: 1.25}
  control: {is: another scene's measurements, with: [{variable: control_error}]}
  choice: {of: the training set's size, along: rank}
  figure: generalization

- id: beats-data-on-shapes
  source: Zhang et al., Problem statement, last paragraph
  claim: Semantic regularization generalizes to unseen shapes better than data alone
  published: qualitative
  metric:
    file: scattering/generalization.nc
    repeats: rank
    ratio:
      - {variable: error, variant: sentence, cases: unseen shapes}
      - {variable: error, variant: data, cases: unseen shapes}
  measure: MSE on scenes with ellipses, rings and crosses, over that of the same network without words
  criterion: {below: 1}
  control: {is: another scene's measurements, with: [{variable: control_error}]}
  choice: {of: the training set's size, along: rank}
  figure: generalization

- id: paraphrased-descriptions
  source: Zhang et al., Fig. 5a (tested here on scattering)
  claim: An unseen close paraphrase of the description gives an almost identical image
  published: qualitative
  metric: {file: scattering/paraphrases.nc, mean: [{variable: shift, purpose: describe}]}
  measure: change of the image, over its norm
  criterion: {below: 0.15}
  control:
    is: a command that names another digit
    with: [{variable: effect, purpose: change digit}]
  figure: language

- id: paraphrased-commands
  source: Zhang et al., Fig. 5a (tested here on scattering)
  claim: An unseen close paraphrase of a command has the effect of the known command
  published: qualitative
  metric:
    file: scattering/paraphrases.nc
    ratio:
      - {variable: shift, purpose: [conceal digit, conceal shape, change digit]}
      - {variable: effect, purpose: [conceal digit, conceal shape, change digit]}
  measure: distance from the known command's image, over that image's distance from the unedited one
  criterion: {below: 0.3}
  control: {is: no command, with: [{variable: effect}]}
  figure: language

- id: concealed-picture-protects
  source: Zhang et al., Introduction, last paragraph, and Fig. 2d
  claim: The picture after a concealing command protects what it conceals
  published: fully protected
  metric:
    file: scattering/leakage_digit.nc
    mean: [{variable: advantage, view: 'sentence: picture', attribute: class}]
  measure: advantage on the concealed digit's class
  criterion: {below: 0.03}
  control: {is: no command, with: [{view: 'sentence: no command'}]}
  choice:
    of: whether faint cells are clipped
    along: view
    labels: ['sentence: picture', 'sentence: clipped picture']
    with: [{view: null}]
  figure: leakage

- id: semantic-born-quality
  source: Zhang et al., Methods, inverse scattering modeling
  claim: The semantic prior improves the images of the Born iterative method
  published: qualitative
  metric:
    file: scattering/inversions.nc
    ratio:
      - {variable: last_error, snr: .inf, born: semantic Born}
      - {variable: last_error, snr: .inf, born: Born iterative}
  measure: MSE over that of the plain method, from the same start
  criterion: {below: 0.8}
  control: {is: another scene's α₀, with: [{born: 'semantic Born, another scene''s α₀'}]}
  figure: semantic_born

- id: semantic-born-converges
  source: Zhang et al., Methods, inverse scattering modeling
  claim: The semantic prior makes the Born iterative method converge sooner
  published: qualitative
  metric:
    file: scattering/inversions.nc
    ratio:
      - {variable: step_misfit, snr: .inf, born: semantic Born, step: 1}
      - {variable: step_misfit, snr: .inf, born: Born iterative, step: 1}
  measure: misfit after two iterations over that of the plain method, from the same start
  criterion: {below: 0.8}
  control: {is: another scene's α₀, with: [{born: 'semantic Born, another scene''s α₀'}]}
  figure: semantic_born

- id: body-images
  source: Zhang et al., Fig. 4b
  claim: The camera reconstructs faithful images of 24 body parts
  published: qualitative
  metric:
    file: metasurface/3d/test_scores.nc
    mean: [{variable: silhouette, variant: {first: [sentence, objects]}}]
  measure: IoU of the silhouette
  criterion: {above: 0.6}
  control: {is: another scene's echoes at the same places, with: [{variable: control_silhouette}]}
  hardware: true
  basis: simulated stand-in
  figure: fig4

- id: actions-recognised
  source: Zhang et al., Fig. 4b
  claim: The encoder's description names each subject's action
  published: qualitative
  metric:
    file: metasurface/3d/test_scores.nc
    mean: [{variable: action_right, variant: {first: [sentence, objects]}}]
  measure: share of the people, from one frame
  criterion: {above: 0.9}
  control: {is: another scene's echoes at the same places, with: [{variable: control_action_right}]}
  hardware: true
  basis: simulated stand-in
  figure: confusions

- id: subjects-told-apart
  source: Zhang et al., Fig. 4b
  claim: Two subjects of very similar build are told apart
  published: qualitative
  metric:
    file: metasurface/3d/test_scores.nc
    mean: [{variable: identity_right, variant: {first: [sentence, objects]}}]
  measure: share of the people, from one frame
  criterion: {above: 0.9}
  control:
    is: another scene's echoes at the same places
    with: [{variable: control_identity_right}]
  hardware: true
  basis: simulated stand-in
  figure: confusions

- id: no-sparse-transform-needed
  source: Zhang et al., 3D results, paragraph 2
  claim: The semantic prior images people without the transform that a sparse prior needs
  published: qualitative
  metric:
    file: metasurface/sparse.nc
    ratio:
      - {variable: silhouette, method: {first: [sentence, objects]}}
      - {variable: silhouette, method: sparse}
  measure: IoU of the silhouette over that of the sparse reconstruction
  criterion: {above: 1}
  control:
    is: another scene's echoes at the same places
    with: [{variable: control_silhouette, method: null, variant: {first: [sentence, objects]}}]
  hardware: true
  basis: simulated stand-in
  figure: pose_methods

- id: subject-concealed
  source: Zhang et al., Fig. 4b
  claim: A command removes the named subject from the image, and leaves the other as he was
  published: qualitative
  metric:
    file: metasurface/3d/test_scores.nc
    mean: [{variable: concealed_as_asked, variant: {first: [sentence, objects]}}]
  measure: share of the scenes with both
  criterion: {above: 0.8}
  control: {is: no command, with: [{variable: control_concealed_as_asked}]}
  hardware: true
  basis: simulated stand-in
  figure: people_edits

- id: concealed-subject-private
  source: Zhang et al., Fig. 4b
  claim: A concealed subject's privacy is preserved in the image
  published: qualitative
  metric:
    file: metasurface/3d/leakage.nc
    mean: [{variable: advantage, view: {first: [sentence, objects]}, attribute: action}]
  measure: advantage on his action, from the drawn people alone
  criterion: {below: 0.05}
  control: {is: no command, with: [{view: no command}]}
  hardware: true
  basis: simulated stand-in
  figure: people_edits

- id: actions-altered
  source: Zhang et al., Fig. 4b
  claim: A command changes a subject's action
  published: qualitative
  metric:
    file: metasurface/3d/test_scores.nc
    mean: [{variable: action_as_asked, variant: {first: [sentence, objects]}}]
  measure: share as asked
  criterion: {above: 0.8}
  control: {is: no command, with: [{variable: control_action_as_asked}]}
  hardware: true
  basis: simulated stand-in
  figure: people_edits

- id: subjects-swapped
  source: Zhang et al., Fig. 4b
  claim: A command swaps the two subjects and keeps their postures
  published: qualitative
  metric:
    file: metasurface/3d/test_scores.nc
    mean: [{variable: swap_as_asked, variant: {first: [sentence, objects]}}]
  measure: share as asked
  criterion: {above: 0.8}
  control: {is: no command, with: [{variable: control_swap_as_asked}]}
  hardware: true
  basis: simulated stand-in
  figure: people_edits

- id: unseen-commands
  source: Zhang et al., Fig. 5
  claim: Unseen commands act like the known one of the same meaning
  published: qualitative
  metric:
    file: metasurface/commands.nc
    cases: command
    mean: [{variable: right, reader: {first: [sentence, objects]}}]
  measure: share of scenes in which the drawn person then does the action
  criterion: {above: 0.9}
  control: {is: no command, with: [{variable: control_right}]}
  hardware: true
  basis: simulated stand-in
  figure: fig5

- id: sequences-described
  source: Zhang et al., Fig. 6b
  claim: A sequence's description has the right identities and actions
  published: qualitative
  metric:
    file: metasurface/4d/test_scores.nc
    mean: [{variable: caption_right, variant: {first: [sentence, objects]}}]
  measure: share of the sequences
  criterion: {above: 0.9}
  control:
    is: another scene's echoes at the same places
    with: [{variable: control_caption_right}]
  hardware: true
  basis: simulated stand-in
  figure: confusions

- id: places-described
  source: Zhang et al., Fig. 6b
  claim: The description says where in the room each subject is
  published: qualitative
  metric:
    file: metasurface/4d/test_scores.nc
    mean: [{variable: place_right, variant: {first: [sentence, objects]}}]
  measure: share of the people
  criterion: {above: 0.9}
  control: {is: the places of another scene, with: [{variable: control_place_right}]}
  hardware: true
  basis: simulated stand-in
  figure: fig6

- id: sequence-actions-altered
  source: Zhang et al., Fig. 6b
  claim: A command changes a subject's action in a sequence
  published: qualitative
  metric:
    file: metasurface/4d/test_scores.nc
    mean: [{variable: action_as_asked, variant: {first: [sentence, objects]}}]
  measure: share as asked
  criterion: {above: 0.8}
  control: {is: no command, with: [{variable: control_action_as_asked}]}
  hardware: true
  basis: simulated stand-in
  figure: people_edits

- id: sequence-places-altered
  source: Zhang et al., Fig. 6b
  claim: A command changes a subject's position in a sequence
  published: qualitative
  metric:
    file: metasurface/4d/test_scores.nc
    mean: [{variable: place_as_asked, variant: {first: [sentence, objects]}}]
  measure: share as asked
  criterion: {above: 0.8}
  control: {is: no command, with: [{variable: control_place_as_asked}]}
  hardware: true
  basis: simulated stand-in
  figure: people_edits

- id: reservoir-reconstructed
  source: Zhang et al., Discussion, last sentence
  claim: The method carries over to reservoir flow
  published: qualitative
  metric:
    file: reservoir/test_sweep.nc
    mean: [{variable: error, snr: .inf, prior: right description}]
  measure: normalised MSE with the right description
  criterion: {below: 0.5}
  control: {is: another scene's measurements, with: [{variable: control_error}]}
  basis: simulated stand-in
  figure: channels

# Borsoi: further claims.

- id: solution-not-unique
  source: Borsoi, slide 9
  claim: Very different images give the same measurements
  published: qualitative
  metric: {file: generative/ill_posedness.nc, mean: [{variable: twin_distance, rows: 100}]}
  measure: relative distance of an image with the same 100 measurements
  criterion: {above: 0.5}
  control: {is: more measurements than pixels, with: [{rows: 1000}]}
  figure: ill_posedness

- id: solution-unstable
  source: Borsoi, slides 9 to 12
  claim: Small changes of the data change the solution greatly, unless it is regularized
  published: qualitative
  metric: {file: generative/ill_posedness.nc, mean: [{variable: gain, weight: 1.0e-10}]}
  measure: change of the deblurred image over the noise, with next to no penalty
  criterion: {above: 100}
  control: {is: Tikhonov's penalty, with: [{weight: 0.01}]}
  figure: ill_posedness

- id: sparse-signals-recovered
  source: Borsoi, slide 13
  claim: L1 recovers a sparse enough signal from enough measurements
  published: qualitative
  metric: {file: generative/ill_posedness.nc, mean: [{variable: recovered, measurements: 200}]}
  measure: share of images with 20 spikes within 1%, from 200 measurements
  criterion: {above: 0.9}
  control: {is: 25 measurements, with: [{measurements: 25}]}
  figure: ill_posedness

- id: data-driven-beats-classical
  source: Borsoi, slide 15
  claim: A network trained from y to x beats classical penalties
  published: qualitative
  metric:
    file: generative/gaussian-100.nc
    ratio: [{variable: error, method: trained network}, {variable: error, method: total variation}]
  measure: MSE over that of total variation, at 100 measurements
  criterion: {below: 1}
  control: {is: digits with scrambled pixels, with: [{variable: control_error}]}
  figure: sensing

- id: plug-and-play
  source: Borsoi, slide 17
  claim: A pretrained denoiser regularizes other problems
  published: qualitative
  metric:
    file: generative/blur.nc
    ratio: [{variable: error, method: plug-and-play}, {variable: error, method: Tikhonov}]
  measure: MSE over Tikhonov's, in deblurring
  criterion: {below: 0.5}
  control: {is: digits with scrambled pixels, with: [{variable: control_error}]}
  figure: galleries

- id: deep-image-prior
  source: Borsoi, slide 17
  claim: An untrained network serves as a prior
  published: qualitative
  metric:
    file: generative/gaussian-100.nc
    ratio: [{variable: error, method: deep image prior}, {variable: error, method: Tikhonov}]
  measure: MSE over Tikhonov's, at 100 measurements
  criterion: {below: 0.5}
  control: {is: digits with scrambled pixels, with: [{variable: control_error}]}
  figure: sensing

- id: generators-learn-the-distribution
  source: Borsoi, slide 18
  claim: A VAE, a GAN and a diffusion model each draw from about the data's distribution
  published: qualitative
  metric:
    file: generative/samples.nc
    every: {model: [VAE, GAN, diffusion]}
    mean: [{variable: told_apart}]
  measure: hits of a nearest-neighbour test, where 0.5 is chance
  criterion: {below: 0.75}
  control: {is: digits with scrambled pixels, with: [{model: scrambled digits}]}
  figure: generators

- id: gan-as-prior
  source: Borsoi, slides 18 and 19
  claim: A GAN serves as the prior too, and so does a diffusion model
  published: qualitative
  metric:
    file: generative/gaussian-50.nc
    every: {method: ['descent, GAN', diffusion sampling]}
    ratio: [{variable: error}, {variable: error, method: total variation}]
  measure: MSE over that of total variation, at 50 measurements
  criterion: {below: 1}
  control: {is: digits with scrambled pixels, with: [{variable: control_error}]}
  figure: sensing

- id: bayesian-formulation
  source: Borsoi, slide 21
  claim: MCMC on the latent posterior gives a good estimate
  published: qualitative
  metric:
    file: generative/gaussian-100.nc
    ratio: [{variable: error, method: MCMC}, {variable: error, method: 'descent, VAE'}]
  measure: MSE over that of latent descent, at 100 measurements
  criterion: {below: 1.25}
  control: {is: digits with scrambled pixels, with: [{variable: control_error}]}
  figure: sensing

- id: pulse-fits
  source: Borsoi, slide 24
  claim: PULSE's sharp answers shrink to the coarse image
  published: qualitative
  metric: {file: generative/answers.nc, mean: [{variable: misfit}]}
  measure: misfit
  criterion: {below: 0.05}
  control: {is: the answers to another image, with: [{variable: control_misfit}]}
  figure: many_answers

- id: little-data-hurts
  source: Borsoi, slide 25
  claim: Too little training data makes a poor prior
  published: qualitative
  metric:
    file: generative/generator_sweeps.nc
    ratio: [{variable: digits_error, digits: 100}, {variable: digits_error, digits: 4000}]
  measure: MSE with 100 training digits over that with 4,000
  criterion: {above: 1.5}
  control: {is: '4,000 digits and another seed', with: [{variable: retrained_error, digits: null}]}
  figure: prior_sweeps

- id: spectra-vary
  source: Borsoi, slide 30
  claim: The library's samples of alunite vary significantly
  published: qualitative
  metric:
    file: mixtures/usgs.nc
    cases: sample
    mean: [{variable: deviation, cause: the material}]
  measure: relative distance from their mean
  criterion: {above: 0.1}
  control: {is: noise of 30 dB on one spectrum, with: [{cause: noise alone}]}
  basis: publication scale
  figure: usgs_variability

- id: variability-hurts
  source: Borsoi, slide 31
  claim: Variability makes unmixing with fixed spectra harder
  published: qualitative
  metric:
    file: mixtures/sweeps/variability.nc
    ratio:
      - {variable: error, method: averaged + FCLS, value: 1}
      - {variable: error, method: averaged + FCLS, value: 0.2}
  measure: NRMSE at a variability of 1 over that at 0.2
  criterion: {above: 1.5}
  control:
    is: FCLS that is told each pixel's spectra
    with: [{method: true spectra + FCLS}, {method: true spectra + FCLS}]
  basis: simulated stand-in
  figure: unmixing_sweeps

- id: spectra-well-estimated
  source: Borsoi, slide 43
  claim: Each pixel's own spectra are well estimated
  published: qualitative
  metric:
    file: mixtures/smooth.nc
    ratio:
      - {variable: spectra_error, method: DeepGUn}
      - {variable: spectra_error, method: DeepGUn's start}
  measure: their NRMSE over that of the fixed spectra at the start
  criterion: {below: 0.9}
  control: {is: latents that stay at their start, with: [{method: 'DeepGUn, fixed latents'}]}
  choice:
    of: the penalty on z
    along: method
    labels: [DeepGUn, 'DeepGUn, no smoothing']
    with: [{method: null}]
  basis: simulated stand-in
  figure: abundances

- id: real-spectra-well-estimated
  source: Borsoi, slide 43
  claim: In a real image of vegetation, soil and water, the spectra are well estimated
  published: qualitative
  metric: {file: mixtures/samson.nc, mean: [{variable: angle, method: DeepGUn}]}
  measure: mean angle in radians to Samson's reference
  criterion: {below: 0.1}
  control: {is: no unmixing, with: [{method: no unmixing}]}
  choice:
    of: the penalty on z
    along: method
    labels: [DeepGUn, 'DeepGUn, no smoothing']
    with: [{method: null}]
  basis: publication scale
  figure: real_scenes

- id: pure-pixels-needed
  source: Borsoi, slides 34 to 36
  claim: The method rests on the image having pure pixels
  published: qualitative
  metric:
    file: mixtures/sweeps/purity.nc
    ratio:
      - {variable: error, method: DeepGUn, value: 1.5}
      - {variable: error, method: DeepGUn, value: 5}
  measure: NRMSE at a purity of 1.5 over that at 5
  criterion: {above: 1.1}
  control: {is: FCLS that is told each pixel's spectra, with: [{method: true spectra + FCLS}]}
  basis: simulated stand-in
  figure: unmixing_sweeps

- id: cartography-with-a-generator
  source: Borsoi, slide 33
  claim: A generator for each source also serves spectrum cartography
  published: qualitative
  metric:
    file: mixtures/radio.nc
    ratio: [{variable: error, method: ours}, {variable: error, method: splines of the plain power}]
  measure: error from 10% of the cells, over that of thin-plate splines of the power
  criterion: {below: 1}
  control: {is: another scene's samples, with: [{variable: control_error, method: null}]}
  basis: simulated stand-in
  figure: cartography

# Our own targets.

- id: whole-caption-right
  source: invpriors
  claim: The encoder's description has every kind and contrast band right
  metric: {file: scattering/test_scores.nc, mean: [{variable: caption_right, model: sentence}]}
  measure: share of scenes whose whole description is right
  criterion: {above: 0.75}
  figure: training_steps

- id: solver-matches-series
  source: invpriors
  claim: The solver gives the exact field of cylinders on the paper's grid and rig
  metric: {file: scattering/solver.nc, mean: [{variable: error, frequency: the paper's}]}
  measure: relative error against the series
  criterion: {below: 0.01}
  control: {is: a frequency a tenth higher, with: [{frequency: a tenth higher}]}
  basis: publication scale
  figure: fig2

- id: fields-match-the-paper
  source: invpriors
  claim: The test scenes' fields are those of the paper's frequency
  metric: {file: scattering/solver.nc, mean: [{variable: scene_error, frequency: the paper's}]}
  measure: relative distance from a solution on a finer grid
  criterion: {below: 0.02}
  control: {is: a frequency a tenth higher, with: [{frequency: a tenth higher}]}
  figure: fig2

- id: target-error
  source: invpriors
  claim: The sentence variant reconstructs unseen digits with its own prior
  metric: {file: scattering/test_scores.nc, mean: [{variable: error, model: sentence}]}
  measure: normalised MSE
  criterion: {below: 0.33}
  paper_criterion: {below: 0.24}
  control: {is: another scene's measurements, with: [{variable: control_error}]}
  figure: training_steps

- id: target-told-digit
  source: invpriors
  claim: Told another digit, the sentence variant draws that digit
  metric: {file: scattering/hold.nc, mean: [{variable: digit_as_told, model: sentence}]}
  measure: share in which the judge sees it
  criterion: {above: 0.8}
  control: {is: no other digit is told, with: [{variable: control_digit_as_told}]}
  figure: residual_weight

- id: target-true-over-vague
  source: invpriors
  claim: A true description gives a far better image than the vaguest
  metric:
    file: scattering/hold.nc
    ratio: [{variable: true_error, model: sentence}, {variable: vague_error, model: sentence}]
  measure: MSE with the true description over that with "It is an object."
  criterion: {below: 0.7}
  control: {is: another scene's description, with: [{variable: control_true_error}]}
  figure: residual_weight

- id: target-wrong-over-true
  source: invpriors
  claim: A wrong digit in the description gives a far worse image
  metric:
    file: scattering/hold.nc
    ratio: [{variable: wrong_error, model: sentence}, {variable: digit_error, model: sentence}]
  measure: MSE with a wrong digit over that with the true one
  criterion: {above: 1.7}
  control: {is: the true digit, with: [{variable: digit_error}]}
  figure: residual_weight

- id: target-unseen-wordings-drawn
  source: invpriors
  claim: An unseen wording that names another digit or shape makes the sentence variant draw it
  metric:
    file: scattering/paraphrases.nc
    cases: wording
    mean: [{variable: kind_seen, text: as worded}]
  measure: share in which the judge sees the named kind
  criterion: {above: 0.75}
  control: {is: no text, with: [{text: no text}]}
  figure: language

- id: target-prior-helps-at-5-db
  source: invpriors
  claim: At 5 dB, a true description improves the refined image of the objects variant
  metric:
    file: scattering/told_priors.nc
    ratio:
      - {variable: error, snr: 5, stage: refined, prior: true description}
      - {variable: error, snr: 5, stage: refined, prior: none}
  measure: MSE with the true description over that with none
  criterion: {below: 0.8}
  control: {is: no description, with: [{prior: none}]}
  figure: told_priors

- id: target-prior-never-hurts
  source: invpriors
  claim: Without noise too, a true description does not worsen the refined image
  metric:
    file: scattering/told_priors.nc
    ratio:
      - {variable: error, snr: .inf, stage: refined, prior: true description}
      - {variable: error, snr: .inf, stage: refined, prior: none}
  measure: MSE with the true description over that with none
  criterion: {below: 1}
  control: {is: no description, with: [{prior: none}]}
  figure: told_priors

- id: target-true-priors-unflagged
  source: invpriors
  claim: A true description is seldom flagged as contradicted, even at 5 dB
  metric:
    file: scattering/told_priors.nc
    mean: [{variable: contradicted, snr: 5, prior: true description}]
  measure: share flagged
  criterion: {below: 0.05}
  figure: told_priors

- id: target-digit
  source: invpriors
  claim: The sentence variant names unseen digits
  metric: {file: scattering/test_scores.nc, mean: [{variable: digit_right, model: sentence}]}
  measure: share of digits named right
  criterion: {above: 0.9}
  paper_criterion: {above: 0.95}
  control: {is: another scene's measurements, with: [{variable: control_digit_right}]}
  figure: training_steps

- id: target-concealed-digit
  source: invpriors
  claim: A concealed digit leaves next to nothing in the picture, nor does a shape
  metric:
    file: scattering/edits.nc
    every: {object: [digit, shape]}
    ratio: [{variable: energy_left}, {variable: energy}]
  measure: energy left
  criterion: {below: 0.01}
  control: {is: no command, with: [{variable: control_energy_left}]}
  figure: fig2

- id: target-understood
  source: invpriors
  claim: Unseen wordings are fully understood
  metric: {file: language/test_wordings.nc, cases: wording, mean: [{variable: understood}]}
  measure: share of the on-topic test wordings
  criterion: {above: 0.95}
  figure: language

- id: target-new-synonyms
  source: invpriors
  claim: Wordings whose key word training never showed are fully understood
  metric: {file: language/synonyms_wordings.nc, cases: wording, mean: [{variable: understood}]}
  measure: share of those wordings
  criterion: {above: 0.9}
  figure: language

- id: target-synonyms-misread
  source: invpriors
  claim: Wordings with a new synonym are hardly ever accepted with a wrong meaning
  metric: {file: language/synonyms_wordings.nc, cases: wording, mean: [{variable: misread}]}
  measure: share of those wordings
  criterion: {below: 0.01}
  figure: language

- id: target-refused
  source: invpriors
  claim: Off-topic text is refused
  metric: {file: language/test_wordings.nc, cases: wording, mean: [{variable: refused}]}
  measure: share of the off-topic test wordings
  criterion: {above: 0.95}
  figure: language

- id: target-calibration
  source: invpriors
  claim: A caption's confidence is calibrated
  metric: {file: scattering/object_edits.nc, mean: [{variable: calibration_gap}]}
  measure: expected calibration error
  criterion: {below: 0.05}
  figure: object_edits

- id: target-edits
  source: invpriors
  claim: Edits give what was asked
  metric: {file: scattering/object_edits.nc, mean: [{variable: as_asked}]}
  measure: share of pictures in which a separate classifier sees it
  criterion: {above: 0.95}
  figure: object_edits

- id: target-kept-object
  source: invpriors
  claim: Concealing one object costs the other little
  metric:
    file: scattering/object_edits.nc
    ratio: [{variable: kept_error}, {variable: unedited_error}]
  measure: the kept object's MSE, over that with no edit
  criterion: {below: 1.15}
  figure: object_edits

- id: target-class-hidden
  source: invpriors
  claim: What is transmitted hides the class of a concealed digit or shape
  metric:
    file: [scattering/leakage_digit.nc, scattering/leakage_shape.nc]
    mean: [{variable: advantage, view: 'objects: everything', attribute: class}]
  measure: advantage
  criterion: {below: 0.03}
  control: {is: no command, with: [{view: 'sentence: no command'}]}
  figure: leakage

- id: target-details-hidden
  source: invpriors
  claim: What is transmitted hides a concealed object's contrast, position and presence
  metric:
    file: [scattering/leakage_digit.nc, scattering/leakage_shape.nc]
    every: {attribute: [contrast, position, presence]}
    mean: [{variable: advantage, view: 'objects: everything'}]
  measure: advantage
  criterion: {below: 0.05}
  control: {is: no command, with: [{view: 'sentence: no command'}]}
  figure: leakage

- id: target-refined
  source: invpriors
  claim: Refinement beats the paper's network without noise
  metric:
    file: scattering/refinement.nc
    ratio:
      - {variable: error, snr: .inf, stage: ours}
      - {variable: error, snr: .inf, stage: semantic network}
  measure: ratio of MSEs
  criterion: {below: 0.5}
  control: {is: refinement left out, with: [{stage: our network}]}
  figure: refinement

- id: target-refined-30-db
  source: invpriors
  claim: Refinement beats the paper's network at 30 dB
  metric:
    file: scattering/refinement.nc
    ratio:
      - {variable: error, snr: 30, stage: ours}
      - {variable: error, snr: 30, stage: semantic network}
  measure: ratio of MSEs
  criterion: {below: 0.65}
  control: {is: refinement left out, with: [{stage: our network}]}
  figure: refinement

- id: target-scene-prior
  source: invpriors
  claim: The prior of scenes images the paper's rig without noise
  metric:
    file: scattering/refinement.nc
    mean: [{variable: error, snr: .inf, stage: ours}]
  measure: normalised MSE
  criterion: {below: 0.10}
  control: {is: refinement left out, with: [{stage: our network}]}
  figure: refinement

- id: target-scene-prior-30-db
  source: invpriors
  claim: The prior of scenes images the paper's rig at 30 dB
  metric:
    file: scattering/refinement.nc
    mean: [{variable: error, snr: 30, stage: ours}]
  measure: normalised MSE
  criterion: {below: 0.15}
  control: {is: refinement left out, with: [{stage: our network}]}
  figure: refinement

- id: target-uneven-rig
  source: invpriors
  claim: The same prior images an uneven rig at another frequency, with gaps
  metric:
    file: scattering/antennas.nc
    mean: [{variable: error, snr: 30, rig: uneven 7×11, prior: learned}]
  measure: normalised MSE at 30 dB
  criterion: {below: 0.14}
  control: {is: total variation, with: [{prior: total variation}]}
  figure: antennas

- id: target-dense-rig
  source: invpriors
  claim: The same prior images a rig of 16×32 antennas
  metric:
    file: scattering/antennas.nc
    mean: [{variable: error, snr: 30, rig: 16×32, prior: learned}]
  measure: normalised MSE at 30 dB
  criterion: {below: 0.08}
  control: {is: total variation, with: [{prior: total variation}]}
  figure: antennas

- id: target-sentence-under-noise
  source: invpriors
  claim: At 10 dB, a true sentence takes a quarter off the error
  metric:
    file: scattering/antennas.nc
    ratio:
      - {variable: error, snr: 10, rig: 4×8, prior: told the truth}
      - {variable: error, snr: 10, rig: 4×8, prior: learned}
  measure: MSE with the caption over that without
  criterion: {below: 0.75}
  control: {is: no caption, with: [{prior: learned}]}
  figure: antennas

- id: target-sentence-one-transmitter
  source: invpriors
  claim: With one transmitter, a true sentence takes a quarter off the error
  metric:
    file: scattering/antennas.nc
    ratio:
      - {variable: error, snr: 30, rig: 1×8, prior: told the truth}
      - {variable: error, snr: 30, rig: 1×8, prior: learned}
  measure: MSE with the caption over that without
  criterion: {below: 0.75}
  control: {is: no caption, with: [{prior: learned}]}
  figure: antennas

- id: target-digit-named
  source: invpriors
  claim: The captions of reconstruct name the digit, and rightly
  metric:
    file: scattering/refinement.nc
    mean: [{variable: digit_named, snr: .inf}]
  measure: share of scenes with a digit
  criterion: {above: 0.9}
  figure: refinement

- id: target-deviation-any-rig
  source: invpriors
  claim: The deviations hold on rigs that the prior never saw
  metric:
    file: scattering/antennas.nc
    mean: [{variable: covered, rig: [4×8, 16×32, uneven 7×11]}]
  measure: share of the objects' cells within two deviations
  criterion: {above: 0.9, below: 0.98}
  figure: antennas

- id: target-misfit
  source: invpriors
  claim: Refined images fit data without noise
  metric: {file: scattering/refinement.nc, median: [{variable: misfit, snr: .inf, stage: ours}]}
  measure: median misfit
  criterion: {below: 0.01}
  control: {is: refinement left out, with: [{stage: our network}]}
  figure: refinement

- id: target-deviation
  source: invpriors
  claim: The deviation maps are calibrated
  metric: {file: scattering/refinement.nc, mean: [{variable: covered, snr: 30}]}
  measure: share of the objects' cells within 1.645 deviations, at 30 dB
  criterion: {above: 0.85, below: 0.95}
  figure: refinement

- id: target-beats-classical
  source: invpriors
  claim: Refinement beats the best classical method
  metric:
    file: scattering/inversions.nc
    ratio: [{variable: error, snr: .inf, method: ours}, {variable: classical_error, snr: .inf}]
  measure: ratio of MSEs
  criterion: {below: 0.3333}
  control: {is: refinement left out, with: [{method: semantic network}]}
  figure: inversions

- id: target-flagged
  source: invpriors
  claim: Rings, letters, three objects and a permittivity of 8 are flagged
  metric:
    file: scattering/refinement.nc
    cases: stranger
    mean: [{variable: flagged, family: [ring, letter, three objects, permittivity 8]}]
  measure: share of new scenes of these families
  criterion: {above: 0.9}
  figure: flags

- id: untaught-family-flagged
  source: invpriors
  claim: Random blobs are flagged too
  metric:
    file: scattering/refinement.nc
    cases: stranger
    mean: [{variable: flagged, family: blobs}]
  measure: share of scenes of random blobs
  criterion: {above: 0.9}
  figure: flags

- id: target-false-alarms
  source: invpriors
  claim: Usual scenes are seldom flagged
  metric: {file: scattering/refinement.nc, mean: [{variable: false_alarm}]}
  measure: share, without noise and at 30 dB
  criterion: {below: 0.05}
  figure: flags

- id: wrong-prior-flagged
  source: invpriors
  claim: A prior that names the wrong digit is flagged
  metric: {file: scattering/refinement.nc, mean: [{variable: contradicted, prior: wrong}]}
  measure: share of scenes with a digit
  criterion: {above: 0.8}
  control: {is: the right digit, with: [{prior: right}]}
  figure: flags

- id: target-joint-error
  source: invpriors
  claim: Skeletons of sequences are accurate
  metric: {file: metasurface/4d/test_scores.nc, mean: [{variable: joint_error, variant: objects}]}
  measure: joint error in m
  criterion: {below: 0.12}
  paper_criterion: {below: 0.05}
  control: {is: another scene's echoes at the same places, with: [{variable: control_joint_error}]}
  basis: simulated stand-in
  figure: fig6

- id: target-sequences-under-10cm
  source: invpriors
  claim: Nearly all sequences have an RMSE under 10 cm
  metric:
    file: metasurface/4d/test_scores.nc
    mean: [{variable: rmse_under_10cm, variant: objects}]
  measure: share of the sequences
  criterion: {above: 0.95}
  control:
    is: another scene's echoes at the same places
    with: [{variable: control_rmse_under_10cm}]
  basis: simulated stand-in
  figure: fig6

- id: target-silhouette
  source: invpriors
  claim: Single frames give the silhouette
  metric: {file: metasurface/3d/test_scores.nc, mean: [{variable: silhouette, variant: objects}]}
  measure: IoU
  criterion: {above: 0.6}
  paper_criterion: {above: 0.8}
  control: {is: another scene's echoes at the same places, with: [{variable: control_silhouette}]}
  basis: simulated stand-in
  figure: fig4

- id: target-parts
  source: invpriors
  claim: Single frames give the 24 parts
  metric: {file: metasurface/3d/test_scores.nc, mean: [{variable: parts, variant: objects}]}
  measure: mean IoU
  criterion: {above: 0.3}
  paper_criterion: {above: 0.5}
  control: {is: another scene's echoes at the same places, with: [{variable: control_parts}]}
  basis: simulated stand-in
  figure: fig4

- id: target-action
  source: invpriors
  claim: The action is named right, from one frame and from a sequence
  metric:
    file: [metasurface/3d/test_scores.nc, metasurface/4d/test_scores.nc]
    mean: [{variable: action_right, variant: objects}]
  measure: share of the people
  criterion: {above: 0.85}
  paper_criterion: {above: 0.97}
  control: {is: another scene's echoes at the same places, with: [{variable: control_action_right}]}
  basis: simulated stand-in
  figure: confusions

- id: target-identity
  source: invpriors
  claim: The subject is named right, from one frame and from a sequence
  metric:
    file: [metasurface/3d/test_scores.nc, metasurface/4d/test_scores.nc]
    mean: [{variable: identity_right, variant: objects}]
  measure: share of the people
  criterion: {above: 0.85}
  paper_criterion: {above: 0.95}
  control:
    is: another scene's echoes at the same places
    with: [{variable: control_identity_right}]
  basis: simulated stand-in
  figure: confusions

- id: target-people-commands
  source: invpriors
  claim: Unseen commands about people are understood
  metric: {file: language/people/test_wordings.nc, cases: wording, mean: [{variable: understood}]}
  measure: share understood
  criterion: {above: 0.95}
  figure: pose_methods

- id: target-subject-not-drawn
  source: invpriors
  claim: A concealed subject is not drawn
  metric:
    file: metasurface/4d/test_scores.nc
    mean: [{variable: concealed_shown, variant: objects}]
  measure: share of the sequences in which he is
  criterion: {below: 0.01}
  control: {is: no command, with: [{variable: control_concealed_shown}]}
  basis: simulated stand-in
  figure: people_edits

- id: target-subject-hidden
  source: invpriors
  claim: What is transmitted hides a concealed subject's action and position
  metric:
    file: metasurface/3d/leakage.nc
    every: {attribute: [action, position]}
    mean: [{variable: advantage, view: objects}]
  measure: advantage
  criterion: {below: 0.05}
  control: {is: no command, with: [{view: no command}]}
  basis: simulated stand-in
  figure: people_edits

- id: robust-to-noise
  source: invpriors
  claim: Poses withstand an SNR of 10 dB, which training never showed
  metric:
    file: metasurface/camera_sweeps.nc
    ratio: [{variable: noise_error, noise: 10}, {variable: noise_error, noise: 30}]
  measure: joint error over the usual one
  criterion: {below: 1.5}
  basis: simulated stand-in
  figure: camera_sweeps

- id: robust-to-phase
  source: invpriors
  claim: Poses withstand phase errors of 20° in the atoms, which training never showed
  metric:
    file: metasurface/camera_sweeps.nc
    ratio: [{variable: phase_error, phase: 20}, {variable: phase_error, phase: 0}]
  measure: joint error over the usual one
  criterion: {below: 1.5}
  basis: simulated stand-in
  figure: camera_sweeps

- id: robust-to-finer-skin
  source: invpriors
  claim: Poses withstand a skin of four times as many points, which training never showed
  metric:
    file: metasurface/camera_sweeps.nc
    ratio: [{variable: points_error, points: 4}, {variable: points_error, points: 1}]
  measure: joint error over the usual one
  criterion: {below: 1.5}
  basis: simulated stand-in
  figure: camera_sweeps

- id: tracker-scripted
  source: invpriors
  claim: The command pose follows the 14 scripted actions
  metric: {file: metasurface/tracking/scores.nc, mean: [{variable: joint_error, motion: scripted}]}
  measure: joint error in m
  criterion: {below: 0.05}
  control: {is: another scene's echoes at the same places, with: [{variable: control_joint_error}]}
  basis: simulated stand-in
  figure: tracking

- id: tracker-free
  source: invpriors
  claim: It follows other builds in free motion
  metric: {file: metasurface/tracking/scores.nc, mean: [{variable: joint_error, motion: free}]}
  measure: joint error in m
  criterion: {below: 0.1}
  control: {is: another scene's echoes at the same places, with: [{variable: control_joint_error}]}
  basis: simulated stand-in
  figure: tracking

- id: tracker-unknown
  source: invpriors
  claim: It captions an action outside its vocabulary as unknown
  metric: {file: metasurface/tracking/scores.nc, mean: [{variable: named_unknown, motion: free}]}
  measure: share of those people
  criterion: {above: 0.8}
  basis: simulated stand-in
  figure: tracking

- id: tracker-covered
  source: invpriors
  claim: Its deviations hold its errors
  metric: {file: metasurface/tracking/scores.nc, mean: [{variable: covered, motion: free}]}
  measure: share of the coordinates within two deviations
  criterion: {above: 0.9, below: 0.98}
  control: {is: another scene's echoes at the same places, with: [{variable: control_covered}]}
  basis: simulated stand-in
  figure: tracking

- id: tracker-kept-by-side
  source: invpriors
  claim: Concealing whoever is on one side keeps the other person
  metric: {file: metasurface/tracking/scores.nc, mean: [{variable: other_kept, way: side}]}
  measure: share of the sequences
  criterion: {above: 0.98}
  basis: simulated stand-in
  figure: tracking

- id: tracker-kept-by-place
  source: invpriors
  claim: So does concealing whoever is at a named place
  metric: {file: metasurface/tracking/scores.nc, mean: [{variable: other_kept, way: place}]}
  measure: share of the sequences in which the other is elsewhere
  criterion: {above: 0.98}
  basis: simulated stand-in
  figure: tracking

- id: tracker-kept-by-name
  source: invpriors
  claim: So does concealing one by name
  metric: {file: metasurface/tracking/scores.nc, mean: [{variable: other_kept, way: name}]}
  measure: share of the sequences
  criterion: {above: 0.9}
  basis: simulated stand-in
  figure: tracking

- id: tracker-not-drawn
  source: invpriors
  claim: One who is concealed by name is not drawn
  metric: {file: metasurface/tracking/scores.nc, mean: [{variable: concealed_shown, way: name}]}
  measure: share of the sequences in which he is
  criterion: {below: 0.001}
  control: {is: no command, with: [{variable: control_concealed_shown}]}
  basis: simulated stand-in
  figure: tracking

- id: tracker-hidden
  source: invpriors
  claim: The output of pose hides a concealed subject's action
  metric: {file: metasurface/tracking/leakage.nc, mean: [{variable: advantage, view: pose, attribute: action}]}
  measure: advantage
  criterion: {below: 0.03}
  control: {is: no command, with: [{view: no command}]}
  basis: simulated stand-in
  figure: tracking

- id: real-motion
  source: invpriors
  claim: A model of simulated motion follows real motion
  metric: {file: metasurface/captures.nc, mean: [{variable: joint_error, motion: captured}]}
  measure: joint error in m on the takes
  criterion: {below: 0.1}
  basis: simulated stand-in
  figure: real_motion

- id: real-motion-drop
  source: invpriors
  claim: Real motion costs little accuracy
  metric:
    file: metasurface/captures.nc
    ratio: [{variable: joint_error, motion: captured}, {variable: joint_error, motion: simulated}]
  measure: joint error over that on simulated motion
  criterion: {below: 1.5}
  basis: simulated stand-in
  figure: real_motion

- id: generative-prior-more-stable
  source: invpriors
  claim: A generative prior is more stable than a trained network
  metric:
    file: generative/instability.nc
    ratio:
      - {variable: gain, method: generative prior, change: worst}
      - {variable: gain, method: trained network, change: worst}
  measure: its worst change over the network's
  criterion: {below: 1}
  figure: instability

- id: latent-posterior-calibrated
  source: invpriors
  claim: The latent posterior's intervals hold the truth
  metric:
    file: generative/gaussian-50.nc
    cases: digit
    mean: [{variable: covered, problem: gaussian-50, method: MCMC, nominal: 0.9}]
  measure: coverage of 90% intervals, at 50 measurements
  criterion: {above: 0.8}
  figure: coverage

- id: blind-deconvolution
  source: invpriors
  claim: Generators for image and kernel deblur with an unknown kernel
  metric:
    file: generative/blind.nc
    ratio: [{variable: error, method: two generators}, {variable: error, method: 'mean kernel, TV'}]
  measure: MSE over that of total variation with the mean kernel
  criterion: {below: 1}
  control: {is: the blurred image, with: [{method: blurred}]}
  figure: blind_deblurring

- id: target-protocol-25
  source: invpriors
  claim: Bora et al.'s exact protocol comes within 15% of its usual 0.026 on full MNIST at 25 measurements
  metric: {file: generative/protocol.nc, mean: [{variable: error, measurements: 25, method: exact}]}
  measure: MSE of a pixel
  criterion: {below: 0.0299}
  figure: protocol

- id: target-protocol-50
  source: invpriors
  claim: Bora et al.'s exact protocol comes within 15% of its usual 0.012 on full MNIST at 50 measurements
  metric: {file: generative/protocol.nc, mean: [{variable: error, measurements: 50, method: exact}]}
  measure: MSE of a pixel
  criterion: {below: 0.0138}
  figure: protocol

- id: target-protocol-100
  source: invpriors
  claim: Bora et al.'s exact protocol comes within 15% of its usual 0.0089 on full MNIST at 100 measurements
  metric:
    file: generative/protocol.nc
    mean: [{variable: error, measurements: 100, method: exact}]
  measure: MSE of a pixel
  criterion: {below: 0.01023}
  figure: protocol

- id: fast-search-as-good
  source: invpriors
  claim: Our faster search, which stands for Bora et al.'s elsewhere, is as accurate
  metric:
    file: generative/protocol.nc
    ratio: [{variable: error, method: fast}, {variable: error, method: exact}]
  measure: MSE over the exact protocol's
  criterion: {below: 1.1}
  figure: protocol

- id: target-recovery-10
  source: invpriors
  claim: Our solver beats Bora et al.'s at 10 measurements
  metric:
    file: generative/gaussian-10.nc
    cases: digit
    ratio:
      - {variable: long_error, method: ours, problem: gaussian-10}
      - {variable: long_error, method: Bora et al., problem: gaussian-10}
  measure: MSE over theirs
  criterion: {below: 0.6}
  control: {is: digits with scrambled pixels, with: [{variable: long_control_error}]}
  figure: sensing

- id: target-recovery-25
  source: invpriors
  claim: Our solver beats Bora et al.'s at 25 measurements
  metric:
    file: generative/gaussian-25.nc
    cases: digit
    ratio:
      - {variable: long_error, method: ours, problem: gaussian-25}
      - {variable: long_error, method: Bora et al., problem: gaussian-25}
  measure: MSE over theirs
  criterion: {below: 0.8}
  control: {is: digits with scrambled pixels, with: [{variable: long_control_error}]}
  figure: sensing

- id: target-recovery-50
  source: invpriors
  claim: Our solver beats Bora et al.'s at 50 measurements
  metric:
    file: generative/gaussian-50.nc
    cases: digit
    ratio:
      - {variable: long_error, method: ours, problem: gaussian-50}
      - {variable: long_error, method: Bora et al., problem: gaussian-50}
  measure: MSE over theirs
  criterion: {below: 0.5}
  control: {is: digits with scrambled pixels, with: [{variable: long_control_error}]}
  figure: sensing

- id: target-recovery-100
  source: invpriors
  claim: Our solver beats Bora et al.'s at 100 measurements
  metric:
    file: generative/gaussian-100.nc
    cases: digit
    ratio:
      - {variable: long_error, method: ours, problem: gaussian-100}
      - {variable: long_error, method: Bora et al., problem: gaussian-100}
  measure: MSE over theirs
  criterion: {below: 0.5}
  control: {is: digits with scrambled pixels, with: [{variable: long_control_error}]}
  figure: sensing

- id: target-recovery-400
  source: invpriors
  claim: Our solver beats Bora et al.'s at 400 measurements
  metric:
    file: generative/gaussian-400.nc
    cases: digit
    ratio:
      - {variable: long_error, method: ours, problem: gaussian-400}
      - {variable: long_error, method: Bora et al., problem: gaussian-400}
  measure: MSE over theirs
  criterion: {below: 0.5}
  control: {is: digits with scrambled pixels, with: [{variable: long_control_error}]}
  figure: sensing

- id: unknown-noise-costs-little
  source: invpriors
  claim: Our solver does without being told the noise
  metric:
    file: generative/noise.nc
    ratio:
      - {variable: error, method: 'ours, noise unknown', problem: noise-3}
      - {variable: error, method: ours, problem: noise-3}
  measure: MSE over that when it is told, at a deviation of 3
  criterion: {below: 1.2}
  figure: prior_sweeps

- id: target-coverage
  source: invpriors
  claim: Our 90% intervals are calibrated in compressed sensing, deblurring and inpainting
  metric:
    file:
      - generative/gaussian-25.nc
      - generative/gaussian-100.nc
      - generative/blur.nc
      - generative/inpainting.nc
    cases: digit
    mean: [{variable: covered, method: ours, nominal: 0.9}]
  measure: coverage off the plain background
  criterion: {above: 0.85, below: 0.95}
  figure: coverage

- id: cartography-finds-spectra
  source: invpriors
  claim: Our cartography separates the emitters' power spectra
  metric: {file: mixtures/radio.nc, mean: [{variable: angle}]}
  measure: their angle in radians
  criterion: {below: 0.1}
  basis: simulated stand-in
  figure: cartography

- id: target-unmixing-smooth
  source: invpriors
  claim: Our unmixing beats the best baseline on smooth variability
  metric:
    file: mixtures/smooth.nc
    ratio: [{variable: error, method: ours}, {variable: error, method: best baseline}]
  measure: NRMSE over that
  criterion: {below: 0.5}
  control: {is: FCLS with VCA's endmembers, with: [{method: VCA + FCLS}]}
  basis: simulated stand-in
  figure: abundances

- id: target-deepgun
  source: invpriors
  claim: Our DeepGUn improves much on its own start, where spectra vary smoothly
  metric:
    file: mixtures/smooth.nc
    ratio: [{variable: error, method: DeepGUn}, {variable: error, method: DeepGUn's start}]
  measure: ratio of NRMSEs
  criterion: {below: 0.8}
  control: {is: latents that stay at their start, with: [{method: 'DeepGUn, fixed latents'}]}
  basis: simulated stand-in
  figure: abundances

- id: target-unmixing-rough
  source: invpriors
  claim: Our unmixing beats the best baseline on rough variability
  metric:
    file: mixtures/rough.nc
    ratio: [{variable: error, method: ours}, {variable: error, method: best baseline}]
  measure: NRMSE over that
  criterion: {below: 0.7}
  control: {is: FCLS with VCA's endmembers, with: [{method: VCA + FCLS}]}
  basis: simulated stand-in
  figure: abundances

- id: unmixing-2-materials
  source: invpriors
  claim: Our unmixing beats ELMM with 2 materials
  metric:
    file: mixtures/sweeps/materials.nc
    ratio: [{variable: error, method: ours, value: 2}, {variable: error, method: ELMM, value: 2}]
  measure: NRMSE over that
  criterion: {below: 1}
  control: {is: FCLS, with: [{method: averaged + FCLS}]}
  basis: simulated stand-in
  figure: unmixing_sweeps

- id: unmixing-8-materials
  source: invpriors
  claim: Our unmixing beats ELMM with 8 materials
  metric:
    file: mixtures/sweeps/materials.nc
    ratio: [{variable: error, method: ours, value: 8}, {variable: error, method: ELMM, value: 8}]
  measure: NRMSE over that
  criterion: {below: 1}
  control: {is: FCLS, with: [{method: averaged + FCLS}]}
  basis: simulated stand-in
  figure: unmixing_sweeps

- id: unmixing-under-noise
  source: invpriors
  claim: Our unmixing beats ELMM at an SNR of 15 dB
  metric:
    file: mixtures/sweeps/snr_db.nc
    ratio: [{variable: error, method: ours, value: 15}, {variable: error, method: ELMM, value: 15}]
  measure: NRMSE over that
  criterion: {below: 1}
  control: {is: FCLS, with: [{method: averaged + FCLS}]}
  basis: simulated stand-in
  figure: unmixing_sweeps

- id: unmixing-realistic
  source: invpriors
  claim: Our unmixing beats the best baseline on scenes with shade, blur and rare materials
  metric:
    file: mixtures/realistic.nc
    ratio: [{variable: error, method: ours}, {variable: error, method: best baseline}]
  measure: NRMSE over that
  criterion: {below: 1}
  control: {is: FCLS with VCA's endmembers, with: [{method: VCA + FCLS}]}
  basis: simulated stand-in
  figure: realistic_abundances

- id: unmixing-usgs
  source: invpriors
  claim: Our unmixing beats the best baseline on USGS minerals
  metric:
    file: mixtures/usgs.nc
    ratio: [{variable: error, method: ours}, {variable: error, method: best baseline}]
  measure: NRMSE over that
  criterion: {below: 1}
  control: {is: FCLS with VCA's endmembers, with: [{method: VCA + FCLS}]}
  basis: simulated stand-in
  figure: usgs_abundances

- id: target-samson-abundances
  source: invpriors
  claim: Abundances refitted to our endmembers match the reference of Samson, on which settings were tuned
  metric: {file: mixtures/samson.nc, mean: [{variable: rmse, method: ours, abundances: refitted}]}
  measure: mean RMSE under peak scaling
  criterion: {below: 0.025}
  control: {is: no unmixing, with: [{method: no unmixing}]}
  basis: publication scale
  figure: real_scenes

- id: samson-own-abundances
  source: invpriors
  claim: So do our default abundances, converted to that scaling (Samson, tuned on)
  metric: {file: mixtures/samson.nc, mean: [{variable: rmse, method: ours, abundances: own}]}
  measure: mean RMSE
  criterion: {below: 0.025}
  control: {is: no unmixing, with: [{method: no unmixing}]}
  basis: publication scale
  figure: real_scenes

- id: target-samson-spectra
  source: invpriors
  claim: Our endmembers match the reference of Samson, on which settings were tuned
  metric: {file: mixtures/samson.nc, mean: [{variable: angle, method: ours}]}
  measure: mean angle in radians
  criterion: {below: 0.025}
  control: {is: no unmixing, with: [{method: no unmixing}]}
  basis: publication scale
  figure: real_scenes

- id: target-jasper-abundances
  source: invpriors
  claim: Abundances refitted to our endmembers match the reference of Jasper Ridge, on which settings were tuned
  metric: {file: mixtures/jasper.nc, mean: [{variable: rmse, method: ours, abundances: refitted}]}
  measure: mean RMSE under peak scaling
  criterion: {below: 0.06}
  control: {is: no unmixing, with: [{method: no unmixing}]}
  basis: publication scale
  figure: real_scenes

- id: jasper-own-abundances
  source: invpriors
  claim: So do our default abundances, converted to that scaling (Jasper Ridge, tuned on)
  metric: {file: mixtures/jasper.nc, mean: [{variable: rmse, method: ours, abundances: own}]}
  measure: mean RMSE
  criterion: {below: 0.06}
  control: {is: no unmixing, with: [{method: no unmixing}]}
  basis: publication scale
  figure: real_scenes

- id: target-jasper-spectra
  source: invpriors
  claim: Our endmembers match the reference of Jasper Ridge, on which settings were tuned
  metric: {file: mixtures/jasper.nc, mean: [{variable: angle, method: ours}]}
  measure: mean angle in radians
  criterion: {below: 0.035}
  control: {is: no unmixing, with: [{method: no unmixing}]}
  basis: publication scale
  figure: real_scenes

- id: target-reservoir-as-told
  source: invpriors
  claim: Told another reservoir, the sentence variant draws that one
  metric:
    file: reservoir/test_sweep.nc
    mean: [{variable: as_told, snr: .inf, text: wrong description}]
  measure: share whose nearest training image has the description that was told
  criterion: {above: 0.8}
  control: {is: the right description in its place, with: [{variable: control_as_told, text: null}]}
  basis: simulated stand-in
  figure: channels

- id: reservoir-descriptions-help
  source: invpriors
  claim: With its description, a reservoir is imaged better than from the data alone
  metric:
    file: reservoir/test_sweep.nc
    ratio:
      - {variable: error, snr: .inf, prior: right description}
      - {variable: error, snr: .inf, prior: data only}
  measure: MSE with the right description over that of the data-only network
  criterion: {below: 1}
  control: {is: a wrong description, with: [{prior: wrong description}]}
  basis: simulated stand-in
  figure: channels

- id: triplets-reconstructed
  source: invpriors
  claim: The network reconstructs your unseen scenes
  metric:
    file: triplets/test_sweep.nc
    mean: [{variable: error, snr: .inf, prior: no description}]
  measure: normalised MSE
  criterion: {below: 1}
  control: {is: another scene's measurements, with: [{variable: control_error}]}
  basis: your data
  figure: triplet_sweep

- id: triplets-descriptions-help
  source: invpriors
  claim: Descriptions help on your data
  metric:
    file: triplets/test_sweep.nc
    ratio:
      - {variable: error, snr: .inf, prior: right description}
      - {variable: error, snr: .inf, prior: data only}
  measure: MSE with the right description over that of the data-only network
  criterion: {below: 1}
  control: {is: a wrong description, with: [{prior: wrong description}]}
  basis: your data
  figure: triplet_sweep

- id: refined-class-hidden
  source: invpriors
  claim: After refinement, what is transmitted hides the class of a concealed digit or shape
  metric:
    file: [scattering/refined_leakage_digit.nc, scattering/refined_leakage_shape.nc]
    mean: [{variable: advantage, view: 'objects: everything', attribute: class}]
  measure: an eavesdropper's advantage
  criterion: {below: 0.03}
  control: {is: no command, with: [{view: 'sentence: no command'}]}
  figure: refined_leakage

- id: refined-details-hidden
  source: invpriors
  claim: After refinement, what is transmitted hides a concealed object's contrast, position and presence
  metric:
    file: [scattering/refined_leakage_digit.nc, scattering/refined_leakage_shape.nc]
    every: {attribute: [contrast, position, presence]}
    mean: [{variable: advantage, view: 'objects: everything'}]
  measure: an eavesdropper's advantage
  criterion: {below: 0.05}
  control: {is: no command, with: [{view: 'sentence: no command'}]}
  figure: refined_leakage

- id: reservoir-prior
  source: invpriors
  claim: The prior of scenes beats total variation on well tests
  metric:
    file: reservoir/solved.nc
    ratio: [{variable: error, prior: learned}, {variable: error, prior: total variation}]
  measure: ratio of MSEs at 40 dB
  criterion: {below: 1}
  control: {is: total variation, with: [{prior: total variation}]}
  figure: reservoir_prior

- id: discs-without-model
  source: invpriors
  claim: With no model, invert finds Wei and Chen's discs
  metric:
    file: discs/inverted.nc
    mean: [{variable: disc_error, model: none}]
  measure: relative permittivity error
  criterion: {below: 0.013}
  figure: disc_images

- id: discs-with-model
  source: invpriors
  claim: With a prior of discs, invert finds them better still
  metric:
    file: discs/inverted.nc
    mean: [{variable: disc_error, model: discs}]
  measure: relative permittivity error
  criterion: {below: 0.0085}
  control: {is: no model, with: [{model: none}]}
  figure: disc_images

- id: austria-2
  source: invpriors
  claim: With no model, invert finds the Austria profile at a permittivity of 2
  metric:
    file: discs/inverted.nc
    cases: draw
    mean: [{variable: error, target: "Austria, 2"}]
  measure: relative permittivity error
  criterion: {below: 0.07}
  figure: disc_images

- id: austria-2.5
  source: invpriors
  claim: With no model, invert finds the Austria profile at a permittivity of 2.5
  metric:
    file: discs/inverted.nc
    cases: draw
    mean: [{variable: error, target: "Austria, 2.5"}]
  measure: relative permittivity error
  criterion: {below: 0.15}
  figure: disc_images

- id: phantom
  source: invpriors
  claim: With no model, invert finds a phantom in a lossy liquid
  metric:
    file: discs/inverted.nc
    cases: draw
    mean: [{variable: error, target: "phantom"}]
  measure: relative permittivity error
  criterion: {below: 0.08}
  figure: disc_images

- id: fresnel-ext-plastic
  source: invpriors
  claim: Inversion finds the permittivity of the plastic in FoamDielExtTM.exp (tuned on)
  metric:
    file: fresnel/inverted/FoamDielExtTM.exp.nc
    mean: [{variable: mean_permittivity, disc: plastic}]
  measure: mean inside the true outline, less 4 mm
  criterion: {above: 2.7, below: 3.3}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-ext-plastic-centre
  source: invpriors
  claim: Inversion finds the place of the plastic in FoamDielExtTM.exp (tuned on)
  metric: {file: fresnel/inverted/FoamDielExtTM.exp.nc, mean: [{variable: offset, disc: plastic}]}
  measure: distance from the nominal centre, in mm
  criterion: {below: 5}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-ext-foam
  source: invpriors
  claim: Inversion finds the permittivity of the foam in FoamDielExtTM.exp (tuned on)
  metric:
    file: fresnel/inverted/FoamDielExtTM.exp.nc
    mean: [{variable: mean_permittivity, disc: foam}]
  measure: mean inside the true outline, less 4 mm
  criterion: {above: 1.3, below: 1.6}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-ext-foam-centre
  source: invpriors
  claim: Inversion finds the place of the foam in FoamDielExtTM.exp (tuned on)
  metric: {file: fresnel/inverted/FoamDielExtTM.exp.nc, mean: [{variable: offset, disc: foam}]}
  measure: distance from the nominal centre, in mm
  criterion: {below: 5}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-int-plastic
  source: invpriors
  claim: Inversion finds the permittivity of the plastic in FoamDielIntTM.exp
  metric:
    file: fresnel/inverted/FoamDielIntTM.exp.nc
    mean: [{variable: mean_permittivity, disc: plastic}]
  measure: mean inside the true outline, less 4 mm
  criterion: {above: 2.7, below: 3.3}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-int-plastic-centre
  source: invpriors
  claim: Inversion finds the place of the plastic in FoamDielIntTM.exp
  metric: {file: fresnel/inverted/FoamDielIntTM.exp.nc, mean: [{variable: offset, disc: plastic}]}
  measure: distance from the nominal centre, in mm
  criterion: {below: 5}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-int-foam
  source: invpriors
  claim: Inversion finds the permittivity of the foam in FoamDielIntTM.exp
  metric:
    file: fresnel/inverted/FoamDielIntTM.exp.nc
    mean: [{variable: mean_permittivity, disc: foam}]
  measure: mean inside the true outline, less 4 mm
  criterion: {above: 1.3, below: 1.6}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-int-foam-centre
  source: invpriors
  claim: Inversion finds the place of the foam in FoamDielIntTM.exp
  metric: {file: fresnel/inverted/FoamDielIntTM.exp.nc, mean: [{variable: offset, disc: foam}]}
  measure: distance from the nominal centre, in mm
  criterion: {below: 5}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-2001-plastic
  source: invpriors
  claim: Inversion finds the permittivity of the plastic in dielTM_dec8f.txt
  metric:
    file: fresnel/inverted/dielTM_dec8f.txt.nc
    mean: [{variable: mean_permittivity, disc: plastic}]
  measure: mean inside the true outline, less 4 mm
  criterion: {above: 2.7, below: 3.3}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-2001-plastic-centre
  source: invpriors
  claim: Inversion finds the place of the plastic in dielTM_dec8f.txt
  metric: {file: fresnel/inverted/dielTM_dec8f.txt.nc, mean: [{variable: offset, disc: plastic}]}
  measure: distance from the nominal centre, in mm
  criterion: {below: 5}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-16-ghz-plastic
  source: invpriors
  claim: Inversion finds the permittivity of the plastic in dielTM_dec4f.txt, at 4 to 16 GHz
  metric:
    file: fresnel/inverted/dielTM_dec4f.txt.nc
    mean: [{variable: mean_permittivity, disc: plastic}]
  measure: mean inside the true outline, less 4 mm
  criterion: {above: 2.7, below: 3.3}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-te-plastic
  source: invpriors
  claim: Inversion finds the permittivity of the plastic in FoamDielExtTE.txt
  metric:
    file: fresnel/inverted/FoamDielExtTE.txt.nc
    mean: [{variable: mean_permittivity, disc: plastic}]
  measure: mean inside the true outline, less 4 mm
  criterion: {above: 2.7, below: 3.3}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-te-foam
  source: invpriors
  claim: Inversion finds the permittivity of the foam in FoamDielExtTE.txt
  metric:
    file: fresnel/inverted/FoamDielExtTE.txt.nc
    mean: [{variable: mean_permittivity, disc: foam}]
  measure: mean inside the true outline, less 4 mm
  criterion: {above: 1.3, below: 1.6}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-metal-sides
  source: invpriors
  claim: Inversion finds the sides of the metal rectangle in rectTM_cent.txt
  metric:
    file: fresnel/metal.nc
    mean: [{variable: side_error}]
  measure: the larger error of the two, in mm
  criterion: {below: 3}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-metal-centre
  source: invpriors
  claim: Inversion finds the metal rectangle in rectTM_cent.txt at the origin
  metric:
    file: fresnel/metal.nc
    mean: [{variable: offset}]
  measure: distance from the nominal centre, in mm
  criterion: {below: 3}
  basis: publication scale
  figure: fresnel_images

- id: fresnel-network
  source: invpriors
  claim: A semantic network trained on simulations images real cylinders
  metric: {file: fresnel/described.nc, mean: [{variable: error, prior: no description}]}
  measure: normalised MSE against the nominal targets of two files
  criterion: {below: 0.5}
  control: {is: a wrong description, with: [{prior: wrong description}]}
  figure: fresnel_network

- id: mri-learned
  source: invpriors
  claim: In MRI, a prior of 36 brain slices beats tuned total variation
  metric:
    file: imaging/compared/mri.nc
    mean: [{variable: gain, kind: brains, method: "ours, brains"}]
  measure: gain in PSNR, in dB
  criterion: {above: 3.5}
  control: {is: Tikhonov's penalty, with: [{method: Tikhonov}]}
  figure: real_images

- id: mri-general-brains
  source: invpriors
  claim: In MRI of brains, the general prior is no worse than tuned total variation
  metric:
    file: imaging/compared/mri.nc
    mean: [{variable: gain, kind: brains, method: "ours, general"}]
  measure: gain in PSNR, in dB
  criterion: {above: 0}
  control: {is: Tikhonov's penalty, with: [{method: Tikhonov}]}
  figure: real_images

- id: mri-general-photographs
  source: invpriors
  claim: In MRI of photographs, the general prior is no worse than tuned total variation
  metric:
    file: imaging/compared/mri.nc
    mean: [{variable: gain, kind: photographs, method: "ours, general"}]
  measure: gain in PSNR, in dB
  criterion: {above: 0}
  control: {is: Tikhonov's penalty, with: [{method: Tikhonov}]}
  figure: real_images

- id: mri-covered
  source: invpriors
  claim: In MRI, the deviations are calibrated
  metric:
    file: imaging/compared/mri.nc
    mean: [{variable: covered, kind: brains, method: "ours, brains"}]
  measure: share of the pixels within two deviations
  criterion: {above: 0.9, below: 0.98}
  figure: real_images

- id: mri-lesion
  source: invpriors
  claim: In MRI, the deviations also cover a lesion that is brighter than any training pixel
  metric: {file: imaging/compared/mri.nc, mean: [{variable: lesion_covered}]}
  measure: share of its pixels within two deviations
  criterion: {above: 0.8}
  figure: real_images

- id: ct-learned
  source: invpriors
  claim: In CT, a prior of 36 brain slices beats tuned total variation
  metric:
    file: imaging/compared/ct.nc
    mean: [{variable: gain, kind: brains, method: "ours, brains"}]
  measure: gain in PSNR, in dB
  criterion: {above: 2}
  control: {is: Tikhonov's penalty, with: [{method: Tikhonov}]}
  figure: real_images

- id: ct-general-brains
  source: invpriors
  claim: In CT of brains, the general prior is no worse than tuned total variation
  metric:
    file: imaging/compared/ct.nc
    mean: [{variable: gain, kind: brains, method: "ours, general"}]
  measure: gain in PSNR, in dB
  criterion: {above: 0}
  control: {is: Tikhonov's penalty, with: [{method: Tikhonov}]}
  figure: real_images

- id: ct-general-photographs
  source: invpriors
  claim: In CT of photographs, the general prior is no worse than tuned total variation
  metric:
    file: imaging/compared/ct.nc
    mean: [{variable: gain, kind: photographs, method: "ours, general"}]
  measure: gain in PSNR, in dB
  criterion: {above: 0}
  control: {is: Tikhonov's penalty, with: [{method: Tikhonov}]}
  figure: real_images

- id: ct-covered
  source: invpriors
  claim: In CT, the deviations are calibrated
  metric:
    file: imaging/compared/ct.nc
    mean: [{variable: covered, kind: brains, method: "ours, brains"}]
  measure: share of the pixels within two deviations
  criterion: {above: 0.9, below: 0.98}
  figure: real_images

- id: ct-lesion
  source: invpriors
  claim: In CT, the deviations also cover a lesion that is brighter than any training pixel
  metric: {file: imaging/compared/ct.nc, mean: [{variable: lesion_covered}]}
  measure: share of its pixels within two deviations
  criterion: {above: 0.8}
  figure: real_images

- id: blur-learned
  source: invpriors
  claim: In deblurring, a prior of 36 brain slices beats tuned total variation
  metric:
    file: imaging/compared/blur.nc
    mean: [{variable: gain, kind: brains, method: "ours, brains"}]
  measure: gain in PSNR, in dB
  criterion: {above: 1.5}
  control: {is: Tikhonov's penalty, with: [{method: Tikhonov}]}
  figure: real_images

- id: blur-general-brains
  source: invpriors
  claim: In deblurring of brains, the general prior is no worse than tuned total variation
  metric:
    file: imaging/compared/blur.nc
    mean: [{variable: gain, kind: brains, method: "ours, general"}]
  measure: gain in PSNR, in dB
  criterion: {above: 0}
  control: {is: Tikhonov's penalty, with: [{method: Tikhonov}]}
  figure: real_images

- id: blur-general-photographs
  source: invpriors
  claim: In deblurring of photographs, the general prior is no worse than tuned total variation
  metric:
    file: imaging/compared/blur.nc
    mean: [{variable: gain, kind: photographs, method: "ours, general"}]
  measure: gain in PSNR, in dB
  criterion: {above: 0}
  control: {is: Tikhonov's penalty, with: [{method: Tikhonov}]}
  figure: real_images

- id: blur-covered
  source: invpriors
  claim: In deblurring, the deviations are calibrated
  metric:
    file: imaging/compared/blur.nc
    mean: [{variable: covered, kind: brains, method: "ours, brains"}]
  measure: share of the pixels within two deviations
  criterion: {above: 0.9, below: 0.98}
  figure: real_images

- id: blur-lesion
  source: invpriors
  claim: In deblurring, the deviations also cover a lesion that is brighter than any training pixel
  metric: {file: imaging/compared/blur.nc, mean: [{variable: lesion_covered}]}
  measure: share of its pixels within two deviations
  criterion: {above: 0.8}
  figure: real_images

- id: hysu-twelve-3-m
  source: invpriors
  claim: unmix finds the areas of HySU's targets of 3 m, told that there are 12 materials
  metric:
    file: mixtures/hysu.nc
    mean: [{variable: error, case: "whole, 12 materials", method: adaptive, side: 3}]
  measure: area error in percent
  criterion: {below: 2}
  control: {is: plain FCLS, with: [{method: plain FCLS}]}
  basis: publication scale
  figure: hysu

- id: hysu-twelve-2-m
  source: invpriors
  claim: unmix finds the areas of HySU's targets of 2 m, told that there are 12 materials
  metric:
    file: mixtures/hysu.nc
    mean: [{variable: error, case: "whole, 12 materials", method: adaptive, side: 2}]
  measure: area error in percent
  criterion: {below: 5}
  control: {is: plain FCLS, with: [{method: plain FCLS}]}
  basis: publication scale
  figure: hysu

- id: hysu-twelve-1-m
  source: invpriors
  claim: unmix finds the areas of HySU's targets of 1 m, told that there are 12 materials
  metric:
    file: mixtures/hysu.nc
    mean: [{variable: error, case: "whole, 12 materials", method: adaptive, side: 1}]
  measure: area error in percent
  criterion: {below: 10}
  control: {is: plain FCLS, with: [{method: plain FCLS}]}
  basis: publication scale
  figure: hysu

- id: hysu-blind-3-m
  source: invpriors
  claim: unmix finds the areas of HySU's targets of 3 m, with no options
  metric:
    file: mixtures/hysu.nc
    mean: [{variable: error, case: "whole, no options", method: adaptive, side: 3}]
  measure: area error in percent
  criterion: {below: 4}
  control: {is: plain FCLS, with: [{method: plain FCLS}]}
  basis: publication scale
  figure: hysu

- id: hysu-blind-2-m
  source: invpriors
  claim: unmix finds the areas of HySU's targets of 2 m, with no options
  metric:
    file: mixtures/hysu.nc
    mean: [{variable: error, case: "whole, no options", method: adaptive, side: 2}]
  measure: area error in percent
  criterion: {below: 7}
  control: {is: plain FCLS, with: [{method: plain FCLS}]}
  basis: publication scale
  figure: hysu

- id: hysu-blind-1-m
  source: invpriors
  claim: unmix finds the areas of HySU's targets of 1 m, with no options
  metric:
    file: mixtures/hysu.nc
    mean: [{variable: error, case: "whole, no options", method: adaptive, side: 1}]
  measure: area error in percent
  criterion: {below: 13}
  control: {is: plain FCLS, with: [{method: plain FCLS}]}
  basis: publication scale
  figure: hysu

- id: hysu-field-3-m
  source: invpriors
  claim: unmix finds the areas of HySU's targets of 3 m, given spectra from the field
  metric:
    file: mixtures/hysu.nc
    mean: [{variable: error, case: "crop, field spectra", method: adaptive, side: 3}]
  measure: area error in percent
  criterion: {below: 8}
  control: {is: plain FCLS, with: [{method: plain FCLS}]}
  basis: publication scale
  figure: hysu

- id: hysu-known-300-cm
  source: invpriors
  claim: Given the image's spectra, unmix is no worse than FCLS on HySU's targets of 3 m
  metric:
    file: mixtures/hysu.nc
    ratio:
      - {variable: error, case: "whole, image's spectra", method: adaptive, side: 3}
      - {variable: error, case: "whole, image's spectra", method: plain FCLS, side: 3}
  measure: area error over that of FCLS
  criterion: {below: 1}
  basis: publication scale
  figure: hysu

- id: hysu-known-200-cm
  source: invpriors
  claim: Given the image's spectra, unmix is no worse than FCLS on HySU's targets of 2 m
  metric:
    file: mixtures/hysu.nc
    ratio:
      - {variable: error, case: "whole, image's spectra", method: adaptive, side: 2}
      - {variable: error, case: "whole, image's spectra", method: plain FCLS, side: 2}
  measure: area error over that of FCLS
  criterion: {below: 1}
  basis: publication scale
  figure: hysu

- id: hysu-known-100-cm
  source: invpriors
  claim: Given the image's spectra, unmix is no worse than FCLS on HySU's targets of 1 m
  metric:
    file: mixtures/hysu.nc
    ratio:
      - {variable: error, case: "whole, image's spectra", method: adaptive, side: 1}
      - {variable: error, case: "whole, image's spectra", method: plain FCLS, side: 1}
  measure: area error over that of FCLS
  criterion: {below: 1}
  basis: publication scale
  figure: hysu

- id: hysu-known-50-cm
  source: invpriors
  claim: Given the image's spectra, unmix is no worse than FCLS on HySU's targets of 0.5 m
  metric:
    file: mixtures/hysu.nc
    ratio:
      - {variable: error, case: "whole, image's spectra", method: adaptive, side: 0.5}
      - {variable: error, case: "whole, image's spectra", method: plain FCLS, side: 0.5}
  measure: area error over that of FCLS
  criterion: {below: 1}
  basis: publication scale
  figure: hysu

- id: hysu-crop-known-300-cm
  source: invpriors
  claim: Given the image's spectra, unmix is no worse than FCLS on the crop of HySU's targets of 3 m
  metric:
    file: mixtures/hysu.nc
    ratio:
      - {variable: error, case: "crop, image's spectra", method: adaptive, side: 3}
      - {variable: error, case: "crop, image's spectra", method: plain FCLS, side: 3}
  measure: area error over that of FCLS
  criterion: {below: 1}
  basis: publication scale
  figure: hysu

- id: hysu-crop-known-200-cm
  source: invpriors
  claim: Given the image's spectra, unmix is no worse than FCLS on the crop of HySU's targets of 2 m
  metric:
    file: mixtures/hysu.nc
    ratio:
      - {variable: error, case: "crop, image's spectra", method: adaptive, side: 2}
      - {variable: error, case: "crop, image's spectra", method: plain FCLS, side: 2}
  measure: area error over that of FCLS
  criterion: {below: 1}
  basis: publication scale
  figure: hysu

- id: hysu-crop-known-100-cm
  source: invpriors
  claim: Given the image's spectra, unmix is no worse than FCLS on the crop of HySU's targets of 1 m
  metric:
    file: mixtures/hysu.nc
    ratio:
      - {variable: error, case: "crop, image's spectra", method: adaptive, side: 1}
      - {variable: error, case: "crop, image's spectra", method: plain FCLS, side: 1}
  measure: area error over that of FCLS
  criterion: {below: 1}
  basis: publication scale
  figure: hysu

- id: hysu-crop-known-50-cm
  source: invpriors
  claim: Given the image's spectra, unmix is no worse than FCLS on the crop of HySU's targets of 0.5 m
  metric:
    file: mixtures/hysu.nc
    ratio:
      - {variable: error, case: "crop, image's spectra", method: adaptive, side: 0.5}
      - {variable: error, case: "crop, image's spectra", method: plain FCLS, side: 0.5}
  measure: area error over that of FCLS
  criterion: {below: 1}
  basis: publication scale
  figure: hysu

- id: hysu-count
  source: invpriors
  claim: unmix counts the six materials of HySU's crop to within one
  metric:
    file: mixtures/hysu.nc
    mean: [{variable: count, case: "crop, no options"}]
  measure: materials
  criterion: {above: 4.5, below: 7.5}
  basis: publication scale
  figure: hysu

- id: hysu-orientation
  source: invpriors
  claim: Transposing and flipping HySU's cube leaves its maps as they are
  metric:
    file: mixtures/hysu.nc
    mean: [{variable: changed}]
  measure: RMSE
  criterion: {below: 0.01}
  basis: publication scale
  figure: hysu

- id: mars-skeleton-rmse
  source: Zhang et al., Fig. 6c
  claim: No sequence's RMSE exceeds 10 cm
  published: 10 cm
  metric: {file: mars/scores.nc, mean: [{variable: rmse_under_10cm, model: past frames}]}
  measure: share of the test takes under 10 cm
  criterion: {above: 0.99}
  control: {is: other frames' clouds, with: [{variable: control_rmse_under_10cm}]}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-actions-recognised
  source: Zhang et al., Fig. 4b
  claim: The encoder's description names each subject's action
  published: qualitative
  metric: {file: mars/scores.nc, mean: [{variable: exercise_right, model: past frames}]}
  measure: share of the frames, each with the 2 s before it
  criterion: {above: 0.9}
  control: {is: other frames' clouds, with: [{variable: control_exercise_right}]}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-subjects-told-apart
  source: Zhang et al., Fig. 4b
  claim: Subjects are told apart
  published: qualitative
  metric: {file: mars/scores.nc, mean: [{variable: person_right, model: past frames}]}
  measure: share of the frames, among four subjects
  criterion: {above: 0.9}
  control: {is: other frames' clouds, with: [{variable: control_person_right}]}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-sequences-described
  source: Zhang et al., Fig. 6b
  claim: A sequence's description has the right identities and actions
  published: qualitative
  metric: {file: mars/scores.nc, mean: [{variable: caption_right, model: past frames}]}
  measure: share of the frames
  criterion: {above: 0.9}
  control: {is: other frames' clouds, with: [{variable: control_caption_right}]}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-subject-concealed
  source: Zhang et al., Fig. 4b
  claim: A command removes the named subject from the image, and leaves another as he was
  published: qualitative
  metric: {file: mars/scores.nc, mean: [{variable: concealed_as_asked}]}
  measure: share of the frames, which hold one person each
  criterion: {above: 0.8}
  control: {is: no command, with: [{variable: control_concealed_as_asked}]}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-actions-altered
  source: Zhang et al., Fig. 4b
  claim: A command changes a subject's action
  published: qualitative
  metric: {file: mars/scores.nc, mean: [{variable: action_as_asked}]}
  measure: share as asked
  criterion: {above: 0.8}
  control: {is: no command, with: [{variable: control_action_as_asked}]}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-unseen-commands
  source: Zhang et al., Fig. 5
  claim: Unseen commands act like the known one of the same meaning
  published: qualitative
  metric: {file: mars/scores.nc, mean: [{variable: unseen_as_asked}]}
  measure: share as asked
  criterion: {above: 0.9}
  control: {is: no command, with: [{variable: control_unseen_as_asked}]}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-concealed-subject-private
  source: Zhang et al., Fig. 4b
  claim: A concealed subject's privacy is preserved in the image
  published: qualitative
  metric: {file: mars/scores.nc, mean: [{variable: advantage, view: "sentence: picture"}]}
  measure: advantage on his exercise, from the drawn skeleton alone
  criterion: {below: 0.05}
  control: {is: no command, with: [{view: no command}]}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-one-frame
  source: invpriors
  claim: One frame of a real radar gives the skeleton
  metric: {file: mars/scores.nc, mean: [{variable: error, model: one frame}]}
  measure: error of a coordinate in m
  criterion: {below: 0.05}
  control: {is: other frames' clouds, with: [{variable: control_error}]}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-past-frames
  source: invpriors
  claim: Past frames make it more accurate
  metric: {file: mars/scores.nc, mean: [{variable: error, model: past frames}]}
  measure: error of a coordinate in m
  criterion: {below: 0.025}
  control: {is: other frames' clouds, with: [{variable: control_error}]}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-left-out
  source: invpriors
  claim: The skeleton of a person whom training never saw beats the mean pose
  metric: {file: mars/scores.nc, mean: [{variable: error, model: left out}]}
  measure: error of a coordinate in m
  criterion: {below: 0.094}
  control: {is: other frames' clouds, with: [{variable: control_error}]}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-exercise
  source: invpriors
  claim: The exercise is named right
  metric: {file: mars/scores.nc, mean: [{variable: exercise_right, model: past frames}]}
  measure: share of the frames
  criterion: {above: 0.95}
  control: {is: other frames' clouds, with: [{variable: control_exercise_right}]}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-other-kept
  source: invpriors
  claim: Our concealment by name keeps another person
  metric: {file: mars/scores.nc, mean: [{variable: ours_other_kept}]}
  measure: share of the frames
  criterion: {above: 0.9}
  basis: another instrument, the radar of MARS
  figure: mars

- id: mars-hidden
  source: invpriors
  claim: What our sensor sends hides a concealed subject's exercise
  metric: {file: mars/scores.nc, mean: [{variable: advantage, view: ours}]}
  measure: advantage
  criterion: {below: 0.03}
  control: {is: no command, with: [{view: no command}]}
  basis: another instrument, the radar of MARS
  figure: mars
