# Each checkable statement, with the test that decides it. docs/claims.md explains the fields.
# Zhang et al. state most of theirs in words, so the numbers in `criterion` are our reading.

- id: reconstruction
  source: Zhang et al., Fig. 2b
  claim: The network reconstructs unseen scenes in detail from 32 measurements
  published: qualitative
  metric: {file: scattering/test_scores.nc, mean: [{variable: error, model: sentence}]}
  measure: normalised MSE with the encoder's own prior
  criterion: {below: 0.5}
  figure: fig2

- id: prior-from-measurements
  source: Zhang et al., Problem statement
  claim: The encoder estimates the semantic prior from the measurements alone
  published: qualitative
  metric: {file: scattering/test_scores.nc, mean: [{variable: caption_right, model: sentence}]}
  measure: share of scenes whose whole description is right
  criterion: {above: 0.75}
  figure: training_steps

- id: residual-is-standard-normal
  source: Zhang et al., Eq. 2
  claim: Training keeps Δα close to a standard normal distribution
  published: qualitative
  metric: {file: scattering/test_scores.nc, mean: [{variable: residual_power, model: sentence}]}
  measure: mean square of the entries of Δα as training samples it
  criterion: {above: 0.5, below: 2}
  figure: fig2

- id: residual-fits-measurements
  source: Zhang et al., Fig. 1a
  claim: Δα moves the prior towards agreement with the measurements
  published: qualitative
  metric:
    file: scattering/codes.nc
    ratio: [{variable: misfit, residual: own}, {variable: misfit, residual: zero}]
  measure: misfit with Δα over misfit with Δα = 0
  criterion: {below: 0.5}
  figure: fig1

- id: discriminator-tells-right-from-wrong
  source: Zhang et al., Methods
  claim: The discriminator tells meaningful pairs of prior and image from others
  published: qualitative
  metric:
    file: scattering/discriminator_scores.nc
    auc: [{variable: score, step: 2}, {variable: right, step: 2}]
  measure: area under the ROC curve on test scenes
  criterion: {above: 0.7}
  figure: training_steps

- id: fine-tuning-improves-priors
  source: Zhang et al., Fig. 1b and Methods
  claim: Fine-tuning against the discriminator makes the encoder's priors more reasonable
  published: qualitative
  metric:
    file: scattering/test_scores.nc
    ratio: [{variable: caption_right, model: sentence}, {variable: caption_right, model: control}]
  measure: right descriptions after step 3, over those after as many steps without it
  criterion: {above: 1}
  figure: training_steps

- id: zero-residual-is-blurry
  source: Zhang et al., Fig. 2c
  claim: With Δα = 0 the reconstruction is blurry
  published: qualitative
  metric:
    file: scattering/codes.nc
    ratio: [{variable: sharpness, residual: zero}, {variable: sharpness, residual: own}]
  measure: gradient energy over image energy, with Δα = 0 over with Δα
  criterion: {below: 1}
  figure: fig2

- id: zero-residual-is-the-average
  source: Zhang et al., Fig. 2c
  claim: Δα = 0 gives the average of the reconstructions over many Δα
  published: qualitative
  metric: {file: scattering/codes.nc, mean: [{variable: distance_from_average}]}
  measure: distance between the two images, over the norm of the average
  criterion: {below: 0.25}
  figure: fig2

- id: residual-sets-details
  source: Zhang et al., Fig. 2c
  claim: Δα governs the low-level structure of the reconstruction
  published: qualitative
  metric: {file: scattering/codes.nc, mean: [{variable: follows_residual}]}
  measure: share of images that lie nearer to the scene of their Δα than to that of their α₀
  criterion: {above: 0.9}
  figure: fig2

- id: prior-sets-kind
  source: Zhang et al., Fig. 2c
  claim: α₀ decides the high-level features of the reconstruction
  published: qualitative
  metric: {file: scattering/codes.nc, mean: [{variable: follows_prior}]}
  measure: share of images that show the digit of α₀ when Δα comes from another digit
  criterion: {above: 0.5}
  figure: fig2

- id: conceal-hides
  source: Zhang et al., Fig. 2d
  claim: A command in the prior conceals an object in the reconstruction
  published: qualitative
  metric: {file: scattering/edits.nc, ratio: [{variable: energy_left}, {variable: energy}]}
  measure: energy left on the concealed object's cells
  criterion: {below: 0.05}
  figure: fig2

- id: conceal-keeps-the-rest
  source: Zhang et al., Fig. 2d
  claim: Concealing one object leaves the other in view
  published: qualitative
  metric:
    file: scattering/edits.nc
    ratio: [{variable: kept_error}, {variable: unedited_error}]
  measure: squared error on the kept object's cells, over that with no command
  criterion: {below: 1.25}
  figure: fig2

- id: change-digit
  source: Zhang et al., Fig. 2d
  claim: A command in the prior turns the digit into another
  published: qualitative
  metric: {file: scattering/edits.nc, mean: [{variable: kind_as_asked, object: digit}]}
  measure: share of images in which a separate classifier sees the digit asked for
  criterion: {above: 0.8}
  figure: fig2

- id: change-shape
  source: Zhang et al., Fig. 2d
  claim: A command in the prior turns the shape into another
  published: qualitative
  metric: {file: scattering/edits.nc, mean: [{variable: kind_as_asked, object: shape}]}
  measure: share of images in which a separate classifier sees the shape asked for
  criterion: {above: 0.8}
  figure: fig2

- id: change-contrast
  source: Zhang et al., Fig. 2d
  claim: A command in the prior changes an object's contrast
  published: qualitative
  metric: {file: scattering/edits.nc, mean: [{variable: band_as_asked}]}
  measure: share of images in which a separate classifier sees the contrast asked for
  criterion: {above: 0.8}
  figure: fig2

- id: detail-lowers-error
  source: Zhang et al., Fig. 3a
  claim: A more detailed prior gives a better reconstruction
  published: qualitative
  metric:
    file: scattering/priors.nc
    ratio: [{variable: level_error, level: 7}, {variable: level_error, level: 1}]
  measure: MSE with the most detailed prior over that with the least
  criterion: {below: 1}
  figure: fig3

- id: error-rises-with-distance
  source: Zhang et al., Fig. 3b
  claim: The error rises with the prior's distance from the true one
  published: qualitative (the text says quality; the MSE is meant)
  metric: {file: scattering/priors.nc, correlation: [{variable: distance}, {variable: error}]}
  measure: rank correlation of MSE and distance
  criterion: {above: 0}
  figure: fig3

- id: misfit-rises-with-distance
  source: Zhang et al., Fig. 3b
  claim: The data misfit rises with the prior's distance from the true one
  published: qualitative
  metric: {file: scattering/priors.nc, correlation: [{variable: distance}, {variable: misfit}]}
  measure: rank correlation of misfit and distance
  criterion: {above: 0}
  figure: fig3

- id: only-accurate-priors-work
  source: Zhang et al., Fig. 3c
  claim: The error rises rapidly with a wrong prior; only an accurate one solves the problem
  published: qualitative
  metric:
    file: scattering/noise_sweep.nc
    ratio:
      - {variable: prior_error, prior: wrong, snr: .inf}
      - {variable: prior_error, prior: level 7, snr: .inf}
  measure: MSE with another scene's description over that with the true one
  criterion: {above: 2}
  figure: fig3

