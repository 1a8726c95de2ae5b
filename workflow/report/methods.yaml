# Whose method each figure shows, for its caption in the report.
Zhang et al.'s method, as we built it: [fig1, fig2, fig3, fig4, fig5, fig6, residual_weight, training_steps, noise_sweep, generalization, semantic_born, ablations, channels, triplet_sweep]
Zhang et al.'s method beside ours: [language, leakage, refinement, inversions, pose_methods, people_edits]
our own method: [object_edits, flags, told_priors, antennas, confusions, camera_sweeps, tracking, animations, reservoir_prior, cartography]
what Borsoi's slides describe, as we built it: [ill_posedness, generators, protocol, blind_deblurring, many_answers, bias, recovery_bound, latent_landscape, variability, descent_cost]
the methods of Borsoi's slides beside ours: [sensing, galleries, prior_sweeps, instability, coverage, pure_pixels, abundances, realistic_abundances, unmixing_sweeps]
