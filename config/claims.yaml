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
  measure: mean square of Δα's entries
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

- id: target-error
  source: invpriors
  claim: The sentence variant reconstructs unseen digits with its own prior
  metric: {file: scattering/test_scores.nc, mean: [{variable: error, model: sentence}]}
  measure: normalised MSE
  criterion: {below: 0.30}
  paper_criterion: {below: 0.24}
  figure: training_steps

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
  criterion: {above: 0.95}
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

# The metasurface studies. The paper's claims are judged on `sentence` wherever that is trained.

- id: body-images
  source: Zhang et al., Fig. 4b
  claim: The camera reconstructs faithful images of 24 body parts
  published: qualitative
  metric:
    file: metasurface/3d/test_scores.nc
    mean: [{variable: silhouette, variant: [sentence, objects]}]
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
    mean: [{variable: action_right, variant: [sentence, objects]}]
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
    mean: [{variable: identity_right, variant: [sentence, objects]}]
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
    ratio: [{variable: silhouette, method: [sentence, objects]}, {variable: silhouette, method: sparse}]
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
    mean: [{variable: concealed_shown, variant: [sentence, objects]}]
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
      - {variable: kept_error, variant: [sentence, objects]}
      - {variable: unedited_error, variant: [sentence, objects]}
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
    mean: [{variable: advantage, view: [sentence, objects], attribute: action}]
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
    mean: [{variable: action_as_asked, variant: [sentence, objects]}]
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
    mean: [{variable: swap_as_asked, variant: [sentence, objects]}]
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
    mean: [{variable: right, reader: nearest sentence}]
  measure: share whose sentence vector is nearest to that of the right action
  criterion: {above: 0.9}
  figure: fig5

- id: skeleton-rmse
  source: Zhang et al., Fig. 6c
  claim: No sequence's RMSE exceeds 10 cm
  published: 1
  metric:
    file: metasurface/4d/test_scores.nc
    mean: [{variable: rmse_under_10cm, variant: [sentence, objects]}]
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
    mean: [{variable: caption_right, variant: [sentence, objects]}]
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
    mean: [{variable: place_right, variant: [sentence, objects]}]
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
    mean: [{variable: action_as_asked, variant: [sentence, objects]}]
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
    mean: [{variable: place_as_asked, variant: [sentence, objects]}]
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