- id: unperturbed-at-20-db
  source: Zhang et al., Numerical results
  claim: Unseen noise at 20 dB leaves the output unperturbed
  published: by visual inspection
  metric:
    file: scattering/noise_sweep.nc
    ratio:
      - {variable: error, variant: sentence, snr: 20}
      - {variable: error, variant: sentence, snr: .inf}
  measure: MSE at 20 dB over that without noise
  criterion: {below: 1.25}
  figure: noise_sweep

- id: meaning-survives-5-db
  source: Zhang et al., Numerical results
  claim: Under unseen noise at 5 dB the meaning can still be recognised
  published: by visual inspection
  metric: {file: scattering/noise_sweep.nc, mean: [{variable: digit_right, snr: 5}]}
  measure: share of digits named right at 5 dB
  criterion: {above: 0.5}
  figure: noise_sweep

- id: outline-survives-5-db
  source: Zhang et al., Numerical results
  claim: Under unseen noise at 5 dB the basic outline can still be recognised
  published: by visual inspection
  metric: {file: scattering/noise_sweep.nc, mean: [{variable: similarity, variant: sentence, snr: 5}]}
  measure: correlation of the image with the scene at 5 dB
  criterion: {above: 0.5}
  figure: noise_sweep

- id: beats-data-under-noise
  source: Zhang et al., Problem statement
  claim: Semantic regularization withstands unseen noise better than data alone
  published: qualitative
  metric:
    file: scattering/noise_sweep.nc
    ratio:
      - {variable: error, variant: sentence, snr: [20, 5]}
      - {variable: error, variant: data, snr: [20, 5]}
  measure: MSE at 20 and 5 dB, sentence over data
  criterion: {below: 1}
  figure: noise_sweep

- id: generalizes-to-combinations
  source: Zhang et al., Numerical results
  claim: The method generalizes well
  published: qualitative
  metric:
    file: scattering/generalization.nc
    ratio:
      - {variable: error, variant: sentence, cases: unseen combinations}
      - {variable: error, variant: sentence, cases: seen combinations}
  measure: MSE on unseen pairs of digit and shape over that on seen pairs
  criterion: {below: 1.25}
  figure: generalization

- id: beats-data-on-combinations
  source: Zhang et al., Problem statement
  claim: Semantic regularization generalizes to unseen combinations better than data alone
  published: qualitative
  metric:
    file: scattering/generalization.nc
    ratio:
      - {variable: error, variant: sentence, cases: unseen combinations}
      - {variable: error, variant: data, cases: unseen combinations}
  measure: MSE on unseen pairs of digit and shape, sentence over data
  criterion: {below: 1}
  figure: generalization

- id: beats-data-on-shapes
  source: Zhang et al., Problem statement
  claim: Semantic regularization generalizes to unseen shapes better than data alone
  published: qualitative
  metric:
    file: scattering/generalization.nc
    ratio:
      - {variable: error, variant: sentence, cases: unseen shapes}
      - {variable: error, variant: data, cases: unseen shapes}
  measure: MSE on scenes with ellipses, rings and crosses, sentence over data
  criterion: {below: 1}
  figure: generalization

- id: beats-data-on-small-sets
  source: Zhang et al., Problem statement
  claim: Semantics help to avoid over-training
  published: a hypothesis
  metric:
    file: scattering/generalization.nc
    ratio:
      - {variable: error, variant: sentence, cases: seen combinations, rank: 0}
      - {variable: error, variant: data, cases: seen combinations, rank: 0}
  measure: MSE after training on the smallest set, sentence over data
  criterion: {below: 1}
  figure: generalization

- id: paraphrased-descriptions
  source: Zhang et al., Fig. 5a (tested here on scattering)
  claim: An unseen close paraphrase of the description gives an almost identical image
  published: qualitative
  metric:
    file: scattering/paraphrases.nc
    mean: [{variable: shift, purpose: describe}]
  measure: change of the image, over its norm
  criterion: {below: 0.15}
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
  figure: language

- id: concealed-picture-protects
  source: Zhang et al., Introduction and Fig. 2d
  claim: The picture after a concealing command protects what it conceals
  published: fully protected
  metric:
    file: scattering/leakage_digit.nc
    mean: [{variable: advantage, view: "sentence: picture", attribute: class}]
  measure: advantage on the concealed digit's class
  criterion: {below: 0.03}
  figure: leakage

- id: redacted-prior-protects
  source: Zhang et al., Introduction
  claim: With α₀ redacted, what is transmitted is safely encoded
  published: qualitative
  metric:
    file: scattering/leakage_digit.nc
    mean: [{variable: advantage, view: "sentence: Δα", attribute: class}]
  measure: advantage on the digit's class from Δα alone
  criterion: {below: 0.03}
  figure: leakage

- id: solver-matches-series
  source: invpriors
  claim: The solver gives the exact field of cylinders on the paper's grid and rig
  metric: {file: scattering/solver.nc, mean: [{variable: error}]}
  measure: relative error against the series
  criterion: {below: 0.01}
  basis: publication scale
  figure: fig2

- id: target-error
  source: invpriors
  claim: The sentence variant reconstructs unseen digits with its own prior
  metric: {file: scattering/test_scores.nc, mean: [{variable: error, model: sentence}]}
  measure: normalised MSE
  criterion: {below: 0.33}
  paper_criterion: {below: 0.24}
  figure: training_steps

- id: target-told-digit
  source: invpriors
  claim: Told another digit, the sentence variant draws that digit
  metric: {file: scattering/hold.nc, mean: [{variable: digit_as_told, model: sentence}]}
  measure: share in which the judge sees it
  criterion: {above: 0.8}
  figure: residual_weight

- id: target-true-over-vague
  source: invpriors
  claim: A true description gives a far better image than the vaguest
  metric:
    file: scattering/hold.nc
    ratio: [{variable: true_error, model: sentence}, {variable: vague_error, model: sentence}]
  measure: MSE with the true description over that with "It is an object."
  criterion: {below: 0.7}
  figure: residual_weight

- id: target-wrong-over-true
  source: invpriors
  claim: A wrong digit in the description gives a far worse image
  metric:
    file: scattering/hold.nc
    ratio: [{variable: wrong_error, model: sentence}, {variable: digit_error, model: sentence}]
  measure: MSE with a wrong digit over that with the true one
  criterion: {above: 1.7}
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
  criterion: {above: 0.90}
  paper_criterion: {above: 0.95}
  figure: training_steps

- id: target-concealed-digit
  source: invpriors
  claim: A concealed digit leaves next to nothing in the picture
  metric:
    file: scattering/edits.nc
    ratio: [{variable: energy_left, object: digit}, {variable: energy, object: digit}]
  measure: energy left
  criterion: {below: 0.01}
  figure: fig2

- id: target-concealed-shape
  source: invpriors
  claim: A concealed shape leaves next to nothing in the picture
  metric:
    file: scattering/edits.nc
    ratio: [{variable: energy_left, object: shape}, {variable: energy, object: shape}]
  measure: energy left
  criterion: {below: 0.01}
  figure: fig2

- id: target-understood
  source: invpriors
  claim: Unseen wordings are fully understood
  metric:
    file: language/test_wordings.nc
    cases: wording
    mean: [{variable: understood}]
  measure: share of the on-topic test wordings
  criterion: {above: 0.95}
  figure: language

- id: target-new-synonyms
  source: invpriors
  claim: Wordings whose key word training never showed are fully understood
  metric:
    file: language/synonyms_wordings.nc
    cases: wording
    mean: [{variable: understood}]
  measure: share of those wordings
  criterion: {above: 0.9}
  figure: language

- id: target-synonyms-misread
  source: invpriors
  claim: Wordings with a new synonym are hardly ever accepted with a wrong meaning
  metric:
    file: language/synonyms_wordings.nc
    cases: wording
    mean: [{variable: misread}]
  measure: share of those wordings
  criterion: {below: 0.01}
  figure: language

- id: target-refused
  source: invpriors
  claim: Off-topic text is refused
  metric:
    file: language/test_wordings.nc
    cases: wording
    mean: [{variable: refused}]
  measure: share of the off-topic test wordings
  criterion: {above: 0.95}
  figure: language

- id: target-calibration
  source: invpriors
  claim: A caption's confidence is calibrated
  metric:
    file: scattering/object_edits.nc
    mean: [{variable: calibration_gap}]
  measure: expected calibration error
  criterion: {below: 0.05}
  figure: object_edits

- id: target-edits
  source: invpriors
  claim: Edits give what was asked
  metric:
    file: scattering/object_edits.nc
    mean: [{variable: as_asked}]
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

- id: target-objects-match-data
  source: invpriors
  claim: The objects variant is as accurate as data alone, at equal budget
  metric:
    file: scattering/test_scores.nc
    ratio: [{variable: error, model: objects}, {variable: error, model: data}]
  measure: MSE with its own prior, objects over data
  criterion: {below: 1}
  figure: training_steps

- id: target-digit-class-hidden
  source: invpriors
  claim: What is transmitted hides a concealed digit's class
  metric:
    file: scattering/leakage_digit.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: class}]
  measure: advantage
  criterion: {below: 0.03}
  figure: leakage

- id: target-digit-contrast-hidden
  source: invpriors
  claim: What is transmitted hides a concealed digit's contrast
  metric:
    file: scattering/leakage_digit.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: contrast}]
  measure: advantage
  criterion: {below: 0.05}
  figure: leakage

- id: target-digit-position-hidden
  source: invpriors
  claim: What is transmitted hides a concealed digit's position
  metric:
    file: scattering/leakage_digit.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: position}]
  measure: advantage
  criterion: {below: 0.05}
  figure: leakage

- id: target-digit-presence-hidden
  source: invpriors
  claim: What is transmitted hides a concealed digit's presence
  metric:
    file: scattering/leakage_digit.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: presence}]
  measure: advantage
  criterion: {below: 0.05}
  figure: leakage

- id: target-shape-class-hidden
  source: invpriors
  claim: What is transmitted hides a concealed shape's class
  metric:
    file: scattering/leakage_shape.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: class}]
  measure: advantage
  criterion: {below: 0.03}
  figure: leakage

- id: target-shape-contrast-hidden
  source: invpriors
  claim: What is transmitted hides a concealed shape's contrast
  metric:
    file: scattering/leakage_shape.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: contrast}]
  measure: advantage
  criterion: {below: 0.05}
  figure: leakage

- id: target-shape-position-hidden
  source: invpriors
  claim: What is transmitted hides a concealed shape's position
  metric:
    file: scattering/leakage_shape.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: position}]
  measure: advantage
  criterion: {below: 0.05}
  figure: leakage

- id: target-shape-presence-hidden
  source: invpriors
  claim: What is transmitted hides a concealed shape's presence
  metric:
    file: scattering/leakage_shape.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: presence}]
  measure: advantage
  criterion: {below: 0.05}
  figure: leakage

# Physics in the loop.

- id: semantic-born-quality
  source: Zhang et al., Methods
  claim: The semantic prior improves the images of the Born iterative method
  published: qualitative
  metric:
    file: scattering/inversions.nc
    ratio:
      - {variable: error, snr: .inf, method: semantic Born}
      - {variable: error, snr: .inf, method: Born iterative}
  measure: MSE over that of the plain method
  criterion: {below: 0.8}
  figure: semantic_born

- id: semantic-born-converges
  source: Zhang et al., Methods
  claim: The semantic prior makes the Born iterative method converge sooner
  published: qualitative
  metric:
    file: scattering/inversions.nc
    ratio:
      - {variable: step_misfit, snr: .inf, born: semantic Born, step: 1}
      - {variable: step_misfit, snr: .inf, born: Born iterative, step: 1}
  measure: misfit after two iterations over that of the plain method
  criterion: {below: 0.8}
  figure: semantic_born

- id: eq1-fits-the-data
  source: Zhang et al., Eq. 1
  claim: The encoder's answer is close to the solution of Eq. 1
  published: qualitative
  metric:
    file: scattering/refinement.nc
    ratio:
      - {variable: misfit, snr: .inf, stage: our network}
      - {variable: misfit, snr: .inf, stage: Eq. 1}
  measure: the encoder's misfit over that of Eq. 1 solved through the solver, for the objects variant
  criterion: {below: 2}
  figure: refinement

- id: target-refined
  source: invpriors
  claim: Refinement beats the paper's method without noise
  metric:
    file: scattering/refinement.nc
    ratio:
      - {variable: error, snr: .inf, stage: ours}
      - {variable: error, snr: .inf, stage: semantic network}
  measure: ratio of MSEs
  criterion: {below: 0.5}
  figure: refinement

- id: target-refined-30-db
  source: invpriors
  claim: Refinement beats the paper's method at 30 dB
  metric:
    file: scattering/refinement.nc
    ratio:
      - {variable: error, snr: 30, stage: ours}
      - {variable: error, snr: 30, stage: semantic network}
  measure: ratio of MSEs
  criterion: {below: 0.65}
  figure: refinement

- id: target-misfit
  source: invpriors
  claim: Refined images fit data without noise
  metric: {file: scattering/refinement.nc, median: [{variable: misfit, snr: .inf, stage: ours}]}
  measure: median misfit
  criterion: {below: 0.01}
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
    ratio:
      - {variable: error, snr: .inf, method: ours}
      - {variable: classical_error, snr: .inf}
  measure: ratio of MSEs
  criterion: {below: 0.3333}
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
  claim: A family that the detector never saw is flagged too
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
  figure: flags

# The metasurface studies. The paper's claims are judged on `sentence` wherever that is trained.

- id: body-images
  source: Zhang et al., Fig. 4b
  claim: The camera reconstructs faithful images of 24 body parts
  published: qualitative
  metric:
    file: metasurface/3d/test_scores.nc
    mean: [{variable: silhouette, variant: {first: [sentence, objects]}}]
  measure: IoU of the silhouette
  criterion: {above: 0.6}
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
  hardware: true
  basis: simulated stand-in
  figure: confusions

- id: no-sparse-transform-needed
  source: Zhang et al., 3D results
  claim: The semantic prior images people without the transform that a sparse prior needs
  published: qualitative
  metric:
    file: metasurface/sparse.nc
    ratio: [{variable: silhouette, method: {first: [sentence, objects]}}, {variable: silhouette, method: sparse}]
  measure: IoU of the silhouette over that of the sparse reconstruction
  criterion: {above: 1}
  basis: simulated stand-in
  figure: fig4

- id: subject-concealed
  source: Zhang et al., Fig. 4b
  claim: A command reliably removes the named subject from the image
  published: qualitative
  metric:
    file: metasurface/3d/test_scores.nc
    mean: [{variable: concealed_shown, variant: {first: [sentence, objects]}}]
  measure: share of the scenes in which he is still drawn
  criterion: {below: 0.05}
  basis: simulated stand-in
  figure: people_edits

- id: other-subject-unaffected
  source: Zhang et al., Fig. 4b
  claim: Concealing one subject leaves the image of the other as good
  published: qualitative
  metric:
    file: metasurface/3d/test_scores.nc
    ratio:
      - {variable: kept_error, variant: {first: [sentence, objects]}}
      - {variable: unedited_error, variant: {first: [sentence, objects]}}
  measure: his joint error over that without the command
  criterion: {below: 1.15}
  basis: simulated stand-in
  figure: people_edits

- id: concealed-subject-private
  source: Zhang et al., Fig. 4b
  claim: Concealing a subject entirely preserves his privacy
  published: qualitative
  metric:
    file: metasurface/3d/leakage.nc
    mean: [{variable: advantage, view: {first: [sentence, objects]}, attribute: action}]
  measure: advantage on his action
  criterion: {below: 0.05}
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
  basis: simulated stand-in
  figure: fig5

- id: skeleton-rmse
  source: Zhang et al., Fig. 6c
  claim: No sequence's RMSE exceeds 10 cm
  published: 1
  metric:
    file: metasurface/4d/test_scores.nc
    mean: [{variable: rmse_under_10cm, variant: {first: [sentence, objects]}}]
  measure: share of the sequences under 10 cm
  criterion: {above: 0.99}
  hardware: true
  basis: simulated stand-in
  figure: fig6

- id: sequences-described
  source: Zhang et al., Fig. 6b
  claim: A sequence's description has the right identities and actions
  published: qualitative
  metric:
    file: metasurface/4d/test_scores.nc
    mean: [{variable: caption_right, variant: {first: [sentence, objects]}}]
  measure: share of the sequences
  criterion: {above: 0.9}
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
  basis: simulated stand-in
  figure: people_edits

- id: target-joint-error
  source: invpriors
  claim: Skeletons of sequences are accurate
  metric: {file: metasurface/4d/test_scores.nc, mean: [{variable: joint_error, variant: objects}]}
  measure: joint error in m
  criterion: {below: 0.12}
  paper_criterion: {below: 0.05}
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
  basis: simulated stand-in
  figure: fig6

- id: target-silhouette
  source: invpriors
  claim: Single frames give the silhouette
  metric: {file: metasurface/3d/test_scores.nc, mean: [{variable: silhouette, variant: objects}]}
  measure: IoU
  criterion: {above: 0.6}
  paper_criterion: {above: 0.8}
  basis: simulated stand-in
  figure: fig4

- id: target-parts
  source: invpriors
  claim: Single frames give the 24 parts
  metric: {file: metasurface/3d/test_scores.nc, mean: [{variable: parts, variant: objects}]}
  measure: mean IoU
  criterion: {above: 0.3}
  paper_criterion: {above: 0.5}
  basis: simulated stand-in
  figure: fig4

- id: target-action-3d
  source: invpriors
  claim: The action is named right from one frame
  metric: {file: metasurface/3d/test_scores.nc, mean: [{variable: action_right, variant: objects}]}
  measure: share of the people
  criterion: {above: 0.85}
  paper_criterion: {above: 0.97}
  basis: simulated stand-in
  figure: confusions

- id: target-identity-3d
  source: invpriors
  claim: The subject is named right from one frame
  metric:
    file: metasurface/3d/test_scores.nc
    mean: [{variable: identity_right, variant: objects}]
  measure: share of the people
  criterion: {above: 0.85}
  paper_criterion: {above: 0.95}
  basis: simulated stand-in
  figure: confusions

- id: target-action-4d
  source: invpriors
  claim: The action is named right from a sequence
  metric: {file: metasurface/4d/test_scores.nc, mean: [{variable: action_right, variant: objects}]}
  measure: share of the people
  criterion: {above: 0.85}
  paper_criterion: {above: 0.97}
  basis: simulated stand-in
  figure: confusions

- id: target-identity-4d
  source: invpriors
  claim: The subject is named right from a sequence
  metric:
    file: metasurface/4d/test_scores.nc
    mean: [{variable: identity_right, variant: objects}]
  measure: share of the people
  criterion: {above: 0.85}
  paper_criterion: {above: 0.95}
  basis: simulated stand-in
  figure: confusions

- id: target-people-commands
  source: invpriors
  claim: Unseen commands about people are understood
  metric:
    file: language/people/test_wordings.nc
    cases: wording
    mean: [{variable: understood}]
  measure: share understood
  criterion: {above: 0.95}
  figure: fig5

- id: target-subject-not-drawn
  source: invpriors
  claim: A concealed subject is not drawn
  metric:
    file: metasurface/4d/test_scores.nc
    mean: [{variable: concealed_shown, variant: objects}]
  measure: share of the sequences in which he is
  criterion: {below: 0.01}
  basis: simulated stand-in
  figure: people_edits

- id: target-subject-action-hidden
  source: invpriors
  claim: What is transmitted hides a concealed subject's action
  metric:
    file: metasurface/3d/leakage.nc
    mean: [{variable: advantage, view: objects, attribute: action}]
  measure: advantage
  criterion: {below: 0.05}
  basis: simulated stand-in
  figure: people_edits

- id: target-subject-position-hidden
  source: invpriors
  claim: What is transmitted hides a concealed subject's position
  metric:
    file: metasurface/3d/leakage.nc
    mean: [{variable: advantage, view: objects, attribute: position}]
  measure: advantage
  criterion: {below: 0.05}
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

- id: real-motion
  source: invpriors
  claim: A model of simulated motion follows real motion
  metric: {file: metasurface/captures.nc, mean: [{variable: joint_error, motion: captured}]}
  measure: joint error in m on the takes
  criterion: {below: 0.12}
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

# Borsoi's parts I and II, on MNIST.

- id: solution-not-unique
  source: Borsoi, slide 9
  claim: Very different images give the same measurements
  published: qualitative
  metric: {file: generative/ill_posedness.nc, mean: [{variable: twin_distance}]}
  measure: relative distance of an image with the same 100 measurements
  criterion: {above: 0.5}
  figure: ill_posedness

- id: twins-fit-the-data
  source: Borsoi, slide 9
  claim: No misfit tells such images apart
  published: qualitative
  metric: {file: generative/ill_posedness.nc, mean: [{variable: twin_misfit}]}
  measure: their misfit
  criterion: {below: 0.001}
  figure: ill_posedness

- id: solution-unstable
  source: Borsoi, slide 9
  claim: Small changes of the data change the solution greatly
  published: qualitative
  metric: {file: generative/ill_posedness.nc, mean: [{variable: gain, weight: 1.0e-10}]}
  measure: change of the deblurred image over the noise, with next to no penalty
  criterion: {above: 100}
  figure: ill_posedness

- id: regularization-gives-accuracy
  source: Borsoi, slide 10
  claim: Regularization makes the solution accurate
  published: qualitative
  metric:
    file: generative/ill_posedness.nc
    ratio: [{variable: error, weight: 0.01}, {variable: error, weight: 1.0e-10}]
  measure: MSE at a weight of 0.01 over that with next to none
  criterion: {below: 0.1}
  figure: ill_posedness

- id: tikhonov-stable
  source: Borsoi, slide 12
  claim: Tikhonov's solution is stable
  published: qualitative
  metric: {file: generative/ill_posedness.nc, mean: [{variable: gain_over_bound, weight: 0.01}]}
  measure: change of the image over the bound ‖noise‖ / (2 √λ)
  criterion: {below: 1}
  figure: ill_posedness

- id: sparse-signals-recovered
  source: Borsoi, slide 13
  claim: L1 recovers a sparse enough signal from enough measurements
  published: qualitative
  metric: {file: generative/ill_posedness.nc, mean: [{variable: recovered, measurements: 200}]}
  measure: share of images with 20 spikes within 1%, from 200 measurements
  criterion: {above: 0.9}
  figure: ill_posedness

- id: data-driven-beats-classical
  source: Borsoi, slides 11 and 15
  claim: A network trained from y to x beats classical penalties
  published: qualitative
  metric:
    file: generative/gaussian-100.nc
    ratio:
      - {variable: error, method: trained network, problem: gaussian-100}
      - {variable: error, method: total variation, problem: gaussian-100}
  measure: MSE over that of total variation, at 100 measurements
  criterion: {below: 1}
  figure: sensing

- id: networks-unstable
  source: Borsoi, slide 16
  claim: A trained network is less stable than a regularized solution
  published: qualitative
  metric:
    file: generative/instability.nc
    ratio:
      - {variable: gain, method: trained network, change: worst}
      - {variable: gain, method: Tikhonov, change: worst}
  measure: its worst change over Tikhonov's
  criterion: {above: 2}
  figure: instability

- id: generative-prior-more-stable
  source: Borsoi, slides 16 and 17
  claim: A generative prior is more stable than a trained network
  published: qualitative
  metric:
    file: generative/instability.nc
    ratio:
      - {variable: gain, method: generative prior, change: worst}
      - {variable: gain, method: trained network, change: worst}
  measure: its worst change over the network's
  criterion: {below: 1}
  figure: instability

- id: plug-and-play
  source: Borsoi, slide 17
  claim: A pretrained denoiser regularizes other problems
  published: qualitative
  metric:
    file: generative/blur.nc
    ratio:
      - {variable: error, method: plug-and-play, problem: blur}
      - {variable: error, method: Tikhonov, problem: blur}
  measure: MSE over Tikhonov's, in deblurring
  criterion: {below: 0.5}
  figure: galleries

- id: deep-image-prior
  source: Borsoi, slide 17
  claim: An untrained network serves as a prior
  published: qualitative
  metric:
    file: generative/gaussian-100.nc
    ratio:
      - {variable: error, method: deep image prior, problem: gaussian-100}
      - {variable: error, method: Tikhonov, problem: gaussian-100}
  measure: MSE over Tikhonov's, at 100 measurements
  criterion: {below: 0.5}
  figure: sensing

- id: vae-learns-the-distribution
  source: Borsoi, slide 18
  claim: A VAE draws from about the data's distribution
  published: qualitative
  metric: {file: generative/samples.nc, mean: [{variable: told_apart, model: VAE}]}
  measure: hits of a nearest-neighbour test, where 0.5 is chance
  criterion: {below: 0.75}
  figure: generators

- id: gan-learns-the-distribution
  source: Borsoi, slide 18
  claim: A GAN draws from about the data's distribution
  published: qualitative
  metric: {file: generative/samples.nc, mean: [{variable: told_apart, model: GAN}]}
  measure: hits of a nearest-neighbour test, where 0.5 is chance
  criterion: {below: 0.75}
  figure: generators

- id: diffusion-learns-the-distribution
  source: Borsoi, slide 18
  claim: A diffusion model draws from about the data's distribution
  published: qualitative
  metric: {file: generative/samples.nc, mean: [{variable: told_apart, model: diffusion}]}
  measure: hits of a nearest-neighbour test, where 0.5 is chance
  criterion: {below: 0.75}
  figure: generators

- id: one-prior-for-any-matrix
  source: Borsoi, slide 19
  claim: A generative prior serves a matrix that training never saw, unlike a trained network
  published: qualitative
  metric:
    file: generative/instability.nc
    ratio:
      - {variable: error, method: generative prior, matrix: other}
      - {variable: error, method: trained network, matrix: other}
  measure: MSE over the network's
  criterion: {below: 0.5}
  figure: instability

- id: generator-deblurs
  source: Borsoi, slides 7 and 19
  claim: The same generator deblurs better than a classical penalty
  published: qualitative
  metric:
    file: generative/blur.nc
    ratio:
      - {variable: error, method: "descent, VAE", problem: blur}
      - {variable: error, method: total variation, problem: blur}
  measure: MSE over that of total variation
  criterion: {below: 1}
  figure: galleries

- id: generator-inpaints
  source: Borsoi, slides 7 and 19
  claim: The same generator inpaints better than a classical penalty
  published: qualitative
  metric:
    file: generative/inpainting.nc
    ratio:
      - {variable: error, method: "descent, VAE", problem: inpainting}
      - {variable: error, method: total variation, problem: inpainting}
  measure: MSE over that of total variation
  criterion: {below: 1}
  figure: galleries

- id: generator-upsamples
  source: Borsoi, slides 7 and 19
  claim: The same generator upsamples better than a classical penalty
  published: qualitative
  metric:
    file: generative/downsampling.nc
    ratio:
      - {variable: error, method: "descent, VAE", problem: downsampling}
      - {variable: error, method: total variation, problem: downsampling}
  measure: MSE over that of total variation
  criterion: {below: 1}
  figure: galleries

- id: gan-as-prior
  source: Borsoi, slides 18 and 19
  claim: A GAN serves as the prior too
  published: qualitative
  metric:
    file: generative/gaussian-50.nc
    ratio:
      - {variable: error, method: "descent, GAN", problem: gaussian-50}
      - {variable: error, method: total variation, problem: gaussian-50}
  measure: MSE over that of total variation, at 50 measurements
  criterion: {below: 1}
  figure: sensing

- id: projected-gradient
  source: Borsoi, slide 20
  claim: Projected gradient descent solves Eq. 7
  published: qualitative
  metric:
    file: generative/gaussian-100.nc
    ratio:
      - {variable: error, method: projected gradient, problem: gaussian-100}
      - {variable: error, method: "descent, VAE", problem: gaussian-100}
  measure: MSE over that of latent descent, at 100 measurements
  criterion: {below: 1.25}
  figure: sensing

- id: langevin-dynamics
  source: Borsoi, slide 20
  claim: Langevin dynamics solves it too
  published: qualitative
  metric:
    file: generative/gaussian-100.nc
    ratio:
      - {variable: error, method: Langevin, problem: gaussian-100}
      - {variable: error, method: "descent, VAE", problem: gaussian-100}
  measure: MSE over that of latent descent, at 100 measurements
  criterion: {below: 1.25}
  figure: sensing

- id: bayesian-formulation
  source: Borsoi, slide 21
  claim: MCMC on the latent posterior gives a good estimate
  published: qualitative
  metric:
    file: generative/gaussian-100.nc
    ratio:
      - {variable: error, method: MCMC, problem: gaussian-100}
      - {variable: error, method: "descent, VAE", problem: gaussian-100}
  measure: MSE over that of latent descent, at 100 measurements
  criterion: {below: 1.25}
  figure: sensing

- id: latent-posterior-calibrated
  source: invpriors
  claim: The latent posterior's intervals hold the truth
  published: qualitative
  metric:
    file: generative/gaussian-50.nc
    cases: digit
    mean: [{variable: covered, problem: gaussian-50, method: MCMC, nominal: 0.9}]
  measure: coverage of 90% intervals, at 50 measurements
  criterion: {above: 0.8}
  figure: coverage

- id: diffusion-as-prior
  source: Borsoi, slide 18
  claim: A diffusion model serves as the prior too
  published: qualitative
  metric:
    file: generative/gaussian-100.nc
    ratio:
      - {variable: error, method: diffusion sampling, problem: gaussian-100}
      - {variable: error, method: total variation, problem: gaussian-100}
  measure: MSE over that of total variation, at 100 measurements
  criterion: {below: 1}
  figure: sensing

- id: recovery-bound-holds
  source: Borsoi, slide 22
  claim: With enough measurements the error is within the bound
  published: high probability
  metric: {file: generative/bound.nc, mean: [{variable: holds, measurements: 100}]}
  measure: share of the digits, at 100 measurements
  criterion: {above: 0.95}
  figure: recovery_bound

- id: beats-compressed-sensing
  source: Borsoi, slide 23
  claim: A generative prior beats classical compressed sensing
  published: qualitative
  metric:
    file: generative/gaussian-100.nc
    cases: digit
    ratio:
      - {variable: long_error, method: Bora et al., problem: gaussian-100}
      - {variable: long_error, method: "L1, pixels", problem: gaussian-100}
  measure: MSE over Lasso's, at 100 measurements
  criterion: {below: 0.5}
  figure: sensing

- id: beats-compressed-sensing-throughout
  source: Borsoi, slide 23
  claim: It still does with many measurements
  published: qualitative
  metric:
    file: generative/gaussian-400.nc
    cases: digit
    ratio:
      - {variable: long_error, method: Bora et al., problem: gaussian-400}
      - {variable: long_error, method: "L1, pixels", problem: gaussian-400}
  measure: MSE over Lasso's, at 400 measurements
  criterion: {below: 1}
  figure: sensing

- id: pulse-fits
  source: Borsoi, slide 24
  claim: PULSE's sharp answers shrink to the coarse image
  published: qualitative
  metric: {file: generative/answers.nc, mean: [{variable: misfit}]}
  measure: misfit
  criterion: {below: 0.05}
  figure: many_answers

- id: pulse-answers-differ
  source: Borsoi, slides 24 and 25
  claim: Quite different sharp images fit one coarse one
  published: qualitative
  metric: {file: generative/answers.nc, mean: [{variable: spread}]}
  measure: relative distance between two answers
  criterion: {above: 0.25}
  figure: many_answers

- id: blind-deconvolution
  source: Borsoi, slides 6 and 7
  claim: Generators for image and kernel deblur with an unknown kernel
  published: qualitative
  metric:
    file: generative/blind.nc
    ratio:
      - {variable: error, method: two generators}
      - {variable: error, method: "mean kernel, TV"}
  measure: MSE over that of total variation with the mean kernel
  criterion: {below: 1}
  figure: blind_deblurring

- id: missing-data-bias
  source: Borsoi, slide 25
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
  figure: bias

- id: rare-data-bias
  source: Borsoi, slide 25
  claim: So is a kind that is rare in training
  published: qualitative
  metric:
    file: generative/generator_sweeps.nc
    cases: digit
    ratio:
      - {variable: rarity_error, rarity: 0.02, group: that digit}
      - {variable: rarity_error, rarity: 1, group: that digit}
  measure: the same with 2% of that digit kept
  criterion: {above: 1.2}
  figure: bias

- id: little-data-hurts
  source: Borsoi, slide 25
  claim: Too little training data makes a poor prior
  published: qualitative
  metric:
    file: generative/generator_sweeps.nc
    ratio: [{variable: digits_error, digits: 100}, {variable: digits_error, digits: 4000}]
  measure: MSE with 100 training digits over that with 4,000
  criterion: {above: 1.5}
  figure: prior_sweeps

- id: range-limits-accuracy
  source: Borsoi, slide 22
  claim: The error follows how well the generator's range holds the image
  published: qualitative
  metric:
    file: generative/generator_sweeps.nc
    ratio: [{variable: latent_error, latent: 5}, {variable: latent_error, latent: 20}]
  measure: MSE with 5 latents over that with 20
  criterion: {above: 1.5}
  figure: prior_sweeps

- id: two-stationary-points
  source: Borsoi, slide 41
  claim: Inverting a random ReLU network ends at z* or −ρz*
  published: high probability
  metric: {file: generative/landscape.nc, mean: [{variable: arrived, generator: random ReLU}]}
  measure: share of the descents
  criterion: {above: 0.9}
  figure: latent_landscape

- id: second-point-at-rho
  source: Borsoi, slide 41
  claim: The second point lies at −ρz*, with ρ = 1/π for two layers
  published: 1
  metric: {file: generative/landscape.nc, mean: [{variable: ray_minimum}]}
  measure: the best t along −t z*, over ρ
  criterion: {above: 0.8, below: 1.25}
  figure: latent_landscape

- id: landscape-needs-assumptions
  source: Borsoi, slide 41
  claim: Without those assumptions, as in a trained VAE, descent gets stuck elsewhere
  published: qualitative
  metric: {file: generative/landscape.nc, mean: [{variable: arrived, generator: trained VAE}]}
  measure: share of the descents that end at either point or at the same image
  criterion: {below: 0.9}
  figure: latent_landscape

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
  figure: sensing

- id: beats-plug-and-play
  source: invpriors
  claim: Our solver beats plug-and-play with the same denoiser
  metric:
    file: generative/gaussian-50.nc
    ratio:
      - {variable: error, method: ours, problem: gaussian-50}
      - {variable: error, method: plug-and-play, problem: gaussian-50}
  measure: MSE over that, at 50 measurements
  criterion: {below: 1}
  figure: sensing

- id: beats-diffusion-sampling
  source: invpriors
  claim: Our solver beats diffusion sampling with the same denoiser
  metric:
    file: generative/gaussian-50.nc
    ratio:
      - {variable: error, method: ours, problem: gaussian-50}
      - {variable: error, method: diffusion sampling, problem: gaussian-50}
  measure: MSE over that, at 50 measurements
  criterion: {below: 1}
  figure: sensing

- id: unknown-noise-costs-little
  source: invpriors
  claim: Our solver does without being told the noise
  metric:
    file: generative/noise.nc
    ratio:
      - {variable: error, method: "ours, noise unknown", problem: noise-3}
      - {variable: error, method: ours, problem: noise-3}
  measure: MSE over that when it is told, at a deviation of 3
  criterion: {below: 1.2}
  figure: prior_sweeps

- id: target-coverage-gaussian-25
  source: invpriors
  claim: Our 90% intervals are calibrated (gaussian-25)
  metric:
    file: generative/gaussian-25.nc
    cases: digit
    mean: [{variable: covered, problem: gaussian-25, method: ours, nominal: 0.9}]
  measure: coverage off the plain background
  criterion: {above: 0.85, below: 0.95}
  figure: coverage

- id: target-coverage-gaussian-100
  source: invpriors
  claim: Our 90% intervals are calibrated (gaussian-100)
  metric:
    file: generative/gaussian-100.nc
    cases: digit
    mean: [{variable: covered, problem: gaussian-100, method: ours, nominal: 0.9}]
  measure: coverage off the plain background
  criterion: {above: 0.85, below: 0.95}
  figure: coverage

- id: target-coverage-blur
  source: invpriors
  claim: Our 90% intervals are calibrated (blur)
  metric:
    file: generative/blur.nc
    cases: digit
    mean: [{variable: covered, problem: blur, method: ours, nominal: 0.9}]
  measure: coverage off the plain background
  criterion: {above: 0.85, below: 0.95}
  figure: coverage

- id: target-coverage-inpainting
  source: invpriors
  claim: Our 90% intervals are calibrated (inpainting)
  metric:
    file: generative/inpainting.nc
    cases: digit
    mean: [{variable: covered, problem: inpainting, method: ours, nominal: 0.9}]
  measure: coverage off the plain background
  criterion: {above: 0.85, below: 0.95}
  figure: coverage

# Borsoi's part III: unmixing, and spectrum cartography.

- id: spectra-vary
  source: Borsoi, slide 30
  claim: One material's spectra vary significantly
  published: qualitative
  metric: {file: mixtures/smooth.nc, mean: [{variable: spread}]}
  measure: relative deviation in scenes of library spectra
  criterion: {above: 0.1}
  basis: simulated stand-in
  figure: variability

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
  basis: simulated stand-in
  figure: unmixing_sweeps

- id: pure-pixels-found
  source: Borsoi, slides 35 and 36
  claim: The image itself gives pure samples of each material
  published: qualitative
  metric: {file: mixtures/smooth.nc, mean: [{variable: purity, learner: DeepGUn}]}
  measure: true abundance of the chosen pixels
  criterion: {above: 0.9}
  basis: simulated stand-in
  figure: pure_pixels

- id: block-descent-descends
  source: Borsoi, slides 37 to 40
  claim: Block coordinate descent lowers the cost
  published: qualitative
  metric: {file: mixtures/smooth.nc, mean: [{variable: falls}]}
  measure: share of the rounds that do
  criterion: {above: 0.9}
  basis: simulated stand-in
  figure: descent_cost

- id: generators-address-variability
  source: Borsoi, slides 32 and 33
  claim: Generative endmembers unmix better than fixed ones
  published: qualitative
  metric:
    file: mixtures/smooth.nc
    ratio: [{variable: error, method: DeepGUn}, {variable: error, method: VCA + FCLS}]
  measure: DeepGUn's NRMSE over that of its start, VCA and FCLS
  criterion: {below: 0.9}
  basis: simulated stand-in
  figure: abundances

- id: abundances-well-estimated
  source: Borsoi, slides 42 and 43
  claim: The abundances of vegetation, soil and water are well estimated
  published: qualitative
  metric: {file: mixtures/smooth.nc, mean: [{variable: error, method: DeepGUn}]}
  measure: DeepGUn's NRMSE
  criterion: {below: 0.15}
  basis: simulated stand-in
  figure: abundances

- id: spectra-well-estimated
  source: Borsoi, slide 43
  claim: So are their spectra
  published: qualitative
  metric: {file: mixtures/smooth.nc, mean: [{variable: angle, method: DeepGUn}]}
  measure: angle in radians of a pixel's own spectra
  criterion: {below: 0.1}
  basis: simulated stand-in
  figure: abundances

- id: deep-generator-needed
  source: Borsoi, slide 32
  claim: A deep generator does better than a linear one
  published: qualitative
  metric:
    file: mixtures/smooth.nc
    ratio: [{variable: error, method: DeepGUn}, {variable: error, method: "DeepGUn, PCA"}]
  measure: NRMSE with VAEs over that with PCA
  criterion: {below: 0.95}
  basis: simulated stand-in
  figure: abundances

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
  basis: simulated stand-in
  figure: unmixing_sweeps

- id: cartography-with-a-generator
  source: Borsoi, slides 8 and 33
  claim: A generative prior of the loss fields recovers a radio map from 10% of its cells
  published: 0.16 against 0.89
  metric:
    file: mixtures/radio.nc
    ratio: [{variable: error, method: ours}, {variable: error, method: splines of the plain power}]
  measure: error over that of thin-plate splines of the power
  criterion: {below: 0.5}
  basis: simulated stand-in
  figure: cartography

- id: cartography-finds-spectra
  source: Borsoi, slide 8
  claim: It also separates the emitters' power spectra
  published: qualitative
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
  basis: simulated stand-in
  figure: abundances

- id: unmixing-2-materials
  source: invpriors
  claim: It beats ELMM with 2 materials
  metric:
    file: mixtures/sweeps/materials.nc
    ratio: [{variable: error, method: ours, value: 2}, {variable: error, method: ELMM, value: 2}]
  measure: NRMSE over that
  criterion: {below: 1}
  basis: simulated stand-in
  figure: unmixing_sweeps

- id: unmixing-8-materials
  source: invpriors
  claim: It beats ELMM with 8 materials
  metric:
    file: mixtures/sweeps/materials.nc
    ratio: [{variable: error, method: ours, value: 8}, {variable: error, method: ELMM, value: 8}]
  measure: NRMSE over that
  criterion: {below: 1}
  basis: simulated stand-in
  figure: unmixing_sweeps

- id: unmixing-under-noise
  source: invpriors
  claim: It beats ELMM at an SNR of 15 dB
  metric:
    file: mixtures/sweeps/snr_db.nc
    ratio: [{variable: error, method: ours, value: 15}, {variable: error, method: ELMM, value: 15}]
  measure: NRMSE over that
  criterion: {below: 1}
  basis: simulated stand-in
  figure: unmixing_sweeps

- id: more-training-pixels-help
  source: invpriors
  claim: More training pixels make a better prior
  metric:
    file: mixtures/sweeps/pure.nc
    ratio:
      - {variable: error, method: ours, value: 100}
      - {variable: error, method: ours, value: 25}
  measure: our NRMSE with 100 a material over that with 25
  criterion: {below: 1}
  basis: simulated stand-in
  figure: unmixing_sweeps

- id: more-latents-help
  source: invpriors
  claim: More latents make a better prior
  metric:
    file: mixtures/sweeps/latent.nc
    ratio: [{variable: error, method: ours, value: 5}, {variable: error, method: ours, value: 1}]
  measure: our NRMSE with 5 over that with 1
  criterion: {below: 1}
  basis: simulated stand-in
  figure: unmixing_sweeps

- id: target-cartography
  source: invpriors
  claim: Our cartography halves the error of the better interpolator, tuned in decibels
  metric:
    file: mixtures/radio.nc
    ratio: [{variable: error, method: ours}, {variable: error, method: better interpolator}]
  measure: error over that
  criterion: {below: 0.5}
  basis: simulated stand-in
  figure: cartography

- id: unmixing-usgs
  source: invpriors
  claim: Our unmixing beats the best baseline on USGS minerals
  metric:
    file: mixtures/usgs.nc
    ratio: [{variable: error, method: ours}, {variable: error, method: best baseline}]
  measure: NRMSE over that
  criterion: {below: 1}
  basis: simulated stand-in
  figure: usgs_abundances

- id: target-samson-abundances
  source: invpriors
  claim: Abundances refitted to our endmembers match the reference of Samson, on which settings were tuned
  metric: {file: mixtures/samson.nc, mean: [{variable: rmse, method: ours, abundances: refitted}]}
  measure: mean RMSE under peak scaling
  criterion: {below: 0.025}
  basis: publication scale
  figure: real_scenes

- id: samson-own-abundances
  source: invpriors
  claim: So do our default abundances, converted to that scaling (Samson, tuned on)
  metric: {file: mixtures/samson.nc, mean: [{variable: rmse, method: ours, abundances: own}]}
  measure: mean RMSE
  criterion: {below: 0.025}
  basis: publication scale
  figure: real_scenes

- id: target-samson-spectra
  source: invpriors
  claim: Our endmembers match the reference of Samson, on which settings were tuned
  metric: {file: mixtures/samson.nc, mean: [{variable: angle, method: ours}]}
  measure: mean angle in radians
  criterion: {below: 0.025}
  basis: publication scale
  figure: real_scenes

- id: target-jasper-abundances
  source: invpriors
  claim: Abundances refitted to our endmembers match the reference of Jasper Ridge, on which settings were tuned
  metric: {file: mixtures/jasper.nc, mean: [{variable: rmse, method: ours, abundances: refitted}]}
  measure: mean RMSE under peak scaling
  criterion: {below: 0.06}
  basis: publication scale
  figure: real_scenes

- id: jasper-own-abundances
  source: invpriors
  claim: So do our default abundances, converted to that scaling (Jasper Ridge, tuned on)
  metric: {file: mixtures/jasper.nc, mean: [{variable: rmse, method: ours, abundances: own}]}
  measure: mean RMSE
  criterion: {below: 0.06}
  basis: publication scale
  figure: real_scenes

- id: target-jasper-spectra
  source: invpriors
  claim: Our endmembers match the reference of Jasper Ridge, on which settings were tuned
  metric: {file: mixtures/jasper.nc, mean: [{variable: angle, method: ours}]}
  measure: mean angle in radians
  criterion: {below: 0.035}
  basis: publication scale
  figure: real_scenes

# Triplets.

- id: target-reservoir-as-told
  source: invpriors
  claim: Told another reservoir, the sentence variant draws that one
  metric:
    file: reservoir/test_sweep.nc
    mean: [{variable: as_told, snr: .inf, text: wrong description}]
  measure: share whose nearest training image has the description that was told
  criterion: {above: 0.8}
  basis: simulated stand-in
  figure: channels

- id: reservoir-descriptions-help
  source: Zhang et al., Discussion
  claim: Semantic regularization also helps in reservoir flow
  published: qualitative
  metric:
    file: reservoir/test_sweep.nc
    ratio:
      - {variable: error, snr: .inf, prior: right description}
      - {variable: error, snr: .inf, prior: data only}
  measure: MSE with the right description over that of the data-only network
  criterion: {below: 1}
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
  basis: your data
  figure: triplet_sweep

# The target `audit`.

- id: refined-digit-class-hidden
  source: invpriors
  claim: After refinement, a concealed digit's class stays hidden
  metric:
    file: scattering/refined_leakage_digit.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: class}]
  measure: an eavesdropper's advantage
  criterion: {below: 0.03}
  figure: refined_leakage

- id: refined-digit-contrast-hidden
  source: invpriors
  claim: After refinement, a concealed digit's contrast stays hidden
  metric:
    file: scattering/refined_leakage_digit.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: contrast}]
  measure: an eavesdropper's advantage
  criterion: {below: 0.05}
  figure: refined_leakage

- id: refined-digit-position-hidden
  source: invpriors
  claim: After refinement, a concealed digit's position stays hidden
  metric:
    file: scattering/refined_leakage_digit.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: position}]
  measure: an eavesdropper's advantage
  criterion: {below: 0.05}
  figure: refined_leakage

- id: refined-digit-presence-hidden
  source: invpriors
  claim: After refinement, a concealed digit's presence stays hidden
  metric:
    file: scattering/refined_leakage_digit.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: presence}]
  measure: an eavesdropper's advantage
  criterion: {below: 0.05}
  figure: refined_leakage

- id: refined-shape-class-hidden
  source: invpriors
  claim: After refinement, a concealed shape's class stays hidden
  metric:
    file: scattering/refined_leakage_shape.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: class}]
  measure: an eavesdropper's advantage
  criterion: {below: 0.03}
  figure: refined_leakage

- id: refined-shape-contrast-hidden
  source: invpriors
  claim: After refinement, a concealed shape's contrast stays hidden
  metric:
    file: scattering/refined_leakage_shape.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: contrast}]
  measure: an eavesdropper's advantage
  criterion: {below: 0.05}
  figure: refined_leakage

- id: refined-shape-position-hidden
  source: invpriors
  claim: After refinement, a concealed shape's position stays hidden
  metric:
    file: scattering/refined_leakage_shape.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: position}]
  measure: an eavesdropper's advantage
  criterion: {below: 0.05}
  figure: refined_leakage

- id: refined-shape-presence-hidden
  source: invpriors
  claim: After refinement, a concealed shape's presence stays hidden
  metric:
    file: scattering/refined_leakage_shape.nc
    mean: [{variable: advantage, view: "objects: everything", attribute: presence}]
  measure: an eavesdropper's advantage
  criterion: {below: 0.05}
  figure: refined_leakage

# The Institut Fresnel's measurements.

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

- id: fresnel-network
  source: invpriors
  claim: A semantic network trained on simulations images real cylinders
  metric: {file: fresnel/described.nc, mean: [{variable: error, prior: no description}]}
  measure: normalised MSE against the nominal targets of two files
  criterion: {below: 0.5}
  figure: fresnel_network
